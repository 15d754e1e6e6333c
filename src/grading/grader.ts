import type { Runner } from '../checker/runner.ts';
import { withHiddenTests } from '../node/hidden-tests.ts';
import { createRunner } from '../node/runner.ts';
import { remembering } from './cache.ts';

/**
 * Most of what a check makes is soon garbage, and the code of its tests is new each time. So young
 * objects get more room and, on Node 20, optimising waits longer: a quarter less work in all.
 */
const TUNING = [
  '--min-semi-space-size=16',
  '--max-semi-space-size=32',
  ...(process.versions.node.startsWith('20.') ? ['--interrupt-budget=600000'] : []),
];

/** The runner that marks come from. */
export function createGrader(nodeOptions: string[]): Runner {
  return remembering(withHiddenTests(createRunner([...TUNING, ...nodeOptions])));
}
