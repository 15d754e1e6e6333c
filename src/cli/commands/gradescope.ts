import { existsSync, openAsBlob } from 'node:fs';
import { InputError } from '../../base/input-error.ts';
import { plural } from '../../base/text.ts';
import { gradescopeResults, packAutograder } from '../../grading/node/gradescope.ts';
import { createRubric } from '../../grading/marking/rubric.ts';
import { disk } from '../../node/disk.ts';
import { inProject } from '../../node/project.ts';
import { writeWhole } from '../../node/write-whole.ts';
import { readSettings } from '../../workspace/files.ts';
import { zipHolds } from '../../workspace/zip.ts';
import { typedPath } from '../words.ts';

export async function run(words: string[]): Promise<number> {
  if (words[0] === 'mark' && words.length === 3) return mark(words[1], words[2]);
  if (words.length > 1 || (words.length === 1 && !/\.zip$/i.test(words[0]))) {
    throw new InputError('Use: npm run gradescope, or npm run gradescope -- FILE.zip');
  }
  const zip = words.length === 1 ? typedPath(words[0]) : inProject('autograder.zip');
  if (existsSync(zip) && !(await zipHolds(await openAsBlob(zip), 'run_autograder'))) {
    throw new InputError(`${zip} is in the way, and is not an autograder. Nothing was changed.`);
  }
  const rubric = createRubric(readSettings(disk));
  writeWhole(zip, await packAutograder(rubric));
  console.log(
    `Wrote ${zip}\n\n` +
      `It grades ${plural(rubric.steps.length, 'step')}. In Gradescope, make a programming ` +
      `assignment worth ${plural(rubric.total, 'point')}, and upload it as the autograder.\n` +
      'It holds the solutions, so keep it from students. More in docs/grading.md.',
  );
  return 0;
}

/** What `run_autograder` calls. */
async function mark(submission: string, results: string): Promise<number> {
  const rubric = createRubric(readSettings(disk));
  const graded = await gradescopeResults(typedPath(submission), rubric);
  writeWhole(typedPath(results), `${JSON.stringify(graded, null, 2)}\n`);
  return 0;
}
