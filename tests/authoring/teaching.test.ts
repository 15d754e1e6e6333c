import { describe, expect, test } from 'vitest';
import { catalogueWith } from '../../src/course/catalogue.ts';
import { withPath } from '../../src/course/path.ts';
import { parseSettings } from '../../src/course/settings.ts';
import { warmUps as everyWarmUp } from '../../src/kinds/warm-up/warm-ups.ts';
import { disk } from '../../src/node/disk.ts';
import { readText } from '../../src/node/project.ts';
import { minutesFor } from '../../src/teacher/course/minutes.ts';
import { workshopJsonOf } from '../../src/teacher/course/plan.ts';
import { readyMadeIn } from '../../src/teacher/course/ready-made.ts';
import { stepNamed } from '../support/workshop.ts';

const page = readText('docs/teaching.md');

const MINUTES_PER_WARM_UP = 3;
const SIX_LESSONS = 'Six lessons of 50 minutes';

const section = (heading) => page.split(/^## /m).find((it) => it.startsWith(heading))!;
const settingsIn = (heading) => parseSettings(/```json\n([^`]*)/.exec(section(heading))![1]);

function timetable(heading) {
  return [...section(heading).matchAll(/^\| *([\d:]+) *\| *(\d+) *\|(.*?)\|(.*?)\|/gm)].map(
    (row) => ({
      start: row[1],
      minutes: Number(row[2]),
      steps: (row[3].match(/\w+/g) ?? []).map(stepNamed),
      warmUps: Number(row[4]),
    }),
  );
}

describe.each([SIX_LESSONS, 'Three hours', 'Several weeks'])('the timetable "%s"', (heading) => {
  test.each(timetable(heading).filter(({ steps }) => steps.length > 0))(
    'gives the steps and warm-ups at $start the minutes that they need',
    ({ minutes, steps, warmUps }) => {
      const forSteps = steps.reduce((sum, step) => sum + step.feature.minutes, 0);
      expect(minutes).toBe(forSteps + warmUps * MINUTES_PER_WARM_UP);
    },
  );

  test('counts the warm-ups that come before its steps', () => {
    const settings = heading === SIX_LESSONS ? settingsIn(heading) : parseSettings();
    const { work } = withPath(catalogueWith(everyWarmUp()), settings);
    const rows = timetable(heading);
    expect(rows.map(({ warmUps }) => warmUps)).toEqual(
      rows.map(
        ({ steps }) => work.filter(({ leadsTo }) => steps.some((it) => it === leadsTo)).length,
      ),
    );
  });
});

test('each of the six lessons fits in 50 minutes, and their workshop.json is the same plan', () => {
  const plan = timetable(SIX_LESSONS);
  expect(plan.map(({ minutes }) => minutes < 50)).toEqual(Array(6).fill(true));
  const { lessons, steps } = settingsIn(SIX_LESSONS);
  expect(lessons.map((it) => it.steps)).toEqual(plan.map((it) => it.steps.map(({ id }) => id)));
  expect(steps.slice(-3)).toEqual(['step6', 'step9', 'step12']);
});

test.each([
  ['Three hours', 'Three hours'],
  ['Six lessons', SIX_LESSONS],
  ['A term', 'Several weeks'],
])("the teacher's page gives %s the lessons and minutes of its timetable", (name, heading) => {
  const settings = parseSettings(
    workshopJsonOf(readyMadeIn(disk).find((it) => it.name === name)!.plan),
  );
  const lessons = settings.lessons.map((lesson) => lesson.steps.map(stepNamed));
  expect(lessons.map((steps) => ({ steps, minutes: minutesFor(steps, settings) }))).toEqual(
    timetable(heading)
      .filter(({ steps }) => steps.length > 0)
      .map(({ steps, minutes }) => ({ steps, minutes })),
  );
  if (heading === SIX_LESSONS) expect(settings).toEqual({ ...settingsIn(heading), course: name });
});

test('the three hours have no gap, and take three hours', () => {
  let now = 0;
  for (const { start, minutes } of timetable('Three hours')) {
    expect(start).toBe(`${Math.floor(now / 60)}:${String(now % 60).padStart(2, '0')}`);
    now += minutes;
  }
  expect(now).toBe(180);
});

test('every week fits in its two hours', () => {
  const weeks = timetable('Several weeks');
  expect(weeks).toHaveLength(8);
  expect(weeks.filter(({ minutes }) => minutes > 120)).toEqual([]);
});

test('the example of workshop.json means what it seems to', () => {
  const settings = settingsIn('workshop.json');
  expect(settings.steps).toEqual([0, 1, 2, 3, 4, 5, 7, 8].map((number) => `step${number}`));
  expect(settings.points).toMatchObject({ step7: 5, step8: 2.5 });
  expect(settings.presets.party.flags).toContain('wraparound');
});
