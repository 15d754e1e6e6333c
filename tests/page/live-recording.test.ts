import { expect, test } from 'vitest';
import { LiveRecording } from '../../src/browser/live-recording.ts';
import { inventionOf } from '../../src/course/inventions.ts';
import { compileSource } from '../../src/sandbox/compile/compile.ts';

const text = `export const feature = {};
export function onEnter(game) { game.level += 1; }
export function afterTick(game) {}
export function gauges(list) { return list; }`;

/** A recording, and a way to do one job of its game: some calls, which end at a time. */
function recordingOf(purpose) {
  const compiled = compileSource(inventionOf('gem'), { text });
  const recording = new LiveRecording({ id: 1, purpose, recorded: 'gem', isLook: true });
  const around = recording.around(compiled);
  return (timeMs, hooks = [], troubles?) => {
    for (const hook of hooks) {
      const game = { random: [], timeMs, level: 0 };
      around({ hook, args: [game] }, (recorder) => {
        recorder.open(
          compiled.checkpoints.find(({ name }) => name === hook),
          [game],
        );
        if (hook !== 'onEnter') return;
        game.level += 1;
        recorder.did(
          compiled.checkpoints.find(({ kind }) => kind === 'store'),
          1,
        );
      });
    }
    recording.endJob({ timeMs, troubles });
    const { calls, opensAt, isWoundBack } = recording.news(true);
    const named = calls.map(({ visits, msAgo }) => `${visits[0].name} ${msAgo}`);
    return { calls: named, opened: named[opensAt], isWoundBack };
  };
}

test('a paused game opens on the call that matters, and keeps one call of a gauge', () => {
  const job = recordingOf('live');
  expect(job(100, ['afterTick', 'gauges']).opened).toBe('afterTick 0');
  job(200, ['onEnter', 'gauges']);
  expect(job(900, ['afterTick', 'gauges', 'gauges'])).toMatchObject({
    calls: ['afterTick 800', 'onEnter 700', 'afterTick 0', 'gauges 0'],
    opened: 'onEnter 700',
  });
  expect(job(900, ['gauges'], { fault: {} }).opened).toBe('gauges 0');
});

test('a new game has none of the calls of the one before', () => {
  const job = recordingOf('live');
  job(500, ['onEnter']);
  expect(job(0, ['gauges']).calls).toEqual(['gauges 0']);
});

test('a playback that is wound back hides the calls that lie ahead, until it reaches them', () => {
  const job = recordingOf('playback');
  job(500, ['onEnter']);
  expect(job(400)).toMatchObject({ calls: [], isWoundBack: true });
  expect(job(500).calls).toEqual(['onEnter 0']);
});
