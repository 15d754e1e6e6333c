import { knowExtras } from '../course/inventions.ts';
import { disk } from '../node/disk.ts';
import { compileSource } from '../sandbox/compile/compile.ts';
import { extrasIn } from '../kinds/invention/inventing.ts';
import { readExercise } from '../workspace/files.ts';

/** Makes the items and needs of the student's inventions known, as a saved game may name them. */
export function readInventions(): void {
  const extras = extrasIn(disk);
  const features = extras
    .filter(({ kind }) => kind === 'invention')
    .flatMap((step) => {
      try {
        return compileSource(step, readExercise(disk, step)).feature ?? [];
      } catch {
        // Its fault is told if it comes to be played.
        return [];
      }
    });
  knowExtras(extras, features);
}
