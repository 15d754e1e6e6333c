import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { InputError } from '../../base/input-error.ts';
import { plural } from '../../base/text.ts';
import { steps } from '../../course/catalogue.ts';
import { tracks } from '../../course/tracks.ts';
import { fileNameFor } from '../../grading/file-name.ts';
import { isUntouched } from '../../grading/starters.ts';
import { zipHolds } from '../../grading/zip.ts';
import { inProject, readExercise } from '../../node/project.ts';
import { LONGEST_NAME, MANIFEST, packHandin } from '../../workspace/handin.ts';

export function run(words: string[]): number {
  const typed = words.join(' ').normalize('NFC').replaceAll(/\s+/g, ' ').trim();
  const name = typed.replace(/\.zip$/i, '');
  if (!/[\p{L}\p{N}]/u.test(fileNameFor(name)) || name.startsWith('-')) {
    throw new InputError('Give your name, like this: npm run handin -- Your Name');
  }
  if (name.length > LONGEST_NAME) {
    throw new InputError(`That name is over the limit of ${LONGEST_NAME} letters.`);
  }
  const zip = inProject(`${fileNameFor(name)}.zip`);
  const isAgain = existsSync(zip);
  if (isAgain && !zipHolds(zip, MANIFEST)) {
    throw new InputError(`${zip} is in the way, and is not a hand-in. Move it, then try again.`);
  }

  const files: string[] = [];
  const started: string[] = [];
  const leftOut = strayFiles().map((file) => `${file}: No step has a file with this name.`);
  for (const step of steps) {
    const source = readExercise(step);
    if ('problem' in source) {
      leftOut.push(`${step.files.exercise}: ${source.problem}`);
      continue;
    }
    files.push(step.files.exercise);
    if (!step.feature.given && !isUntouched(step, source.text)) started.push(step.id);
  }
  if (files.length === 0) throw new InputError('There is nothing in exercises/ to hand in.');
  writeFileSync(zip, packHandin(name, files));

  console.log(
    started.length > 0
      ? `The hand-in holds your work on ${plural(started.length, 'step')}: ${started.join(', ')}.`
      : 'Warning: no step is started in this hand-in. Have you saved your files?',
  );
  if (leftOut.length > 0) console.log(`\nLeft out:\n  ${leftOut.join('\n  ')}`);
  console.log(`\nSend this file to your instructor:\n  ${zip}\n`);
  if (isAgain) console.log('It replaces the one that you made before.');
  console.log('To see which steps pass: npm test -- all');
  return 0;
}

/** A copy such as `07-wraparound (1).ts` may be where the work really is. */
function strayFiles(): string[] {
  return ['exercises', ...tracks.map(({ name }) => `exercises/${name}`)]
    .filter((folder) => existsSync(inProject(folder)))
    .flatMap((folder) => readdirSync(inProject(folder)).map((name) => `${folder}/${name}`))
    .filter((file) => /\/[^./][^/]*\.(ts|js|txt)$/i.test(file))
    .filter((file) => !steps.some((step) => step.files.exercise === file));
}
