// The mistakes were written by models from the lessons and solutions, and their names are model-labelled.
import { afterAll, expect, test } from 'vitest';
import { countTests } from '../../src/checker/verdict.ts';
import { fileWith } from '../../src/course/answers.ts';
import { steps } from '../../src/course/catalogue.ts';
import { answersOf } from '../../src/node/answers.ts';
import { disk } from '../../src/node/disk.ts';
import { readText } from '../../src/node/project.ts';
import { createRunner } from '../../src/node/runner.ts';
import { withEdits } from '../../src/sandbox/advice/fixes.ts';
import { compileSource } from '../../src/sandbox/compile/compile.ts';
import { starterOf } from '../../src/workspace/files.ts';
import mistakes from './mistakes.json';
import { advised, firstWords, textOf, workNamed } from './support.ts';

const runner = createRunner();
afterAll(() => runner.close());

test.each(mistakes)('$step $mistake', async (mistake) => {
  const { said, line } = await firstWords(runner, mistake);
  expect(said.message).toContain(mistake.says);
  // A const that is changed is marked where that happens, and its own line is named.
  if (mistake.on && !said.message.includes(`on line ${line}`)) expect(said.line).toBe(line);
});

test.each(mistakes)('obeying the advice leads onward: $step $mistake', async (mistake) => {
  const work = workNamed(mistake.step);
  const texts = [textOf(mistake)];
  for (let passed = 0; ;) {
    const text = texts.at(-1);
    // Each text is checked afresh, as the student's own file would be.
    const { verdict, cause } = await advised(runner, work, text);
    expect(countTests([verdict]).passed).toBeGreaterThanOrEqual(passed);
    ({ passed } = countTests([verdict]));
    if (!cause) return;
    const obeyed = withEdits(text, cause.edits);
    expect(texts).not.toContain(obeyed);
    expect(texts.push(obeyed)).toBeLessThan(10);
  }
});

test.each(steps)('no starter, solution or right answer of $id gets a warning', (step) => {
  const solution = readText(step.files.solution);
  const answers = answersOf(step).right.map((answer) => fileWith(step, solution, answer));
  for (const text of [starterOf(disk, step), solution, ...answers]) {
    const warnings = compileSource(step, { text }).slips.filter((it) => !it.isDoubtful);
    expect(warnings, text).toEqual([]);
  }
});
