import { assertions } from '../checker/expect.ts';
import { EXPECT, type RunFile } from '../checker/step-tests.ts';

export type Factory = (standIns: Record<string, object>) => Record<string, unknown>;

// A module runs only once, so the bundler makes each of these a function: see server/afresh.ts.
const factories = import.meta.glob<Factory>(
  ['../../tests/*/[0-9]*.test.ts', '../../solutions/*/*.ts'],
  { query: '?afresh', import: 'default', eager: true },
);

/** Adds files that only a teacher's checker holds. They are named as a glob here would name them. */
export function addFiles(more: Record<string, Factory>): void {
  Object.assign(factories, more);
}

const kits = import.meta.glob<Record<string, unknown>>(
  ['../*/kit/index.ts', '../*/kit/in-play.ts'],
  { eager: true },
);

export const runFile: RunFile = (file, standIns = {}) => {
  if (file === EXPECT) return { assertions };
  if (file.startsWith('src/')) return kits[file.replace('src', '..')];
  const factory = factories[`../../${file}`];
  if (!factory) throw new Error(`${file} is missing.`);
  return factory(standIns);
};
