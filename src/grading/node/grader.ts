import { realpathSync } from 'node:fs';
import type { Runner } from '../../checker/runner.ts';
import { steps } from '../../course/catalogue.ts';
import { disk } from '../../node/disk.ts';
import { withHiddenTests } from '../../workspace/hidden-tests.ts';
import { inProject, ROOT } from '../../node/project.ts';
import { createRunner } from '../../node/runner.ts';
import { starterOf } from '../../workspace/files.ts';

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
  /** Gets a line if this Node, in this folder, turns out unable to confine them. */
  warnings: string[];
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
 * Node's permission model is young and particular about paths, so it is tried on a starter first:
 * it must never cost anyone a mark.
 */
async function startRunner(warnings: string[]): Promise<Runner> {
  const [sample] = steps;
  const confined = createRunner([...TUNING, ...confinement()]);
  try {
    await confined.check(sample, { text: starterOf(disk, sample) });
    return confined;
  } catch {
    confined.close();
    if (!warnings.includes(UNCONFINED)) warnings.push(UNCONFINED);
    return createRunner(TUNING);
  }
}

/** The runners that marks come from. Each starts with its first check, as a second run may need none. */
export function graders(count: number): Graders {
  const warnings: string[] = [];
  function grader(): Runner {
    let started: Promise<Runner> | undefined;
    const runner = (): Promise<Runner> => (started ??= startRunner(warnings));
    return withHiddenTests(disk, {
      check: async (...asked) => (await runner()).check(...asked),
      trace: async (...asked) => (await runner()).trace(...asked),
      close: () => void started?.then((it) => it.close()),
    });
  }
  return { runners: Array.from({ length: count }, grader), warnings };
}
