// What is offered round a step: its lines to put in order, and a question on the student's own code.
import { afterAll, describe, expect, test } from 'vitest';
import { steps } from '../../src/course/catalogue.ts';
import { parseSettings } from '../../src/course/settings.ts';
import { regionsOf, withoutMarkers } from '../../src/course/starter.ts';
import {
  sealedStepLines,
  starterWithLines,
  stepLinesOf,
} from '../../src/kinds/warm-up/step-lines.ts';
import { disk } from '../../src/node/disk.ts';
import { createRunner } from '../../src/node/runner.ts';
import { questionsOnTests } from '../../src/sandbox/trace/questions.ts';
import { starterOf } from '../../src/workspace/files.ts';
import { pastEdge, WRAPS } from '../support/step7.ts';
import { solutionText, stepNamed } from '../support/workshop.ts';

const runner = createRunner();
afterAll(() => runner.close());

const FIRST_EIGHT = steps.filter(({ id }) => /^step[1-8]$/.test(id));

describe("a step's own lines", () => {
  test.each(FIRST_EIGHT)('of $id fail as they are given, and pass in order', async (step) => {
    const solution = solutionText(step.id);
    const mixed = stepLinesOf(disk, step);
    const ordered = regionsOf(solution).map(({ start, end }, at) =>
      withoutMarkers(solution.slice(start, end))
        .split('\n')
        .map((line) => line.trim())
        .filter((line) => mixed[at].includes(line)),
    );
    const statusWith = async (lines) =>
      (await runner.check(step, { text: starterWithLines(starterOf(disk, step), lines) })).status;
    expect([await statusWith(mixed), await statusWith(ordered)]).toEqual(['failed', 'passed']);
  });

  test('are in a handout only if it keeps the last hint', () => {
    const sealed = (hints) =>
      JSON.parse(sealedStepLines(disk, parseSettings(`{ "hints": ${hints} }`))[0][1]);
    expect(sealed(2)).toEqual({});
    expect(sealed(3).step7).toEqual(stepLinesOf(disk, stepNamed('step7')));
  });
});

describe('a question on your own code', () => {
  async function questionsOn(step, text) {
    const verdict = await runner.check(step, { text });
    return questionsOnTests(verdict.tests.length, (at) => runner.trace(verdict, at));
  }

  test.each(FIRST_EIGHT)('is found for $id, with its answer among the choices', async (step) => {
    const [{ choices, answer }] = await questionsOn(step, solutionText(step.id));
    expect(choices).toContain(answer);
    expect(new Set(choices).size).toBe(choices.length);
    expect(choices.length).toBeGreaterThan(1);
  });

  test('has the answer that this code gave', async () => {
    const [question] = await questionsOn(stepNamed('step7'), pastEdge(WRAPS));
    const [x, y, width, height] = question.given.match(/-?\d+/g).map(Number);
    expect(question.answer).toBe(`{ x: ${(x + width) % width}, y: ${(y + height) % height} }`);
  });

  test("counts a loop's rounds where all else is by chance", async () => {
    const [{ asks, answer }] = await questionsOn(stepNamed('step6'), solutionText('step6'));
    expect([asks, answer]).toEqual([expect.stringContaining('How many rounds'), '6']);
  });

  test('is never about what chance decides', async () => {
    const questions = await questionsOn(stepNamed('step2'), solutionText('step2'));
    expect(new Set(questions.map(({ call }) => call.visits[0].name))).toEqual(new Set(['onEnter']));
  });
});
