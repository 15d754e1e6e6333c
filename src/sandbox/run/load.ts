import { fromPlain } from '../../course/plain-exercise.ts';
import { FaultError, type Fault } from '../../rules/fault.ts';
import type { HookFunction, Part } from '../../rules/hook-set.ts';
import { swapMeter } from '../../rules/meter.ts';
import { explain, missingExport } from '../advice/explain.ts';
import type { Compiled, Handle } from '../types.ts';
import { compartmentFor } from './compartment.ts';
import { Guard, GUARD_NAME, SPARES, TOO_DEEP } from './guard.ts';
import type { Host } from './host.ts';
import { lockRealm } from './realm.ts';
import { Watch } from './watch.ts';

export interface Loaded extends Part {
  effort(): number;
  watch: Watch;
  /** Runs code of the file's that is no hook, within the same limits. With no `name`, it is part of loading. */
  run<T>(work: () => T, name?: string): T;
}

const TOO_SLOW = 'This code does far more work than the step needs, so it was stopped.';

/** Runs a student's file. Whatever goes wrong in it, now or later, throws a `FaultError`. */
export function loadExercise(compiled: Compiled, host: Host): Loaded {
  lockRealm();
  const exercise = fromPlain(compiled);
  const { feature } = exercise;
  const { file, lines } = compiled;
  const filled = exercise.holds === 'tests' ? [] : feature.hooks;
  const guard = new Guard(file, (line, isRisky) => host.pulse?.({ file, line }, isRisky));
  const watch = new Watch(compiled, exercise);
  let calls = 0;

  function guarded<T>(work: () => T, hook?: string): T {
    if (calls === 0) {
      const place = { file, line: hook ? lines[hook] : undefined };
      if (guard.effort > (host.mostEffort ?? Infinity)) {
        throw new FaultError({ kind: 'runaway', ...place, message: TOO_SLOW });
      }
      guard.reset();
      watch.beginCall();
      host.pulse?.(place);
    }
    calls += 1;
    const outerMeter = swapMeter(guard.spend);
    try {
      const result = work();
      if (guard.tripped) throw guard.tripped;
      return result;
    } catch (error) {
      if (!guard.tripped && host.testing?.isResult(error)) throw error;
      const fault =
        guard.tripped?.fault ??
        (hook ? undefined : strayCallIn(compiled)) ??
        faultFrom(error, file, watch, hook);
      if (calls === 1) watch.recorder?.fail(fault);
      throw new FaultError(hook || fault.kind === 'runaway' ? fault : { ...fault, kind: 'load' });
    } finally {
      swapMeter(outerMeter);
      calls -= 1;
    }
  }

  function called(hook: string, own: HookFunction, args: unknown[]): unknown {
    if (calls > 0 || !host.around) return guarded(() => own(...args), hook);
    return host.around({ hook, args }, (recorder) => {
      watch.recorder = recorder;
      try {
        return guarded(() => own(...args), hook);
      } finally {
        watch.recorder = undefined;
      }
    });
  }

  function log(values: unknown[]): void {
    watch.recorder?.log(watch.checkpoint, values);
    host.log(values, watch.checkpoint?.line);
  }

  const assigned: Record<string, unknown> = {};
  const compartment = compartmentFor(exercise, compiled, { ...host, log }, assigned);
  // The wrapper shares the first line, so that line numbers stay the student's own.
  const script = `(function (${[GUARD_NAME, ...SPARES].join()}) {${compiled.code}})`;
  const footer = host.footer?.(file, script.split('\n').length) ?? `//# sourceURL=${file}`;
  let handles: Handle[] = [];
  const hooks = guarded(() => {
    const options = { __rejectSomeDirectEvalExpressions__: false };
    const run = compartment.evaluate(`${script}\n${footer}`, options) as HookFunction;
    const made = run(Object.freeze({ ...guard.probes, ...watch.probes })) as [
      Record<string, unknown>,
      Handle[],
    ];
    const [exported] = made;
    handles = made[1];
    const others = Object.keys(exported).filter((it) => !filled.includes(it));
    return filled.map((name) => {
      const hook = exported[name] ?? assigned[name];
      if (typeof hook === 'function') return [name, hook as HookFunction] as const;
      throw new FaultError({ kind: 'load', file, ...missingExport(name, others, compiled) });
    });
  });

  const code: Record<string, HookFunction> = {};
  for (const [name, hook] of hooks) code[name] = (...args) => called(name, hook, args);
  const inner: Part['inner'] = {
    find(name) {
      const own = handles.find((it) => it[0] === name)?.[1]();
      return own && ((...args) => called(name, own, args));
    },
    wrap(name, wrapper) {
      const [, get, set] = handles.find((it) => it[0] === name) ?? [];
      const own = get?.();
      if (own) set?.(harden(wrapper(own)));
      return () => own && set?.(own);
    },
  };
  return {
    feature,
    code,
    inner,
    source: { file, lines, returnedAt: () => watch.lastReturn?.line },
    watch,
    run: guarded,
    effort: () => guard.effort,
  };
}

/** A hook that the file itself calls, with no values, fails in lines that may be right. */
function strayCallIn({ file, slips }: Compiled): Fault | undefined {
  const slip = slips.find((it) => it.throws === 'loading');
  if (!slip) return undefined;
  const { line, from, to, message, fixes } = slip;
  return { kind: 'load', file, line, from, to, message, fixes };
}

/** A file can throw anything, a forged `FaultError` too, so the fault is built anew. */
function faultFrom(error: unknown, own: string, watch: Watch, hook = 'the file'): Fault {
  const { message } = Object(error) as Partial<Error>;
  const { message: named, within = hook, ...found } = watch.blame(error);
  const place = { file: own, ...found };
  if (error instanceof FaultError) {
    const { kind, file, line, message: said } = error.fault;
    return {
      kind: kind === 'todo' || kind === 'runaway' ? kind : 'error',
      ...(file ? { file: String(file), line: Number(line) || undefined } : place),
      message: String(said).slice(0, 1000),
    };
  }
  const text = String(message ?? error).slice(0, 500);
  if (/call stack size|too much recursion/i.test(text)) {
    return { kind: 'runaway', ...place, message: TOO_DEEP };
  }
  return { kind: 'error', ...place, message: `In ${within}: ${named ?? explain(text)}` };
}
