import { load } from '../../../bin/load-typescript.js';
import { inProject } from '../../node/project.ts';
import { createRunner } from '../../node/runner.ts';

export async function run(words: string[]): Promise<number> {
  const code = process.env.WORKSHOP_CODE === 'solutions' ? 'solution' : 'exercise';
  if (words.length === 0 && code === 'exercise') {
    return (
      load(inProject('src/cli/own-suite.ts')) as typeof import('../own-suite.ts')
    ).runOwnSuite();
  }
  // The checker's process is started first, so that it loads while this one does.
  const runner = createRunner();
  try {
    const { checkSteps } = load(
      inProject('src/cli/check-steps.ts'),
    ) as typeof import('../check-steps.ts');
    return await checkSteps(runner, words, code);
  } finally {
    runner.close();
  }
}
