// TypeScript's language service, from the page's side. It runs in types-worker.ts.
import type { TypeProblem } from '../checker/type-advice.ts';
import { Watchdog } from '../checker/watchdog.ts';
import type { Span } from '../sandbox/types.ts';
import { block } from './blocks.ts';
import { workerOf } from './worker.ts';

export interface Description {
  signature: string;
  docs: string;
}

/** `at` is a position in the text. */
export interface Questions {
  problems(): TypeProblem[];
  completions(at: number): { name: string; kind: string; rank: number }[];
  completion(at: number, name: string): Description | undefined;
  hover(at: number): (Description & Span) | undefined;
}

export interface TypesJob {
  file: string;
  text: string;
  question: keyof Questions;
  args: unknown[];
}

let watchdog: Watchdog | undefined;

/** This is only an aid, so a service that fails has no answer. It starts when first asked. */
export function askTypeScript<Name extends keyof Questions>(
  { file, text }: Pick<TypesJob, 'file' | 'text'>,
  question: Name,
  ...args: Parameters<Questions[Name]>
): Promise<ReturnType<Questions[Name]> | undefined> {
  watchdog ??= new Watchdog(workerOf(block<string>('types')));
  const job: TypesJob = { file, text, question, args };
  return watchdog.run<ReturnType<Questions[Name]>>(job).catch(() => undefined);
}
