import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { makeWorkshop } from '../support/workshop.ts';
import { startAndPlay, succeed } from './support.ts';

const instructor = makeWorkshop();
const root = path.join(instructor.scratch, 'course');

beforeAll(() => succeed(instructor.root, 'npm run handout -- ../../course'));
afterAll(instructor.remove);

test('a handout installs itself, and its minified features play', () => startAndPlay(root));

test('every minified solution passes its tests', async () => {
  expect(await succeed(root, 'npm test')).toMatch(/\d{3} passed, 0 failed/);
  expect(await succeed(root, 'npm run test:solutions')).toMatch(/\d{3} passed, 0 failed/);
});

test.each(['lint', 'typecheck', 'format:check', 'build', 'hint -- step3'])(
  'npm run %s works in it',
  (script) => succeed(root, `npm run ${script}`),
);
