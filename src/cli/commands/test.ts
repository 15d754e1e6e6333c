import { withHiddenTests } from '../../workspace/hidden-tests.ts';
import { disk } from '../../node/disk.ts';
import { createRunner } from '../../node/runner.ts';
import { checkSteps } from '../check-steps.ts';
import { runProjectSuite } from '../project-suite.ts';

export async function run(words: string[]): Promise<number> {
  const code = process.env.WORKSHOP_CODE === 'solutions' ? 'solution' : 'exercise';
  if (words.length === 0 && code === 'exercise') return runProjectSuite();
  const runner = code === 'solution' ? withHiddenTests(disk, createRunner()) : createRunner();
  return checkSteps(runner, words, code).finally(() => runner.close());
}
