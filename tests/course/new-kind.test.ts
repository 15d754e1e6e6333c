// A new kind of work is new files only. This one is a drill: write one colour, in a file of its own.
import fs from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { onlyMarks } from '../authoring/support.ts';
import { makeWorkshop } from '../support/workshop.ts';

const workshop = makeWorkshop();
afterAll(workshop.remove);

const FILE = 'exercises/drills/gold.ts';
const answer = (color) => `export const segmentColor = () => '${color}';\n`;

const DRILL = {
  'src/kinds/drill/kind.ts': `import { stepOfFlag } from '../../course/catalogue.ts';
    const { track, flag, feature } = stepOfFlag('head-color');
    const drill = { kind: 'drill', holds: 'hooks', id: 'drill1', urlName: 'drill1', heading: 'Drill 1',
      track, flag, feature, files: { exercise: '${FILE}' } };
    export const kind = {
      folders: ['exercises/drills'],
      offered: [drill],
      starter: () => ${JSON.stringify(answer('grey'))},
      check: (work, source, { runner }) => runner.check(work, source, { kind: 'drill', given: 'gold' }),
      marking: { shareOf: ({ status }) => Number(status === 'passed') },
    };`,
  'src/kinds/drill/thread.ts': `import { expectValue } from '../../kit/assertions.ts';
    export const inThread = {
      testsOf: (trial, { given }) => [
        { name: 'it is gold', body: () => expectValue('The colour', trial.part().code.segmentColor(), given) },
      ],
    };`,
};

test('a drill is checked, traced, backed up, handed in and marked', async () => {
  for (const [file, text] of Object.entries(DRILL)) {
    expect(fs.existsSync(workshop.pathOf(file))).toBe(false);
    workshop.write(file, text);
  }
  workshop.write('./workshop.json', '{ "steps": ["step1"], "points": { "drill1": 4 } }');

  workshop.write(FILE, answer('red'));
  expect(await workshop.run(['test', 'drill', '1'])).toMatchObject({
    code: 1,
    out: expect.stringContaining("The colour should be 'gold'. Yours is 'red'."),
  });
  expect((await workshop.run(['trace', 'drill1'])).out).toContain("returned 'red'");
  workshop.write(FILE, answer('gold'));
  expect(await workshop.run(['test', 'drill1'])).toMatchObject({ code: 0 });

  await workshop.run(['reset', 'drill1']);
  expect(workshop.read(FILE)).toBe(answer('grey'));
  await workshop.run(['restore', 'drill1']);
  expect(workshop.read(FILE)).toBe(answer('gold'));

  expect((await workshop.run(['handin', 'Ada'])).out).toContain('drill1');
  workshop.write('class/Ada.zip', workshop.bytesOf('./Ada.zip'));
  await workshop.run(['grade', 'class', 'out']);
  expect(onlyMarks(workshop.pathOf('out/grades.csv'))).toMatchObject({ drill1: '4', total: '4' });
  expect(workshop.read('out/feedback/Ada.html')).toContain('drill1');
});
