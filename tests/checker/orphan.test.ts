// A checker that is stuck cannot end itself, so something else must when its parent is killed.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { toPlain } from '../../src/course/plain-exercise.ts';
import { inProject } from '../../src/node/project.ts';
import { pastEdge } from '../support/step7.ts';
import { stepNamed } from '../support/workshop.ts';

const JOB = {
  type: 'check',
  exercise: toPlain(stepNamed('step7')),
  against: { tests: [stepNamed('step7').files.test] },
  source: { text: pastEdge(`\n/(a+)+$/.test('${'a'.repeat(60)}!');`) },
};

/** Prints the checker's id once the checker has come to the regular expression. */
const parentWith = (nodeOptions) => `
  import { subscribe } from 'node:diagnostics_channel';
  import { load } from ${JSON.stringify(pathToFileURL(inProject('bin/load-typescript.js')))};
  const children = [];
  subscribe('child_process', (made) => children.push(made.process));
  const { childProcess } = load(${JSON.stringify(inProject('src/node/runner.ts'))});
  const onMessage = (message) => {
    if (message.place?.line === 3) console.log(String(children[0].pid));
    else if (message.error || message.result) console.log(JSON.stringify(message));
  };
  childProcess(${JSON.stringify(nodeOptions)})({ onMessage, onDeath: console.log }).post(${JSON.stringify(JOB)});`;

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // In a container, there may be nothing to clear an ended process away.
    return (
      process.platform !== 'linux' || !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, 'utf8'))
    );
  } catch {
    return false;
  }
}

const CONFINED = [
  process.allowedNodeEnvironmentFlags.has('--permission')
    ? '--permission'
    : '--experimental-permission',
  '--allow-fs-read=*',
];

test.each([
  ['as a student runs it', []],
  ['confined, as the grader runs it', CONFINED],
])('a checker in a runaway regex ends when its parent is killed: %s', async (_, nodeOptions) => {
  const parent = spawn(process.execPath, ['--input-type=module', '-e', parentWith(nodeOptions)]);
  onTestFinished(() => void parent.kill('SIGKILL'));
  const said = String(await once(parent.stdout, 'data'));
  expect(said).toMatch(/^\d+\s*$/);
  const pid = Number(said);
  onTestFinished(() => {
    if (isRunning(pid)) process.kill(pid, 'SIGKILL');
  });
  expect(isRunning(pid)).toBe(true);
  parent.kill('SIGKILL');
  await expect.poll(() => isRunning(pid), { timeout: 30_000 }).toBe(false);
});
