// Every name that a student's file can use without importing it, and why some others are refused.
import { spend } from '../../rules/meter.ts';
import { LOCALE } from './built-ins.ts';

/** Of the names that a Compartment comes with, those that stay. */
export const STANDARD = new Set(
  `globalThis undefined NaN Infinity Object Array String Number Boolean BigInt Symbol Map Set
  WeakMap WeakSet RegExp JSON Reflect Proxy Error AggregateError EvalError RangeError ReferenceError
  SyntaxError TypeError URIError parseInt parseFloat isNaN isFinite encodeURI encodeURIComponent
  decodeURI decodeURIComponent escape unescape`.split(/\s+/),
);

const REFUSALS: [RegExp, string][] = [
  [
    /^(set|clear)(Timeout|Interval|Immediate)$|^(requestAnimationFrame|queueMicrotask|performance)$/,
    'Timers do not stop when the game pauses. Use the time in the game.',
  ],
  [/^(alert|confirm|prompt)$/, 'NAME() would freeze the game. Use console.log() instead.'],
  [/^(eval|Function)$/, 'NAME runs text as code, which an exercise cannot do.'],
  [/^Promise$/, 'The game cannot wait for a Promise.'],
  [
    /^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$|ArrayBuffer$|^(DataView|Buffer|Atomics)$/,
    'NAME is not available in an exercise. Use an ordinary list instead.',
  ],
  [
    /^(window|document|navigator|location|self|global|fetch|crypto|Audio|Image|(local|session)Storage)$/,
    'NAME is not available in an exercise, which reaches only the game that it is handed.',
  ],
  [
    /^(Iterator|WeakRef|FinalizationRegistry|WebAssembly|Text(En|De)coder|URL|atob|btoa)$/,
    'NAME is not available in an exercise.',
  ],
];

export const isGlobal = (name: string): boolean =>
  STANDARD.has(name) || Object.hasOwn(MADE, name) || name === 'exports' || name === 'require';

export function refusalOf(name: string): string | undefined {
  return REFUSALS.find(([names]) => names.test(name))?.[1].replace('NAME', name);
}

export interface Surroundings {
  log(this: void, values: unknown[]): void;
  random(this: void): number;
  now(this: void): number;
}

/** Each is made afresh for a file that names it, so nothing that is done to it lasts. */
export const MADE: Record<string, (surroundings: Surroundings) => unknown> = {
  console: consoleFor,
  Math: ({ random }) =>
    Object.create(Object.prototype, {
      ...Object.getOwnPropertyDescriptors(Math),
      random: { value: random },
    }) as object,
  Date: dateFor,
  Intl: intlFor,
  structuredClone: () => harden(clone),
  process: () => ({
    exit() {
      throw new Error('process.exit() would stop the whole game. Use return instead.');
    },
  }),
};

function consoleFor({ log }: Surroundings): object {
  const counts = new Map<unknown, number>();
  const named = (names: string, method: (...values: unknown[]) => void): object =>
    Object.fromEntries(names.split(' ').map((name) => [name, method]));
  return {
    ...named('log info warn error debug table dir dirxml trace', (...values) => log(values)),
    ...named('group groupCollapsed', (...values) => values.length > 0 && log(values)),
    // Times differ from run to run, so they are not shown.
    ...named('groupEnd clear time timeLog timeEnd timeStamp profile profileEnd', () => {}),
    assert(holds: unknown, ...values: unknown[]) {
      if (!holds) log(['Assertion failed', ...values]);
    },
    count(label: unknown = 'default') {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log([`${String(label)}:`, counts.get(label)]);
    },
    countReset: (label: unknown = 'default') => void counts.delete(label),
  };
}

function dateFor({ now }: Surroundings): unknown {
  function OwnDate(...given: unknown[]): unknown {
    if (!new.target) return new Date(now()).toString();
    return Reflect.construct(Date, given.length > 0 ? given : [now()], new.target);
  }
  return Object.assign(OwnDate, {
    prototype: Date.prototype,
    now,
    parse: Date.parse,
    UTC: Date.UTC,
  });
}

const FORMATS = 'Collator DateTimeFormat ListFormat NumberFormat PluralRules RelativeTimeFormat';

function intlFor(): object {
  const formats = FORMATS.split(' ').map((name) => {
    const Format = harden(Reflect.get(Intl, name)) as new (...args: unknown[]) => object;
    return [
      name,
      function (locale: unknown = LOCALE, options?: unknown): object {
        spend(20_000);
        return new Format(locale, options);
      },
    ];
  });
  return Object.fromEntries(formats) as object;
}

const clone = (value: unknown): unknown => {
  spend(5000);
  try {
    return structuredClone(value);
  } catch {
    // The host's own error would lead to its prototypes, which are not frozen.
    throw new TypeError('structuredClone() can copy only data, and this holds something else.');
  }
};
