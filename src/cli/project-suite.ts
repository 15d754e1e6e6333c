import { ROOT } from '../node/project.ts';
import { colors } from './report.ts';

const NOTICE =
  'This checks the workshop itself. It does not check your work.\n' +
  'To check your work: npm test -- step1 (one step), or npm test -- all';

/** The project's own tests, with every step run against its solution. */
export async function runProjectSuite(): Promise<number> {
  console.log(`${colors.bold(NOTICE)}\n`);
  process.env.WORKSHOP_CODE = 'solutions';
  const { startVitest } = await import('vitest/node');
  const vitest = await startVitest('test', [], { root: ROOT, run: true, reporters: ['dot'] });
  await vitest.close();
  const modules = vitest.state.getTestModules();
  const count = (state: 'passed' | 'failed'): number =>
    modules.flatMap((module) => [...module.children.allTests(state)]).length;
  const ok = modules.length > 0 && modules.every((module) => module.ok()) && !process.exitCode;
  console.log(`${count('passed')} passed, ${count('failed')} failed\n\n${colors.bold(NOTICE)}`);
  return ok ? 0 : 1;
}
