import { expect, test } from 'vitest';
import { parseSettings } from '../../src/course/settings.ts';

test('steps may be named in any spelling, and come with their step 0, in order', () => {
  const { steps } = parseSettings('{ "version": 1, "steps": ["wraparound", 3, "Step01"] }');
  expect(steps).toEqual(['step0', 'step1', 'step3', 'step7']);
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
