// A bug hunt: a student's examples are played on the solution, and then on each of its bugs.
import { failureFrom } from '../../checker/failures.ts';
import type { InThread } from '../../checker/in-thread.ts';
import type { CheckJob, CheckNote, Tools } from '../../checker/job.ts';
import { freshSolutions } from '../../checker/lend.ts';
import type { Channel } from '../../checker/thread.ts';
import { MOST_EFFORT, MOST_LOG_LINES } from '../../checker/trial.ts';
import { loadWrittenTests, type WrittenTest } from '../../checker/written-tests.ts';
import { stepOfFlag } from '../../course/catalogue.ts';
import { fromPlain } from '../../course/plain-exercise.ts';
import { setCaseWatcher } from '../../kit/cases.ts';
import { setCodeUnderTest } from '../../kit/code-under-test.ts';
import type { Failure } from '../../kit/failure.ts';
import { FaultError, type Fault } from '../../rules/fault.ts';
import type { HookFunction, Part } from '../../rules/hook-set.ts';
import type { Host } from '../../sandbox/run/host.ts';
import { loadExercise } from '../../sandbox/run/load.ts';
import { cappedLog } from '../../sandbox/run/log.ts';
import type { Compiled } from '../../sandbox/types.ts';
import type { Catch } from './hunts.ts';

/** No file has this name, so a fault in it is known to be the hunted code's. */
const HUNTED = 'the code';

const WORDS = {
  solution: { yours: 'The real one', picture: 'what really happens' },
  bug: { yours: "The bug's", picture: 'what the bug did' },
};

/** The kit speaks to the author of the code. Here the student is the author of the example. */
function retold({ message, pictures, fault }: Failure, about: keyof typeof WORDS): Failure {
  const { yours, picture } = WORDS[about];
  const titles: Record<string, string> = { yours: picture, expected: 'your example' };
  const isHunted = fault?.file === HUNTED;
  return {
    message: isHunted ? fault.message : message.replaceAll(/\bYours\b/g, yours),
    pictures: pictures?.map((it) => ({
      ...it,
      title: Object.hasOwn(titles, it.title) ? titles[it.title] : it.title,
    })),
    fault: isHunted ? undefined : fault,
  };
}

/** Solution and bugs are checked alike, and an error in either quotes none of its code. */
function disguised({ feature, code }: Part): Part {
  const hooks = feature.hooks.map((name): [string, HookFunction] => [
    name,
    (...args) => {
      try {
        return (code[name] as HookFunction)(...args);
      } catch {
        const message = `${name} stopped with an error.`;
        throw new FaultError({ kind: 'error', file: HUNTED, message });
      }
    },
  ]);
  return { feature, code: Object.fromEntries(hooks), source: { file: HUNTED, lines: {} } };
}

function failureOfTest({ body }: WrittenTest): Failure | undefined {
  try {
    body();
    return undefined;
  } catch (error) {
    return failureFrom(error);
  }
}

function runHunt(
  { exercise, source, against }: CheckJob,
  tools: Tools,
  { note, pulse }: Channel<CheckNote>,
): { found: (Catch | null)[] } | { fault: Fault } {
  const step = stepOfFlag(exercise.flag);
  const bugs = against.given as string[];
  const quiet: Host = { log() {}, pulse, mostEffort: MOST_EFFORT };
  let log = quiet.log;
  let compiled: Compiled;
  let examples: WrittenTest[];
  setCaseWatcher({ onCase: () => true, isWorthShrinking: () => true });

  /** Nothing lasts from one run to the next, or an example could pass once and then always fail. */
  function examplesOn(bug?: Part): WrittenTest[] {
    const solutions = freshSolutions(tools.runFile);
    const part = disguised(bug ?? (solutions(step) as Part));
    setCodeUnderTest(() => part, solutions);
    return loadWrittenTests(compiled, tools.runFile, { ...quiet, log: (it) => log(it) });
  }

  try {
    compiled = 'compiled' in source ? source.compiled : tools.compile(fromPlain(exercise), source);
    examples = examplesOn();
  } catch (error) {
    const failure = retold(failureFrom(error), 'solution');
    note({ test: { name: 'your examples run', failure, log: [] } });
    return { fault: failure.fault ?? { kind: 'load', message: failure.message } };
  }

  note({ names: examples.map(({ name }) => name) });
  let isFirst = true;
  const isTrue = examples.map((example) => {
    const logged: string[] = [];
    log = cappedLog((line) => logged.push(line), MOST_LOG_LINES);
    const found = failureOfTest(example);
    // Only the first is ever drawn, and boards are big.
    const failure = found && retold(isFirst ? found : { ...found, pictures: [] }, 'solution');
    isFirst &&= !found;
    note({ test: { name: example.name, failure, log: logged } });
    return !found;
  });
  log = quiet.log;

  function catchOf(text: string): Catch | null {
    const bug = loadExercise(tools.compile(step, { text }), quiet);
    const caught = (at: number, failure: Failure): Catch => ({
      by: examples[at].name,
      failure: { ...retold(failure, 'bug'), fault: undefined },
    });
    try {
      // The untrue ones run too, as they may leave something in the file's variables.
      for (const [at, example] of examplesOn(bug).entries()) {
        const failure = failureOfTest(example);
        if (failure && isTrue[at]) return caught(at, failure);
      }
      return null;
    } catch (error) {
      return caught(isTrue.indexOf(true), failureFrom(error));
    }
  }

  return { found: bugs.map((text) => (isTrue.includes(true) ? catchOf(text) : null)) };
}

export const inThread: InThread = { check: runHunt };
