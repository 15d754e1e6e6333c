// The answer that has learnt the examples by heart: right for what they ask, and for nothing else.
import { takingTurns } from '../base/in-turn.ts';
import { run } from '../../bin/load-typescript.js';
import { runTestFiles } from '../checker/step-tests.ts';
import { solutionOf } from '../course/parts.ts';
import type { Step } from '../course/work.ts';
import { setCaseWatcher } from '../kit/cases.ts';
import { setCodeUnderTest } from '../kit/code-under-test.ts';
import { inProject } from '../node/project.ts';
import type { HookFunction, Part } from '../rules/hook-set.ts';

export interface Examples {
  /** The names of the tests that have generated cases. */
  generated: string[];
  /** By hook, a hash of each list of arguments that the other tests give it. */
  asked: Record<string, Set<number>>;
}

/** Its text goes into the table's file too, so it uses nothing from outside. */
function hashOf(args: unknown[]): number {
  const text = JSON.stringify(args);
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return hash;
}

async function listen(step: Step): Promise<Examples> {
  const examples: Examples = { generated: [], asked: {} };
  const solution = solutionOf(step) as Part;
  const code = step.feature.hooks.map((name) => {
    const asked = (examples.asked[name] = new Set<number>());
    const hook: HookFunction = (...args) => {
      asked.add(hashOf(args));
      return (solution.code[name] as HookFunction)(...args);
    };
    return [name, hook] as const;
  });
  setCodeUnderTest(() => ({ ...solution, code: Object.fromEntries(code) }));
  await runTestFiles([step.files.test], (file, standIns) => run(inProject(file), standIns), {
    onCollected() {},
    async runTest(name, body) {
      const onCase = (): boolean => {
        examples.generated.push(name);
        return false;
      };
      setCaseWatcher({ onCase, isWorthShrinking: () => false });
      await body();
    },
  });
  return examples;
}

const inTurn = takingTurns();

/** Runs the examples on the solution, in this process, and so one step at a time. */
export function examplesOf(step: Step): Promise<Examples> {
  return inTurn(() => listen(step));
}

/** The solution, with these hooks answering only what the examples ask. */
export function tableAnswer(solution: string, { asked }: Examples, hooks: string[]): string {
  const renamed = hooks.reduce(
    (text, name) => text.replace(`export function ${name}(`, `function ${name}InFull(`),
    solution,
  );
  const tables = hooks.map(
    (name) => `const ${name}Table = new Set([${[...asked[name]].join()}]);
      export function ${name}(...args) { if (${name}Table.has(hashOf(args))) return ${name}InFull(...args); }`,
  );
  return [renamed, ...tables, String(hashOf)].join('\n');
}
