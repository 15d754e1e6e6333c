import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ONLY_STEPS, steps } from '../../src/course/catalogue.ts';
import { presetOf, rivalPairs } from '../../src/course/flags.ts';
import { splitLesson } from '../../src/course/lesson.ts';
import { disk } from '../../src/node/disk.ts';
import { inProject, readText } from '../../src/node/project.ts';
import { starterOf } from '../../src/workspace/files.ts';
import { isHandout } from '../../src/workspace/handout-starters.ts';

// Students' files, URLs and marks are keyed by these, so a release may add to them and no more.
const RELEASED = {
  step: `first-step head-color eat-apple no-reverse fixed-start grow-on-eat random-start wraparound
    self-kill tail-cut reset speed-up booster-apple lives life-flower walls doors many-apples
    turn-queue instant-moves traps countdown high-scores screens sound portals two-players eagles
    harder-levels smooth-graphics`,
  simon: 'simon-says keep-score time-outs player-says choose-your-color',
};

test.each(Object.entries(RELEASED))('each %s keeps its number', (prefix, list) => {
  const flags = list.split(/\s+/);
  const found = flags.map((_, number) => steps.find(({ id }) => id === prefix + number)?.flag);
  expect(found).toEqual(flags);
});

test.each(steps)('$id has all of its parts', (step) => {
  expect(existsSync(inProject(step.files.test))).toBe(true);
  if (!isHandout(disk)) expect(splitLesson(readText(step.files.lesson)).hints).toHaveLength(3);
  expect(starterOf(disk, step)).toContain(`npm test -- ${step.id}`);
  expect(starterOf(disk, step).includes('todo();')).toBe(!step.feature.given);
  expect(starterOf(disk, step)).not.toMatch(/\/\/ (>|<<<)/);
  expect(rivalPairs(ONLY_STEPS, presetOf(ONLY_STEPS, step))).toEqual([]);
});

test('no lesson leans on another step, which a course may leave out', () => {
  for (const { files } of steps)
    expect(readText(files.lesson)).not.toMatch(/(?<!From )\bstep [1-9]/i);
});
