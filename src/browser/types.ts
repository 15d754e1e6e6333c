// TypeScript's language service, from the page's side. It runs in types-worker.ts.
import type { TypeProblem } from '../checker/type-advice.ts';
import { Watchdog } from '../checker/watchdog.ts';
import type { Work } from '../course/work.ts';
import type { Span } from '../sandbox/types.ts';
import { readExercise } from '../workspace/files.ts';
import type { Store } from '../workspace/store.ts';
import { workerOfBlock } from './worker.ts';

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

export interface TypedSource {
  file: string;
  text: string;
  /** Another file whose declarations count: the invention that these tests are of. */
  beside?: string;
}

export interface TypesJob extends TypedSource {
  question: keyof Questions;
  args: unknown[];
}

export function typedSource(store: Store, { partOf, files }: Work, text: string): TypedSource {
  const tested = partOf && readExercise(store, partOf);
  return { file: files.exercise, text, beside: tested && 'text' in tested ? tested.text : '' };
}

let watchdog: Watchdog | undefined;

/** This is only an aid, so a service that fails has no answer. It starts when first asked. */
export function askTypeScript<Name extends keyof Questions>(
  source: TypedSource,
  question: Name,
  ...args: Parameters<Questions[Name]>
): Promise<ReturnType<Questions[Name]> | undefined> {
  watchdog ??= new Watchdog(workerOfBlock('types'));
  const job: TypesJob = { ...source, question, args };
  return watchdog.run<ReturnType<Questions[Name]>>(job).catch(() => undefined);
}
