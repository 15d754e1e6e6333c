// A mistake is put into one function of each right answer, and the answer's other functions must not be blamed.
import { afterAll, expect, test } from 'vitest';
import { fileWith } from '../../src/course/answers.ts';
import { steps } from '../../src/course/catalogue.ts';
import { answersOf } from '../../src/node/answers.ts';
import { readText } from '../../src/node/project.ts';
import { createRunner } from '../../src/node/runner.ts';
import { functionsIn } from '../../src/sandbox/compile/functions.ts';
import { advised } from './support.ts';

const runner = createRunner();
afterAll(() => runner.close());

/** Errors of logic, which no rule names, and slips, which rules do. */
const MISTAKES = [
  [' === ', ' !== '],
  [/\breturn (?=\w)/, 'void '],
  [/\b\d+\b/, (number) => String(Number(number) + 1)],
  [' === ', ' = '],
  [/ [+*] /, ' - '],
  [/\bgame\.(\w+)/, 'game.$1s'],
  [/ <=? /, ' > '],
  [/\b(snake|game)\b/, '$1e'],
  [/^\{/, '{ if (Math.PI) return;'],
];

/** The ways to spoil a file. Each answer begins at another function and another mistake. */
function* spoiled(text, turn) {
  const rotated = (list) => list.map((_, at) => list[(at + turn) % list.length]);
  for (const { name, start, end } of rotated(functionsIn(text))) {
    const body = text.slice(start, end);
    for (const [right, wrong] of rotated(MISTAKES)) {
      const changed = body.replace(right, wrong);
      if (changed !== body)
        yield {
          name,
          start,
          end: start + changed.length,
          text: text.slice(0, start) + changed + text.slice(end),
        };
    }
  }
}

const answers = steps.flatMap((step) =>
  answersOf(step).right.map((answer) => ({
    step,
    id: step.id,
    style: answer.style,
    right: fileWith(step, readText(step.files.solution), answer).replaceAll(/^\s*\/\/.*/gm, ''),
  })),
);

test.each(answers.map((it, turn) => ({ ...it, turn })))(
  '$id, $style',
  async ({ step, right, turn }) => {
    for (const { name, start, end, text } of spoiled(right, turn)) {
      const { verdict, cause, all, functions } = await advised(runner, step, text);
      if (verdict.status === 'passed' || verdict.fault) continue;
      const elsewhere = [...(cause ? [cause] : []), ...all].filter(
        (it) => it.from < start || it.from > end,
      );
      expect(
        elsewhere.map((it) => `${it.line}: ${it.message}`),
        text,
      ).toEqual([]);
      // A helper of the student's own is a part of each function that calls it.
      if (functions.some((it) => it.name === name))
        expect(
          functions.filter((it) => it.state === 'fails' && it.name !== name),
          text,
        ).toEqual([]);
      return;
    }
    expect.unreachable('No mistake made this answer fail.');
  },
);
