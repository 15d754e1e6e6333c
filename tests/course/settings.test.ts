import { expect, test } from 'vitest';
import { steps as everyStep } from '../../src/course/catalogue.ts';
import { courseSteps, parseSettings } from '../../src/course/settings.ts';
import { nextUnsolved } from '../../src/workspace/progress.ts';
import { stepNamed } from '../support/workshop.ts';

const parse = (file) => parseSettings(JSON.stringify(file));
const lessons = (...lists) => lists.map((steps, index) => ({ title: 'ABC'[index], steps }));

test('steps may be named in any spelling, and come with their step 0, in order', () => {
  const { steps } = parseSettings('{ "version": 1, "steps": ["wraparound", 3, "Step01"] }');
  expect(steps).toEqual(['step0', 'step1', 'step3', 'step7']);
});

test('with no settings there is every step, no lesson, two hints and warm-ups', () => {
  expect(parseSettings()).toMatchObject({ lessons: [], notes: {}, hints: 2, warmUps: true });
  expect(courseSteps(parseSettings())).toEqual(everyStep);
});

test('a plain list of steps may repeat one, and keeps the order of the tracks', () => {
  expect(parse({ steps: ['simon1', 3, 3] }).steps).toEqual(['step0', 'step3', 'simon0', 'simon1']);
});

test('lessons choose the steps and their order, and step 0 joins the first that needs it', () => {
  const settings = parse({ lessons: lessons([7, 1], [3, 'simon1', 2]) });
  expect(settings.lessons).toEqual([
    { title: 'A', steps: ['step0', 'step7', 'step1'] },
    { title: 'B', steps: ['step3', 'simon0', 'simon1', 'step2'] },
  ]);
  expect(courseSteps(settings).map(({ id }) => id)).toEqual(
    settings.lessons.flatMap((it) => it.steps),
  );
});

test('steps that are in no lesson follow the lessons, by number', () => {
  const { steps } = parse({ steps: [9, 7, 2, 1], lessons: lessons([0], [7, 1]) });
  expect(steps).toEqual(['step0', 'step7', 'step1', 'step2', 'step9']);
});

test('the next step follows the teacher’s order', () => {
  const settings = parse({ lessons: lessons([1, 7], [6, 2]) });
  expect(nextUnsolved(settings, ['step0', 'step1'], stepNamed('step1'))?.id).toBe('step7');
  expect(nextUnsolved(settings, ['step0', 'step7'], stepNamed('step7'))?.id).toBe('step6');
});

test('the teacher’s words are kept as text, and a title does not name the storage', () => {
  const settings = parse({
    title: ' Year 9 ',
    lessons: [{ title: 'One', steps: [1], end: 'Well <b>done' }],
    notes: { 'no-reverse': 'Work in pairs.' },
    hints: 0,
    warmUps: false,
  });
  expect(settings).toMatchObject({ title: 'Year 9', course: undefined, hints: 0, warmUps: false });
  expect([settings.notes, settings.lessons[0].end]).toEqual([
    { step3: 'Work in pairs.' },
    'Well <b>done',
  ]);
});

test.each([
  [{ lessons: [] }, /"lessons" is empty/],
  [{ lessons: lessons([1], []) }, /Lesson "B" has no steps/],
  [{ lessons: lessons([1], ['stpe3']) }, /lessons\[1\].*"stpe3".*step3/],
  [{ lessons: lessons([3, 'no-reverse']) }, /Lesson "A" names step3 twice/],
  [{ lessons: lessons([3], [3]) }, /Lesson "B" names step3, and so does lesson "A"/],
  [{ lessons: lessons([1], [0]) }, /Lesson "B" puts step0 after step1/],
  [{ lessons: [...lessons([1]), ...lessons([2])] }, /Lesson "A" has the title of an earlier/],
  [{ steps: [1], lessons: lessons([1, 2]) }, /Lesson "A" names step2, which "steps" leaves out/],
  [{ lessons: [{ steps: [1] }] }, /"lessons\[0\].title" is missing/],
  [{ lessons: [{ title: 'A', steps: [1], end: 'x'.repeat(501) }] }, /\.end".*at most 500.*not 501/],
  [{ title: 'x'.repeat(101) }, /"title".*at most 100/],
  [{ title: ' ' }, /"title".*some words/],
  [{ notes: { 3: 'x'.repeat(1001) } }, /"notes.3".*at most 1000/],
  [{ notes: { 3: 'a', step3: 'b' } }, /"notes" names step3 twice/],
  [{ notes: ['a'] }, /"notes".*an object such as/],
  [{ hints: 1.5 }, /"hints" is 1.5.*whole number/],
  [{ warmUps: 'false' }, /"warmUps".*true or false/],
  [{ warmups: false }, /Did you mean "warmUps"/],
])('a course with a mistake is refused by name: %#', (file, message) => {
  expect(() => parse(file)).toThrow(message);
});

test('points replace the catalogue’s only where they are given', () => {
  const { points } = parseSettings('{ "points": { "no-reverse": 2.5 } }');
  expect([points.step3, points.step4, points.simon3]).toEqual([2.5, 1, 50]);
});

test('a preset may build on an earlier one, and a later flag displaces its rival', () => {
  const { presets } = parseSettings(
    '{ "presets": { "a": ["tail-cut"], "b": ["a", "self-kill"] } }',
  );
  expect(presets.b).toEqual({ track: 'snake', flags: ['self-kill'] });
});

test.each([
  ['{ "step": [] }', /"step" is not a known field.*"steps"/],
  ['{ "steps": ["stpe3"] }', /"stpe3".*step3/],
  ['{ "steps": [] }', /"steps" is empty/],
  ['{ "points": { "step3": 1, "no-reverse": 2 } }', /names step3 twice/],
  ['{ "points": { "step3": -1 } }', /"points.step3" is -1/],
  ['{ "presets": { "a": ["wals"] } }', /"wals".*walls/],
  ['{ "presets": { "classic": [] } }', /name that is taken/],
  ['{ "presets": { "a": ["walls", "time-outs"] } }', /mixes snake and simon/],
  ['{ "version": 2 }', /newer Snake Workshop/],
  ['{ "steps": [1', /not valid JSON/],
])('%s is refused with its cause', (text, message) => {
  expect(() => parseSettings(text)).toThrow(message);
});
