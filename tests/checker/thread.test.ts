// A check sends its results in one message when it can, and none is lost with its thread.
import { expect, test } from 'vitest';
import { runnerOn } from '../../src/checker/runner.ts';
import { doJob } from '../../src/checker/thread.ts';
import { stepNamed } from '../support/workshop.ts';

const place = { file: 'a.ts', line: 1 };

test('held notes go with the result, or ahead of code that may never return', async () => {
  const sent = [];
  await doJob(
    (message) => sent.push(message),
    ({ holdNotes, note }) => (holdNotes(), note(1), note(2), 'done'),
  );
  expect(sent.splice(0)).toEqual([{ notes: [1, 2], result: 'done' }]);

  await doJob(
    (message) => sent.push(message),
    ({ holdNotes, note, pulse }) => (holdNotes(), note(1), pulse(place, true), note(2), 'done'),
  );
  expect(sent).toEqual([{ notes: [1], place }, { notes: [2] }, { result: 'done' }]);
});

test('a test that passed still counts if the thread then dies with no warning', async () => {
  const runner = runnerOn(({ onMessage, onDeath }) => ({
    post: ({ isCautious }) =>
      void doJob(onMessage, ({ holdNotes, note, pulse }) => {
        if (!isCautious) holdNotes();
        note({ names: ['first', 'second'] });
        pulse(place);
        note({ test: { name: 'first', log: [] } });
        onDeath({ isOutOfMemory: true, words: '' });
      }),
    stop() {},
  }));
  const { tests } = await runner.check(stepNamed('step7'), { text: '' });
  runner.close();
  expect(tests.map(({ failure }) => failure?.fault.kind)).toEqual([undefined, 'runaway']);
});
