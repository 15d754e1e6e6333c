import { showValue } from '../base/show-value.ts';
import { FaultError, type Fault } from './fault.ts';
import type { Feature } from './feature.ts';
import type { HookSpec } from './hooks.ts';
import { spend } from './meter.ts';
import { isSeeded, swapGameInPlay } from './random.ts';

export type HookFunction = (...args: unknown[]) => unknown;

/** One feature that is switched on, with the code that plays it. */
export interface Part<F extends Feature = Feature> {
  feature: F;
  code: Record<string, unknown>;
  /** Set for a student's code, whose results are checked. `lines` holds each function's line. */
  source?: { file: string; lines: Record<string, number>; returnedAt?(): number | undefined };
  /** A student's top-level functions, exported or not, for tests that try one alone. */
  inner?: {
    find(name: string): HookFunction | undefined;
    /** Makes the file's own calls go through a wrapper. Returns how to undo that. */
    wrap(name: string, wrapper: (own: HookFunction) => HookFunction): () => void;
  };
}

/** With this, a function that reaches `todo()` is reported and skipped instead of throwing. */
export type OnTodo = (flag: string, fault: Fault) => void;

type Arguments<T> = T extends (...args: infer A) => unknown ? A : never;
type Result<T> = T extends (...args: never[]) => infer R ? R : never;

/** The hooks of one game, filled by a set of features. */
export interface HookSet<Hooks> {
  call<Name extends keyof Hooks & string>(
    this: void,
    name: Name,
    ...args: Arguments<Hooks[Name]>
  ): Result<Hooks[Name]>;
  isFilled(name: keyof Hooks & string): boolean;
}

export interface HookOptions {
  specs: Record<string, HookSpec>;
  /** In step order. */
  parts: Part[];
  /** Given a hook's arguments, says how the state among them is broken: "left … as …". */
  findDamage(args: unknown[]): string | undefined;
  onTodo?: OnTodo;
}

const SKIPPED = Symbol('skipped');

export function createHookSet<Hooks>(options: HookOptions): HookSet<Hooks> {
  const specs = new Map(Object.entries(options.specs));
  const fillers = new Map<string, HookFunction[]>();
  for (const { feature } of options.parts) {
    for (const [name, spec] of Object.entries(feature.offers ?? {})) specs.set(name, spec);
  }
  for (const part of options.parts) {
    for (const name of part.feature.hooks) {
      const spec = specs.get(name);
      if (!spec) throw new Error(`${part.feature.flag} lists "${name}", which is not a hook.`);
      const filler = part.source
        ? checked(part, name, spec, options)
        : (part.code[name] as HookFunction);
      fillers.set(name, [...(fillers.get(name) ?? []), filler]);
    }
  }

  function call(name: string, ...args: unknown[]): unknown {
    const spec = specs.get(name);
    if (!spec) throw new Error(`There is no hook called ${showValue(name)}.`);
    spend(200);
    const functions = fillers.get(name) ?? [];
    if (spec.kind === 'decision') {
      for (let index = functions.length - 1; index >= 0; index--) {
        const answer = functions[index](...args);
        if (answer !== SKIPPED) return answer;
      }
      return spec.fallback(...(args as never[]));
    }
    for (const filler of functions) {
      const answer = filler(...args);
      if (spec.kind === 'filter' && answer !== SKIPPED) args[0] = answer;
    }
    return spec.kind === 'filter' ? args[0] : undefined;
  }

  return { call: call as HookSet<Hooks>['call'], isFilled: (name) => fillers.has(name) };
}

/** Blames a bad result on the function that made it, before the engine trips over it. */
function checked(part: Part, name: string, spec: HookSpec, options: HookOptions): HookFunction {
  const blame = (message: string, line = part.source?.lines[name]): FaultError =>
    new FaultError({ kind: 'error', message, file: part.source?.file, line });
  return (...args) => {
    let result: unknown;
    const game = args.find(isSeeded);
    const outerGame = game && swapGameInPlay(game);
    try {
      result = (part.code[name] as HookFunction)(...args);
    } catch (error) {
      if (!(error instanceof FaultError && error.fault.kind === 'todo' && options.onTodo)) {
        throw error;
      }
      options.onTodo(part.feature.flag, error.fault);
      return SKIPPED;
    } finally {
      if (game) swapGameInPlay(outerGame);
    }
    const damage = options.findDamage(args);
    if (damage) throw blame(`${name} ${damage}`);
    if (spec.kind !== 'reaction' && !spec.returns.holds(result, ...(args as never[]))) {
      const { wanted } = spec.returns;
      throw blame(
        `${name} returned ${showValue(result)}. It should return ${typeof wanted === 'string' ? wanted : wanted(result, ...(args as never[]))}.`,
        part.source?.returnedAt?.(),
      );
    }
    return result;
  };
}
