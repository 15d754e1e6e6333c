/** For type checkers: the globals of an exercise that the language itself does not have. */
export const DECLARATIONS = `
declare const console: {
  /** Shows values with the test results. Use it to see what your code is doing. */
  log(...values: unknown[]): void;
} & Record<string, (...values: unknown[]) => void>;
/** A copy of a value, and of everything inside it. */
declare function structuredClone<T>(value: T): T;
`;
