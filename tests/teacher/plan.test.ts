import fc from 'fast-check';
import { expect, test } from 'vitest';
import { steps } from '../../src/course/catalogue.ts';
import { parseSettings } from '../../src/course/settings.ts';
import { disk } from '../../src/node/disk.ts';
import * as arranging from '../../src/teacher/course/arranging.ts';
import { lessonTitles, planFrom, stepsOf, workshopJsonOf } from '../../src/teacher/course/plan.ts';
import { begunFrom, readyMadeIn } from '../../src/teacher/course/ready-made.ts';
import { otherMarkIds } from '../../src/workspace/kinds.ts';
import { stepNamed } from '../support/workshop.ts';

const planOf = (file) => planFrom(JSON.stringify(file), 'ours');
const settingsOf = (plan) => parseSettings(workshopJsonOf(plan), otherMarkIds);
const inLessons = (...lists) =>
  planOf({ lessons: lists.map((list, at) => ({ title: `Week ${at}`, steps: list })) });
const shapeOf = (plan) =>
  [...plan.lessons.map((it) => it.steps), plan.others]
    .map((list) => list.map(({ urlName }) => urlName).join(' '))
    .join(' | ');

test.each([
  {},
  { steps: [7, 'simon2', 3], hints: 0, warmUps: false },
  { course: 'Year 9', points: { wraparound: 0, 'Hunt 8': 1.5, own: 4 }, steps: [7] },
  { presets: { gentle: ['initial-mode'], party: ['gentle', 'two-players'] } },
  { title: '</script>', notes: { 3: 'Pairs' }, lessons: [{ title: 'A', steps: [0] }], steps: [3] },
])('opening and writing %j changes nothing that it means', (file) => {
  const meant = parseSettings(JSON.stringify(file), otherMarkIds);
  expect(settingsOf(planOf(file))).toEqual({ ...meant, course: meant.course ?? 'ours' });
});

test.each([
  ['2', -1, '0 2 1 | 3 | '],
  ['1', 1, '0 2 1 | 3 | '],
  ['2', 1, '0 1 | 2 3 | '],
  ['3', -1, '0 1 2 3 |  | '],
  ['1', -1, undefined],
  ['3', 1, undefined],
])('moving step %s by %i gives %j', (name, by, shape) => {
  const moved = arranging.withStepMoved(inLessons([1, 2], [3]), stepNamed(name), by);
  expect(moved && shapeOf(moved)).toBe(shape);
});

test("a game's step 0 comes and goes with its other steps, and stays before them", () => {
  const plan = inLessons([1], [3]);
  expect(shapeOf(arranging.withLessonMoved(plan, 1, -1))).toBe('0 3 | 1 | ');
  expect(shapeOf(arranging.withoutLesson(plan, 0))).toBe('0 3 | 1');
  const withSimon = arranging.withStepsIn(plan, [stepNamed('simon2')], 1);
  expect(shapeOf(withSimon)).toBe('0 1 | 3 simon0 simon2 | ');
  expect(arranging.withoutSteps(withSimon, [stepNamed('simon2')])).toEqual(plan);
});

test("a removed step's hunt is not marked, and its note is not handed out", () => {
  const plan = planOf({ points: { hunt7: 2, hunt8: 3 }, notes: { 7: 'Hard' } });
  const file = JSON.parse(workshopJsonOf(arranging.withoutSteps(plan, [stepNamed('7')])));
  expect([file.points, file.notes]).toEqual([{ hunt8: 3 }, undefined]);
});

test('blank and repeated titles are numbered', () => {
  const lessons = [' ', 'Loops', 'loops ', 'Lesson 1'].map((title) => ({ title }));
  expect(lessonTitles({ lessons })).toEqual(['Lesson 1', 'Loops', 'loops (2)', 'Lesson 1 (2)']);
});

test("a ready-made course keeps the storage name, and a title that is the teacher's own", () => {
  const all = readyMadeIn(disk);
  const six = (plan) => begunFrom(all[1], plan, all);
  expect(six(planOf({ title: '9B' }))).toMatchObject({ course: 'ours', title: '9B' });
  expect(six(begunFrom(all[0], planOf({}), all)).title).toBe('Make your own Snake');
});

test('a ready-made course that needs a step which the project lacks is not offered', () => {
  const courses = [3, 99].map((step) => ({ name: `To ${step}`, workshop: { steps: [step] } }));
  const store = { read: () => Buffer.from(JSON.stringify(courses)) };
  expect(readyMadeIn(store).map(({ name }) => name)).toEqual(['To 3']);
});

test('whatever the teacher does, workshop.json is sound and has the order on the screen', () => {
  const edits = [
    (plan, { step, place }) => arranging.withStepsIn(plan, [step], place),
    (plan, { step, place, other }) => arranging.withStepsIn(plan, [step], place, other),
    (plan, { step }) => arranging.withoutSteps(plan, [step]),
    (plan, { step, by }) => arranging.withStepMoved(plan, step, by),
    (plan) => arranging.withNewLesson(plan),
    (plan, { place, by }) => place !== 'others' && arranging.withLessonMoved(plan, place, by),
    (plan, { place }) => place !== 'others' && arranging.withoutLesson(plan, place),
    (plan, { place, title }) => arranging.withLesson(plan, place, { title, end: title }),
  ];
  const some = ['1', '2', '3', '7', 'simon1', 'simon2'].map(stepNamed);
  const action = fc.record({
    edit: fc.constantFrom(...edits),
    step: fc.constantFrom(...some),
    other: fc.constantFrom(...steps.slice(0, 4)),
    at: fc.nat(3),
    by: fc.constantFrom(-1, 1),
    title: fc.constantFrom('', ' ', 'Week 1', 'week 0', 'x'.repeat(100)),
  });
  fc.assert(
    fc.property(fc.array(action, { maxLength: 25, size: 'max' }), (actions) => {
      let plan = inLessons([1, 2], [3, 8]);
      for (const { edit, at, ...rest } of actions) {
        plan = edit(plan, { ...rest, place: plan.lessons[at] ? at : 'others' }) || plan;
        expect(settingsOf(plan).steps).toEqual(stepsOf(plan).map(({ id }) => id));
      }
    }),
    { seed: 24, numRuns: 60 },
  );
});
