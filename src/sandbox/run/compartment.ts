// The world that one file runs in: its imports, its globals, and nothing else.
import type { Exercise } from '../../course/work.ts';
import { randomFraction, seedRandom } from '../../rules/random.ts';
import { importRefusal, modulesOf, noSuchHelper } from '../advice/explain.ts';
import type { Compiled } from '../types.ts';
import { MADE, refusalOf, STANDARD, type Surroundings } from './globals.ts';
import type { Host } from './host.ts';

const FIRST_MOMENT = Date.UTC(2030, 0, 15, 12);

/** `assigned` is the file's `exports`, for one that is written as CommonJS. */
export function compartmentFor(
  exercise: Exercise,
  compiled: Compiled,
  host: Host,
  assigned: object,
): Compartment {
  const compartment = new Compartment();
  const globals = compartment.globalThis;
  // A constant is much quicker to reach than any other global.
  const give = (name: string, value: unknown): void =>
    void Reflect.defineProperty(globals, name, { value, writable: false, configurable: false });
  const refuse = (name: string, message: string): void => {
    const complain = (): never => {
      throw new ReferenceError(message);
    };
    Reflect.defineProperty(globals, name, { get: complain, set: complain });
  };

  for (const name of Object.getOwnPropertyNames(globals)) {
    if (!STANDARD.has(name)) delete globals[name];
  }
  const module = moduleOf(exercise, host);
  for (const [local, name] of compiled.imports) {
    if (name === '*' || name === 'default') give(local, module);
    else if (Object.hasOwn(module, name)) give(local, module[name]);
    else refuse(local, noSuchHelper(name, exercise, module));
  }
  const made: typeof MADE = {
    ...MADE,
    exports: () => assigned,
    require: () => (name: string) => {
      if (modulesOf(exercise).includes(name)) return module;
      throw new Error(importRefusal(String(name), exercise));
    },
  };
  const surroundings = surroundingsOf(host);
  const { names, probed } = compiled;
  for (const name of names.includes('globalThis') ? [...names, ...Object.keys(made)] : names) {
    if (Object.hasOwn(globals, name)) continue;
    if (Object.hasOwn(made, name)) give(name, made[name](surroundings));
    else if (host.testing && Object.hasOwn(host.testing.module, name))
      refuse(
        name,
        `${name} is not imported. At the top, write: import { ${name} } from '${host.testing.homeOf(name)}';`,
      );
    // In a Compartment, an unknown name would read as `undefined`.
    else if (!probed.includes(name)) refuse(name, refusalOf(name) ?? `${name} is not defined`);
  }
  return compartment;
}

function moduleOf(exercise: Exercise, { testing }: Host): Record<string, unknown> {
  return new Proxy(harden({ ...exercise.track.module, ...testing?.module }), {
    get(helpers, name) {
      if (typeof name === 'symbol' || Object.hasOwn(helpers, name)) return helpers[name as string];
      throw new Error(noSuchHelper(name, exercise, helpers));
    },
  });
}

function surroundingsOf({ log, now }: Host): Surroundings {
  const outsideAnyGame = { random: seedRandom(1) };
  let readings = 0;
  // Each is wrapped, so that the file holds none of the host's own functions.
  return {
    log: (values) => log(values),
    random: () => randomFraction(outsideAnyGame),
    now: () => now?.() ?? FIRST_MOMENT + readings++,
  };
}
