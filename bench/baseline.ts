// The yardstick: Vitest with its defaults, on one file of 8 tests that imports 25 small modules.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { inProject } from '../src/node/project.ts';
import { timeCommand } from './measure.ts';

export interface Baseline {
  /** Edits a module, and times `npm test`. */
  coldRun(): Promise<number>;
  /** Starts watch mode. `save` edits a module, and times the wait for the verdict. */
  watch(): Promise<{ save(): Promise<number>; stop(): void }>;
}

const numbers = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

export function makeBaseline(folder: string): Baseline {
  const write = (name: string, text: string): void => writeFileSync(path.join(folder, name), text);
  const moduleText = (n: number): string =>
    `export function add${n}(x: number): number {\n  return x + ${n};\n}\n`;
  let edits = 0;
  const edit = (): void => write('add0.ts', `${moduleText(0)}// edit ${++edits}\n`);

  mkdirSync(folder);
  symlinkSync(inProject('node_modules'), path.join(folder, 'node_modules'), 'junction');
  write('package.json', '{ "type": "module", "scripts": { "test": "vitest run" } }');
  for (const n of numbers(25)) write(`add${n}.ts`, moduleText(n));
  write(
    'add.test.ts',
    [
      `import { expect, test } from 'vitest';`,
      ...numbers(25).map((n) => `import { add${n} } from './add${n}.ts';`),
      `const all = [${numbers(25)
        .map((n) => `add${n}`)
        .join()}];`,
      ...numbers(8).map((n) => `test('adds ${n}', () => expect(all[${n}](1)).toBe(${n + 1}));`),
    ].join('\n'),
  );

  return {
    coldRun() {
      edit();
      return timeCommand('npm test', folder);
    },
    async watch() {
      const vitest = spawn(process.execPath, ['node_modules/vitest/vitest.mjs', '--watch'], {
        cwd: folder,
      });
      const verdict = async (): Promise<void> => {
        while (!String(await once(vitest.stdout, 'data')).includes('8 passed'));
      };
      await verdict();
      return {
        async save() {
          await sleep(500);
          const began = performance.now();
          edit();
          await verdict();
          return performance.now() - began;
        },
        stop: () => void vitest.kill(),
      };
    },
  };
}
