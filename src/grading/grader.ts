import type { Runner } from '../checker/runner.ts';
import { withHiddenTests } from '../node/hidden-tests.ts';
import { createRunner } from '../node/runner.ts';
import { remembering } from './verdict-cache.ts';

/** The runner that marks come from. */
export function createGrader(nodeOptions?: string[]): Runner {
  return remembering(withHiddenTests(createRunner(nodeOptions)));
}
