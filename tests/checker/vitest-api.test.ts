// Each form of Vitest's API either gives Vitest's own result in the checker, or is refused by name.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { firstFailure } from '../../src/checker/verdict.ts';
import { hunts } from '../../src/kinds/hunt/hunts.ts';
import { disk } from '../../src/node/disk.ts';
import { inProject, ROOT } from '../../src/node/project.ts';
import { createRunner } from '../../src/node/runner.ts';
import { checkExercise } from '../../src/workspace/files.ts';
import { solutionText, stepNamed } from '../support/workshop.ts';
import {
  FOR_ALL,
  FOR_AUTHORS,
  GROUP_HOOKS,
  REFUSED,
  REFUSED_TO_AUTHORS,
} from './vitest-api-cases.ts';

const HOOKS = 'beforeAll, beforeEach, afterAll, afterEach';
const fileWith = (body) =>
  `import { describe, expect, it, test, ${HOOKS} } from 'vitest';\n${body}`;

const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'snake-api-')));
const runner = createRunner();
afterAll(() => {
  runner.close();
  fs.rmSync(folder, { recursive: true, force: true });
});

const pathOf = (name) => path.join(folder, `${name.replaceAll(/\W+/g, '-')}.test.ts`);

function asAuthor(name, body) {
  fs.writeFileSync(pathOf(name), fileWith(body));
  const tests = [path.relative(ROOT, pathOf(name))];
  return runner.check(stepNamed('step3'), { text: solutionText('step3') }, { tests });
}

const asStudent = (body) => checkExercise(disk, runner, hunts[2], { text: fileWith(body) });

const resultsOf = ({ tests }) => tests.map(({ name, failure }) => [name, !failure]);

describe('beside Vitest itself', () => {
  let reports;

  beforeAll(async () => {
    for (const [name, body] of Object.entries({ ...FOR_ALL, ...FOR_AUTHORS, ...GROUP_HOOKS }))
      fs.writeFileSync(pathOf(name), fileWith(body));
    const vitest = inProject('node_modules/vitest/vitest.mjs');
    const options = '--reporter=json --outputFile=report.json --pool=threads --no-isolate';
    const words = [vitest, 'run', '--maxWorkers=1', ...options.split(' ')];
    await new Promise((done) => execFile(process.execPath, words, { cwd: folder }, done));
    reports = JSON.parse(fs.readFileSync(path.join(folder, 'report.json'), 'utf8')).testResults;
  });

  const reportOn = (name) => reports.find((it) => path.resolve(it.name) === pathOf(name));
  const vitestsResults = (name) =>
    reportOn(name)
      .assertionResults.filter(({ status }) => status === 'passed' || status === 'failed')
      .map(({ title, status }) => [title, status === 'passed']);

  test.each(Object.entries({ ...FOR_ALL, ...FOR_AUTHORS }))(
    "a step's tests: %s",
    async (name, body) => {
      expect(resultsOf(await asAuthor(name, body))).toEqual(vitestsResults(name));
    },
  );

  test.each(Object.entries(FOR_ALL))("a student's tests: %s", async (name, body) => {
    expect(resultsOf(await asStudent(body))).toEqual(vitestsResults(name));
  });

  test.each([
    ['a beforeAll that fails', [false, false, true]],
    ['an afterAll that fails', [true, false, true]],
  ])('%s fails the file, by failing tests', async (name, passes) => {
    expect(reportOn(name).status).toBe('failed');
    for (const verdict of [
      await asAuthor(name, GROUP_HOOKS[name]),
      await asStudent(GROUP_HOOKS[name]),
    ]) {
      expect(verdict.tests.map(({ failure }) => !failure)).toEqual(passes);
      expect(firstFailure(verdict).failure.message).toContain('Oops');
    }
  });
});

test.each([...REFUSED, ...REFUSED_TO_AUTHORS])(
  "%s is refused in a step's tests",
  async (name, body) => {
    const check = asAuthor(`refused ${name}`, `test('first', () => {});\n${body}`);
    await expect(check).rejects.toThrow(`could not run: ${name}`);
  },
);

test.each(REFUSED)("%s is refused in a student's tests", async (name, body) => {
  const { message } = firstFailure(await asStudent(body)).failure;
  expect(message).toMatch(/\.ts:2: /);
  expect(message).toContain(name);
  const next = await runner.check(stepNamed('step3'), { text: solutionText('step3') });
  expect(next.status).toBe('passed');
});

test('a spy is gone before the next file is checked', async () => {
  const body = `import { vi } from 'vitest';
    import { Play } from '#kit/snake';
    test('spies', () => {
      expect(vi.isMockFunction(Play.prototype.tick)).toBe(false);
      vi.spyOn(Play.prototype, 'tick');
    });`;
  const fresh = createRunner();
  fs.writeFileSync(pathOf('spy'), fileWith(body));
  const tests = [path.relative(ROOT, pathOf('spy'))];
  const check = () => fresh.check(stepNamed('step3'), { text: solutionText('step3') }, { tests });
  const verdicts = [await check(), await check()];
  fresh.close();
  expect(verdicts.map(firstFailure)).toEqual([undefined, undefined]);
});
