// The 25 honest students were made up by models, from the lessons alone.
import { readdirSync } from 'node:fs';
import { render } from 'preact-render-to-string';
import { copiesSection } from '../../src/grading/copies/copies-section.tsx';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { minifiedSolution } from '../../src/authoring/minify.ts';
import { fileWith } from '../../src/course/answers.ts';
import { steps } from '../../src/course/catalogue.ts';
import { createCopyFinder, findCopies, printsIn } from '../../src/grading/copies/copies.ts';
import { materialsOnDisk } from '../../src/grading/node/materials.ts';
import { readText } from '../../src/node/project.ts';
import { answersFromLessons, fairnessAnswers } from './right-answers.ts';
import { makeWorkshop, solutionText, stepNamed } from '../support/workshop.ts';

const finder = createCopyFinder(materialsOnDisk);
const { backgroundOf } = finder;
const printsOf = async (step, text) => printsIn(text, await backgroundOf(step));
const answers = JSON.parse(readText('tests/grading/fixtures/made-up-class.json'));
const course = Object.keys(answers[0]).map((key) => steps.find(({ slug }) => key.endsWith(slug)));
const workOf = (student) =>
  course.map((step) =>
    fileWith(step, solutionText(step.id), answers[student][`${step.track.name}/${step.slug}`]),
  );
const honest = answers.map((_, student) => workOf(student));

