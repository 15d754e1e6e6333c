// The 25 honest students were made up by models, from the lessons alone.
import { readdirSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { minifiedSolution } from '../../src/authoring/minify.ts';
import { fileWith } from '../../src/course/answers.ts';
import { steps } from '../../src/course/catalogue.ts';
import { createCopyFinder, findCopies, printsIn } from '../../src/grading/copies/copies.ts';
import { materialsOnDisk } from '../../src/grading/node/materials.ts';
import { readText } from '../../src/node/project.ts';
import { makeWorkshop, solutionText, stepNamed } from '../support/workshop.ts';

const { backgroundOf } = createCopyFinder(materialsOnDisk);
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
