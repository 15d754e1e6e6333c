// The checker's process: it answers each request from `runner.ts` with a verdict.
import { checkStep } from '../checker/check.ts';
import { stepOfFlag } from '../course/catalogue.ts';
import type { Reply, Request } from './runner.ts';

Error.stackTraceLimit = 30;

function reply(message: Reply): Promise<unknown> {
  return new Promise((resolve) => process.send?.(message, resolve));
}

async function answer({ flag, source }: Request): Promise<void> {
  try {
    const verdict = await checkStep(stepOfFlag(flag), source, (names) => void reply({ names }));
    await reply({ verdict });
  } catch (error) {
    await reply({ error: (error as Error).message });
  }
}

process.on('message', (request: Request) => void answer(request));
process.on('disconnect', () => process.exit());
// A promise that a student's file rejects is no reason to stop checking.
process.on('unhandledRejection', () => {});
