import { realpathSync } from 'node:fs';
import type { Runner } from '../../checker/runner.ts';
import { steps } from '../../course/catalogue.ts';
import { disk } from '../../node/disk.ts';
import { withHiddenTests } from '../../node/hidden-tests.ts';
import { inProject, ROOT } from '../../node/project.ts';
import { createRunner } from '../../node/runner.ts';
import { starterOf } from '../../workspace/files.ts';
import { remembering } from '../cache.ts';
import { remembered } from './cache.ts';

/**
 * Most of what a check makes is soon garbage, and the code of its tests is new each time. So young
 * objects get more room and, on Node 20, optimising waits longer: a quarter less work in all.
 */
const TUNING = [
  '--min-semi-space-size=16',
  '--max-semi-space-size=32',
  ...(process.versions.node.startsWith('20.') ? ['--interrupt-budget=600000'] : []),
];

const UNCONFINED =
  "Node's permission model does not work here, so students' code ran without it. " +
  'The other limits held. See Isolation in docs/grading.md.';

export interface Graders {
  runners: Runner[];
  /** Set when this Node, in this folder, cannot confine them. */
  warning?: string;
}

/** A second wall, behind the sandbox, for a checker that runs strangers' code. */
function confinement(): string[] {
  const isStable = process.allowedNodeEnvironmentFlags.has('--permission');
  const packages = realpathSync(inProject('node_modules'));
  const readable = packages === inProject('node_modules') ? [ROOT] : [ROOT, packages];
  return [
    isStable ? '--permission' : '--experimental-permission',
    '--no-warnings',
    ...readable.map((it) => `--allow-fs-read=${it}`),
  ];
}

/**
 * The runners that marks come from. Node's permission model is young and particular about paths,
 * so they try it on a starter first: it must never cost anyone a mark.
 */
export async function startGraders(count: number): Promise<Graders> {
  const start = (nodeOptions: string[]): Runner[] =>
    Array.from({ length: count }, () => createRunner([...TUNING, ...nodeOptions]));
  const asGrader = (runner: Runner): Runner => remembering(withHiddenTests(runner), remembered);
  const [sample] = steps;
  const starter = { text: starterOf(disk, sample) };
  const confined = start(confinement());
  try {
    await Promise.all(confined.map((runner) => runner.check(sample, starter)));
    return { runners: confined.map(asGrader) };
  } catch {
    for (const runner of confined) runner.close();
    return { runners: start([]).map(asGrader), warning: UNCONFINED };
  }
}
