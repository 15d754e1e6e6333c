import { realpathSync } from 'node:fs';
import { steps } from '../course/catalogue.ts';
import { disk } from '../node/disk.ts';
import { inProject, ROOT } from '../node/project.ts';
import { createRunner } from '../node/runner.ts';
import { starterOf } from '../workspace/files.ts';

export interface Confinement {
  nodeOptions: string[];
  /** Set when this Node, in this folder, cannot apply all of it. */
  warning?: string;
}

/**
 * A second wall, behind the sandbox, for a checker that runs strangers' code. Node's permission
 * model is young and particular about paths, so it is tried on a starter first: it must never cost
 * anyone a mark.
 */
export async function confine(): Promise<Confinement> {
  const [sample] = steps;
  const isStable = process.allowedNodeEnvironmentFlags.has('--permission');
  const packages = realpathSync(inProject('node_modules'));
  const readable = packages === inProject('node_modules') ? [ROOT] : [ROOT, packages];
  const nodeOptions = [
    isStable ? '--permission' : '--experimental-permission',
    '--no-warnings',
    ...readable.map((it) => `--allow-fs-read=${it}`),
  ];
  const runner = createRunner(nodeOptions);
  try {
    await runner.check(sample, { text: starterOf(disk, sample) });
    return { nodeOptions };
  } catch {
    return {
      nodeOptions: [],
      warning:
        "Node's permission model does not work here, so students' code ran without it. " +
        'The other limits held. See Isolation in docs/grading.md.',
    };
  } finally {
    runner.close();
  }
}
