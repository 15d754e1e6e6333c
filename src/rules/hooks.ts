/** What a student's function must return. */
export interface Returns {
  /** Finishes the sentence "It should return …". A function is given the wrong result, and the hook's values. */
  wanted: string | ((result: unknown, ...args: never[]) => string);
  holds(result: unknown, ...args: never[]): boolean;
}

export type HookSpec =
  /** One owner answers: the latest step that fills the hook, or else the fallback. */
  | { kind: 'decision'; returns: Returns; fallback(...args: never[]): unknown }
  /** The first argument is passed through every feature, in step order. */
  | { kind: 'filter'; returns: Returns }
  /** Every feature runs, in step order, and changes the state. */
  | { kind: 'reaction' };

export const trueOrFalse: Returns = {
  wanted: 'true or false',
  holds: (result) => typeof result === 'boolean',
};

export const someText: Returns = {
  wanted: 'some text in quotes',
  holds: (result) => typeof result === 'string',
};

export const aDuration: Returns = {
  wanted: 'a number of milliseconds, at least 1',
  holds: (result) => Number.isFinite(result) && (result as number) >= 1,
};
