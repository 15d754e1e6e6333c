// Tells the test kit whose code to try when Vitest itself runs a step's tests:
// the student's (from an editor), or the solutions (`npm test`).
import { setCodeUnderTest } from '../../src/kit/code-under-test.ts';
import { loadForDebugger } from '../../src/node/debuggable.ts';
import { disk } from '../../src/node/disk.ts';
import { readExercise } from '../../src/workspace/files.ts';

const loaded = new Map();

setCodeUnderTest((step) => {
  const file =
    process.env.WORKSHOP_CODE === 'solutions' ? step.files.solution : step.files.exercise;
  if (!loaded.has(file)) loaded.set(file, loadForDebugger(step, readExercise(disk, step, file)));
  return loaded.get(file);
});
