/** For type checkers: the globals of an exercise that the language itself does not have. */
export const DECLARATIONS = `
declare const console: {
  /** Shows values with the test results. Use it to see what your code is doing. */
  log(...values: unknown[]): void;
} & Record<string, (...values: unknown[]) => void>;
/** A copy of a value, and of everything inside it. */
declare function structuredClone<T>(value: T): T;
`;

/** What a student's tests can import from `vitest`. See checker/written-tests.ts. */
export const TEST_DECLARATIONS = `
declare module 'vitest' {
  type Table = <T>(cases: readonly T[]) => (name: string, body: (...values: any[]) => void) => void;
  interface Register {
    (name: string, body: () => void): void;
    skip: Register;
    todo(name: string): void;
    skipIf(condition: unknown): Register;
    runIf(condition: unknown): Register;
    each: Table;
    for: Table;
  }
  /** One example: its name, and a function that plays it. */
  export const test: Register;
  export const it: Register;
  export const describe: Register;
  export function beforeAll(body: () => void): void;
  export function beforeEach(body: () => void): void;
  export function afterEach(body: () => void): void;
  export function afterAll(body: () => void): void;
  type Matchers = Record<\`to\${string}\`, (...values: unknown[]) => void>;
  export function expect(value: unknown): Matchers & { not: Matchers };
}
`;
