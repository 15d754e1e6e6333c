// What the page has to tell the teacher, and what it must ask before it goes on.
import { signal } from '@preact/signals';
import { InputError } from '../../base/input-error.ts';

export interface Asking {
  title: string;
  words: string;
  /** The first is the one that is offered most plainly. */
  choices: string[];
  answer(this: void, choice?: string): void;
}

export const news = signal<{ words: string; isRefusal?: boolean } | undefined>(undefined);
export const busyWith = signal('');
export const asking = signal<Asking | undefined>(undefined);

/** Adds to what has been said since the teacher last did something. */
export function tell(words: string, isRefusal = false): void {
  const said = news.value;
  news.value = {
    words: said ? `${said.words} ${words}` : words,
    isRefusal: isRefusal || said?.isRefusal,
  };
}

/** Gives `undefined` if the teacher closes the question. */
export function ask(title: string, words: string, choices: string[]): Promise<string | undefined> {
  return new Promise((resolve) => {
    function answer(choice?: string): void {
      asking.value = undefined;
      resolve(choice);
    }
    asking.value = { title, words, choices, answer };
  });
}

export function whyFailed(error: unknown): string {
  if (error instanceof InputError) return error.message;
  reportError(error);
  return `Something went wrong: ${(error as Error).message}`;
}

/** Says `words` for as long as `job` takes. */
export async function whileSaying<Result>(
  words: string,
  job: () => Promise<Result>,
): Promise<Result> {
  busyWith.value = words;
  try {
    return await job();
  } finally {
    busyWith.value = '';
  }
}

/** Does what the teacher asked for, and says why if it cannot be done. */
export function attempt(action: () => unknown): void {
  news.value = undefined;
  void (async () => action())().catch((error) => tell(whyFailed(error), true));
}
