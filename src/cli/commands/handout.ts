import { whyNotIn } from '../../../bin/project-files.js';
import { writeNewFiles } from '../../../bin/write-new-files.js';
import { hintsKept } from '../../authoring/handout-pages.ts';
import { aboutLeaks, buildFrom, makeHandout } from '../../authoring/handout.ts';
import { InputError } from '../../base/input-error.ts';
import { plural } from '../../base/text.ts';
import { ANSWER_HINT } from '../../course/lesson.ts';
import { gradedSteps } from '../../course/settings.ts';
import { disk } from '../../node/disk.ts';
import { ROOT } from '../../node/project.ts';
import { workshopFile } from '../../server/pages.ts';
import { readSettings } from '../../workspace/files.ts';
import { courseNameLines } from '../report.ts';
import { typedPath } from '../words.ts';

export async function run(words: string[]): Promise<number> {
  if (words.length !== 1 || words[0].trim() === '' || words[0].startsWith('-')) {
    throw new InputError(
      'Name one folder, like this: npm run handout -- ../snake-course\n' +
        'Put a name that has spaces in "quotes".',
    );
  }
  const folder = typedPath(words[0]);
  const refusal = whyNotIn(folder, ROOT);
  if (refusal) throw new InputError(refusal);
  // Read first, so that a mistake in workshop.json stops here and not on thirty laptops.
  const settings = readSettings(disk);
  const course = gradedSteps(settings);
  const points = course.reduce((sum, step) => sum + settings.points[step.id], 0);

  const { files, leaks } = await makeHandout(settings);
  const { page, name } = await buildFrom(files, workshopFile);
  await writeNewFiles(folder, files.set('workshop.html', page));

  console.log(
    `The students' copy is in ${folder}\n` +
      `Its course has ${plural(course.length, 'step')}, worth ${plural(+points.toFixed(2), 'point')}.\n\n` +
      `It has fresh starters and ${hintsKept(settings.hints)}, but no model answers or git history.\n` +
      (settings.hints >= ANSWER_HINT
        ? `Hint ${ANSWER_HINT} shows nearly all of a step's answer.\n`
        : '') +
      'Its solutions are minified. That is not secret: a student can still work them out.\n\n' +
      'Students with only a browser need one file of it: workshop.html.\n' +
      'For those with Node, zip the folder and share it. They unzip it and type: npm start\n' +
      'A later handout can be unzipped over it, and keeps their work.\n\n' +
      courseNameLines(name, settings),
  );
  if (leaks.length > 0) console.error(aboutLeaks(leaks));
  return 0;
}
