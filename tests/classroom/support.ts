import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterEach } from 'vitest';
import { startClass } from '../support/class.ts';
import { remove, stepNamed } from '../support/workshop.ts';

export const FILE = stepNamed('step7').files.exercise;
export const BACKUP = '.backups/v1/snake/07-wraparound/001.ts';
export const PLACE = { work: 'step7', status: 'failed', passed: 2, failure: 'it wraps', solved: 3 };

/** Each test has a new folder, and the servers that it starts end with it. */
export function useClassFolder() {
  const servers = [];
  let scratch;
  afterEach(async () => {
    await Promise.all(servers.splice(0).map((it) => it.kill()));
    if (scratch) remove(scratch);
    scratch = undefined;
  });
  const pathOf = (...names) =>
    path.join(
      (scratch ??= fs.mkdtempSync(path.join(os.tmpdir(), 'snake-class-'))),
      'Year 9 (b)',
      ...names,
    );
  return {
    pathOf,
    async start(options?) {
      const server = await startClass(pathOf(), options);
      servers.push(server);
      return server;
    },
  };
}
