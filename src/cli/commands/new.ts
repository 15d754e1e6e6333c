import { existsSync } from 'node:fs';
import { writeNewFiles } from '../../../bin/write-new-files.js';
import { newStep, trackNamed } from '../../authoring/new-step.ts';
import { whyNotFlag } from '../../course/flag-names.ts';
import { InputError, quote } from '../../base/input-error.ts';
import { steps } from '../../course/catalogue.ts';
import { defaultTrack } from '../../course/tracks.ts';
import { disk } from '../../node/disk.ts';
import { inProject, ROOT } from '../../node/project.ts';
import { readSettings } from '../../workspace/files.ts';

export async function run(words: string[]): Promise<number> {
  if (words.length < 2) {
    throw new InputError(
      `Name a track and a flag, like this: npm run new -- ${defaultTrack.name} golden-apple`,
    );
  }
  const track = trackNamed(words[0]);
  const flag = words.slice(1).join(' ');
  const settings = readSettings(disk);
  const refusal = whyNotFlag(flag, Object.keys(settings.presets));
  if (refusal) throw new InputError(`A step cannot be called ${quote(flag)}. ${refusal}`);

  const { id, parts } = newStep(track, flag);
  const inTheWay = parts.find(({ file }) => existsSync(inProject(file)));
  if (inTheWay) {
    throw new InputError(`${inTheWay.file} is there already. Nothing was changed. Move it first.`);
  }
  await writeNewFiles(ROOT, new Map(parts.map(({ file, text }) => [file, text])));

  const width = Math.max(...parts.map(({ file }) => file.length));
  const rows = parts.map(({ file, purpose }) => `  ${file.padEnd(width)}  ${purpose}`);
  console.log(`${id} ${flag} is made, with a small working rule for you to replace:

${rows.join('\n')}

Fill them in (docs/writing-a-step.md shows how), then:

  npm run starters -- ${id}
  npm run test:solutions -- ${id}
  npm run test:fairness -- ${id}`);
  if (settings.steps.length < steps.length) {
    console.log(`Your workshop.json chooses the steps: add "${id}" to its "steps" or "lessons".`);
  }
  return 0;
}