/** With no comments or closing semicolons, tabs for spaces, and a new line after each ( and comma. */
const reformatted = (text) =>
  text
    .replaceAll(/^\s*\/\/.*/gm, '')
    .replaceAll(/;$(?!\s*[[(])/gm, '')
    .replaceAll(/^ +/gm, '\t')
    .replaceAll(/'.*?'|`.*?`|\/\/.*|([(,])/g, (all, sign) => (sign ? `${sign}\n` : all));

function renamed(text) {
  const names = new Set([...text.matchAll(/\b(?:const|let) (\w+)/g)].map(([, name]) => name));
  // A name that is also a field, or in quotes, is left alone.
  const own = [...names].filter(
    (name) => !new RegExp(`[.'"]${name}\\b|[{,]\\s*${name}\\s*[:,}]`).test(text),
  );
  return own.reduce(
    (rest, name, at) => rest.replaceAll(new RegExp(`\\b${name}\\b`, 'g'), `mine${at}`),
    text,
  );
}

const workshop = makeWorkshop();
const linesOf = (name) =>
  workshop.read(`grades/${name}`).replace('\uFEFF', '').trim().split('\r\n');

beforeAll(async () => {
  const eagles = course.indexOf(stepNamed('step27'));
  const planted = {
    plain: honest[2],
    renamed: honest[9].map(renamed),
    reformatted: honest[17].map(reformatted),
    lifted: await Promise.all(
      course.map(async (step) => renamed(reformatted(await minifiedSolution(step)))),
    ),
    '=partial': course.map((step, at) => (at === eagles ? honest[21][at] : solutionText(step.id))),
  };
  const everyone = [
    ...honest.map((work, at) => [`honest ${at}`, work]),
    ...Object.entries(planted),
  ];
  for (const [name, work] of everyone) {
    for (const [at, step] of course.entries())
      workshop.write(`class/${name}/${step.files.exercise}`, work[at]);
  }
  workshop.write('workshop.json', JSON.stringify({ steps: course.map(({ id }) => id) }));
  expect(await workshop.run(['grade', 'class'])).toMatchObject({ code: 0 });
});
afterAll(workshop.remove);

test('the five planted copies are listed, and no one else is', () => {
  const [header, ...rows] = linesOf('similar.csv').map((line) => line.split(','));
  expect(header).toEqual(['student', 'other', 'steps']);
  expect(rows.map(([student, other]) => `${student} & ${other}`).sort()).toEqual([
    "'=partial & honest 21",
    'honest 17 & reformatted',
    'honest 2 & plain',
    'honest 9 & renamed',
    'lifted & solutions',
  ]);
  expect(rows.find(([student]) => student.includes('partial'))[2]).toBe('step27');
  expect(rows.filter(([, other, ids]) => other !== 'solutions' && /step(3|8)\b/.test(ids))).toEqual(
    [],
  );
});

test('the report shows them side by side, and neither marks nor feedback know of it', () => {
  expect(workshop.read('grades/report.html').match(/<details class="card copy">/g)).toHaveLength(5);
  const marksOf = (name) =>
    linesOf('grades.csv')
      .find((line) => line.startsWith(`${name},`))
      .slice(name.length);
  expect(marksOf('plain')).toBe(marksOf('honest 2'));
  for (const page of readdirSync(workshop.pathOf('grades/feedback'))) {
    expect(workshop.read(`grades/feedback/${page}`)).not.toMatch(
      /similar|<mark|lifted.*solutions/i,
    );
  }
});

test('in a class of two, no honest pair is listed, and two identical hand-ins are', async () => {
  const prints = await Promise.all(
    honest.map((work) => Promise.all(course.map((step, at) => printsOf(step, work[at])))),
  );
  const listed = prints.flatMap((one, at) =>
    prints.slice(at + 1).flatMap((other) => findCopies([one, other], course)),
  );
  expect(listed).toEqual([]);
  expect(prints.filter((one) => findCopies([one, one], course).length === 1)).toHaveLength(25);
});

test('every solution of a handout is known when it is copied as it is', async () => {
  for (const step of steps.filter(({ feature }) => !feature.given)) {
    expect((await printsOf(step, await minifiedSolution(step))).isLifted, step.id).toBe(true);
    expect((await printsOf(step, solutionText(step.id))).isLifted, step.id).toBe(false);
  }
});

const graded = steps.filter(({ feature }) => !feature.given);
const firstEight = graded.filter(({ id }) => /^step[1-8]$/.test(id));
const copiesIn = async (texts, within) =>
  findCopies(
    await Promise.all(
      texts.map((work) => Promise.all(within.map((step, at) => printsOf(step, work[at])))),
    ),
    within,
  );

test('no right answer is listed as lifted, in a class of one or of thirty', async () => {
  for (const step of graded) {
    const right = [...fairnessAnswers(step), ...answersFromLessons(step)];
    expect(right.length).toBeGreaterThan(firstEight.includes(step) ? 5 : 0);
    for (const text of right) expect(await copiesIn([[text]], [step]), text).toEqual([]);
    const thirty = Array.from({ length: 30 }, (_, at) => [right[at % right.length]]);
    const lifted = (await copiesIn(thirty, [step])).filter(({ other }) => other === undefined);
    expect(lifted, step.id).toEqual([]);
  }
});

test('students who follow the lessons to the same answers in steps 1 to 8 are not listed', async () => {
  const longest = (step) => answersFromLessons(step).toSorted((a, b) => b.length - a.length)[0];
  const ways = [0, 1, 2, 3, 4].map((at) => firstEight.map((step) => answersFromLessons(step)[at]));
  const others = Array.from({ length: 28 }, () => firstEight.map(() => ''));
  for (const work of [...ways, firstEight.map(longest)]) {
    expect(await copiesIn([work, work], firstEight)).toEqual([]);
    expect(await copiesIn([work, work, ...others], firstEight)).toEqual([]);
  }
});

test('the grader gives the answers from the lessons full marks, and lists none', async () => {
  for (const step of firstEight) {
    for (const [at, text] of answersFromLessons(step).entries())
      workshop.write(`five/student ${at}/${step.files.exercise}`, text);
  }
  const ids = firstEight.map(({ id }) => id);
  expect(await workshop.run(['grade', 'five', 'out', ...ids])).toMatchObject({ code: 0 });
  for (const at of [0, 1, 2, 3, 4])
    expect(workshop.read(`out/feedback/student ${at}.html`)).toContain('8 of 8 steps passed');
  expect(workshop.read('out/similar.csv').trim()).toBe('student,other,steps');
});

test.each([
  [3, 7],
  [2, 2],
  [20, 25],
])('%d of %d who share a long file are all listed', async (sharing, size) => {
  const eagles = course.indexOf(stepNamed('step27'));
  const texts = honest
    .slice(0, size)
    .map((work, at) => [(at < sharing ? honest[0] : work)[eagles]]);
  const listed = (await copiesIn(texts, [course[eagles]])).flatMap((it) => [it.student, it.other]);
  expect(new Set(listed)).toEqual(new Set(Array(sharing).keys()));
});

test("side by side, the student's lines are marked and the starter's are not", async () => {
  const step = stepNamed('step6');
  const [text] = answersFromLessons(step);
  const section = await copiesSection(
    finder,
    [{ student: 0, other: 1, steps: [step] }],
    [{ label: 'Ada' }, { label: 'Bo' }],
    async () => ({ work: new Map([[step.id, { path: 'a.ts', text }]]), extraFiles: [], notes: [] }),
  );
  const marked = render(section)
    .match(/<mark>[^<]*/g)
    .join('');
  expect(marked).toContain('randomFreeCell(game)');
  expect(marked).not.toMatch(/function|attempt|x: 2, y: 0/);
});
