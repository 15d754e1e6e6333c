// Tells the test kit whose code to judge when Vitest itself runs a step's tests:
// the student's (from an editor), or the solutions (`npm test`).
import { setCodeUnderTest } from '../../src/kit/code-under-test.ts';
import { loadSource } from '../../src/node/node-host.ts';
import { readExercise } from '../../src/node/project.ts';

const loaded = new Map();

setCodeUnderTest((step) => {
  const file =
    process.env.WORKSHOP_CODE === 'solutions' ? step.files.solution : step.files.exercise;
  if (!loaded.has(file)) loaded.set(file, loadSource(step, readExercise(step, file), console.log));
  return loaded.get(file);
});
