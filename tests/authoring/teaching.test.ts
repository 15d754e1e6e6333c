import { describe, expect, test } from 'vitest';
import { parseSettings } from '../../src/course/settings.ts';
import { readText } from '../../src/node/project.ts';
import { stepNamed } from '../support/workshop.ts';

const page = readText('docs/teaching.md');

function timetable(heading) {
  const section = page.split(/^## /m).find((it) => it.startsWith(heading))!;
  return [...section.matchAll(/^\| *([\d:]+) *\| *(\d+) *\|(.*?)\|/gm)].map((row) => ({
    start: row[1],
    minutes: Number(row[2]),
    steps: (row[3].match(/\w+/g) ?? []).map(stepNamed),
  }));
}

describe.each(['Three hours', 'Several weeks'])('the timetable "%s"', (heading) => {
  test.each(timetable(heading).filter(({ steps }) => steps.length > 0))(
    'gives the steps at $start the minutes that they need',
    ({ minutes, steps }) => {
      expect(minutes).toBe(steps.reduce((sum, step) => sum + step.feature.minutes, 0));
    },
  );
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
  const settings = parseSettings(/```json\n([^`]*)/.exec(page)![1]);
  expect(settings.steps).toEqual([0, 1, 2, 3, 4, 5, 7, 8].map((number) => `step${number}`));
  expect(settings.points).toMatchObject({ step7: 5, step8: 2.5 });
  expect(settings.presets.party.flags).toContain('wraparound');
});
