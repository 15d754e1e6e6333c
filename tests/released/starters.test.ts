import { expect, test } from 'vitest';
import { steps } from '../../src/course/catalogue.ts';
import { disk } from '../../src/node/disk.ts';
import { isUntouched } from '../../src/workspace/files.ts';
import { releasedFiles } from './support.ts';

const released = releasedFiles('starters');

test.each(steps.filter(({ files }) => released.has(files.exercise)))(
  'the released starter of $id is still untouched, until a student writes in it',
  (step) => {
    const text = String(released.get(step.files.exercise));
    expect(isUntouched(disk, step, text)).toBe(true);
    expect(isUntouched(disk, step, text.replaceAll('\n', '\r\n'))).toBe(true);
    expect(isUntouched(disk, step, `${text}// My plan.\n`)).toBe(false);
    expect(isUntouched(disk, step, text.replace('\n', ' My plan.\n'))).toBe(false);
    expect(isUntouched(disk, step, `${text}let count = 0;\n`)).toBe(false);
  },
);
