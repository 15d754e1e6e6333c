import type { Step } from '../course/catalogue.ts';
import { FaultError, type Fault } from '../rules/fault.ts';
import type { HookFunction, Part } from '../rules/hook-set.ts';
import { swapMeter } from '../rules/meter.ts';
import { compartmentFor } from './compartment.ts';
import { explain, missingExport } from './explain.ts';
import { ENDLESS_RECURSION, Guard, GUARD_NAME } from './guard.ts';
import { lockRealm } from './realm.ts';
import type { Compiled, Handle, Host } from './types.ts';

export interface Loaded extends Part {
  effort(): number;
}

const TOO_SLOW = 'This code does far more work than the step needs, so it was stopped.';

/** Runs a student's file. Whatever goes wrong in it, now or later, throws a `FaultError`. */
export function loadExercise(step: Step, compiled: Compiled, host: Host): Loaded {
  lockRealm();
  const file = step.files.exercise;
  const { lines } = compiled;
  const guard = new Guard(file, (line, isRisky) => host.pulse?.({ file, line }, isRisky));
  let calls = 0;

  function guarded<T>(work: () => T, hook?: string): T {
    if (calls === 0) {
      const place = { file, line: hook ? lines[hook] : undefined };
      if (guard.effort > (host.mostEffort ?? Infinity)) {
        throw new FaultError({ kind: 'runaway', ...place, message: TOO_SLOW });
      }
      guard.reset();
      host.pulse?.(place);
    }
    calls += 1;
    const outerMeter = swapMeter(guard.spend);
    try {
      const result = work();
      if (guard.tripped) throw guard.tripped;
      return result;
    } catch (error) {
      const fault = guard.tripped?.fault ?? faultFrom(error, step, guard, hook);
      throw new FaultError(hook || fault.kind === 'runaway' ? fault : { ...fault, kind: 'load' });
    } finally {
      swapMeter(outerMeter);
      calls -= 1;
    }
  }

  const assigned: Record<string, unknown> = {};
  const compartment = compartmentFor(step, compiled, host, assigned);
  // The wrapper shares the first line, so that line numbers stay the student's own.
  const script = `(function (${GUARD_NAME}) {${compiled.code}})`;
  const footer = host.footer?.(file, script.split('\n').length) ?? `//# sourceURL=${file}`;
  let handles: Handle[] = [];
  const hooks = guarded(() => {
    const options = { __rejectSomeDirectEvalExpressions__: false };
    const run = compartment.evaluate(`${script}\n${footer}`, options) as HookFunction;
    const made = run(Object.freeze(guard.probes)) as [Record<string, unknown>, Handle[]];
    const [exported] = made;
    handles = made[1];
    const others = Object.keys(exported).filter((it) => !step.feature.hooks.includes(it));
    return step.feature.hooks.map((name) => {
      const hook = exported[name] ?? assigned[name];
      if (typeof hook === 'function') return [name, hook as HookFunction] as const;
      throw new FaultError({ kind: 'load', file, ...missingExport(name, others, lines) });
    });
  });

  const code: Record<string, HookFunction> = {};
  for (const [name, hook] of hooks) code[name] = (...args) => guarded(() => hook(...args), name);
  const inner: Part['inner'] = {
    find(name) {
      const own = handles.find((it) => it[0] === name)?.[1]();
      return own && ((...args) => guarded(() => own(...args), name));
    },
    wrap(name, wrapper) {
      const [, get, set] = handles.find((it) => it[0] === name) ?? [];
      const own = get?.();
      if (own) set?.(harden(wrapper(own)));
      return () => own && set?.(own);
    },
  };
  return {
    feature: step.feature,
    code,
    inner,
    source: { file, lines },
    effort: () => guard.effort,
  };
}

/** A file can throw anything, a forged `FaultError` too, so the fault is built anew. */
function faultFrom(error: unknown, step: Step, guard: Guard, hook = 'the file'): Fault {
  const { stack, message } = Object(error) as Partial<Error>;
  const frame = new RegExp(String.raw`${step.slug}\.ts:(\d+)`).exec(String(stack));
  const place = { file: step.files.exercise, line: frame ? Number(frame[1]) : guard.line };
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
    return { kind: 'runaway', ...place, message: ENDLESS_RECURSION };
  }
  return { kind: 'error', ...place, message: `In ${hook}: ${explain(text, step)}` };
}
