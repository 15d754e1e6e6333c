import { existsSync, readFileSync } from 'node:fs';
import { projectFiles } from '../../../bin/project-files.js';
import { InputError } from '../../base/input-error.ts';
import { disk } from '../../node/disk.ts';
import { inProject, readText, ROOT } from '../../node/project.ts';
import { packZip } from '../../workspace/zip.ts';
import { readSubmission } from '../intake/submission.ts';
import { remembering } from '../cache.ts';
import { inWords } from '../output/mark-in-words.ts';
import { remembered } from './cache.ts';
import { entryAt } from './disk-entries.ts';
import { createMarker, isWorthShowing } from '../marking/marks.ts';
import { stepOf, stepsIn, sum, type Rubric } from '../marking/rubric.ts';
import { graders } from './grader.ts';
import { materialsOnDisk } from './materials.ts';

const SCRIPTS = ['setup.sh', 'run_autograder'];
const NEEDED = /^((bin|src|features|solutions|starters)\/|(package(-lock)?|workshop)\.json$)/;

/** The grader, the tests and the two scripts that Gradescope looks for at the top. */
export function packAutograder({ steps }: Rubric): Promise<Uint8Array> {
  const tests = steps.flatMap((step) => stepOf(step)?.files.test ?? []);
  const missing = tests.find((file) => !existsSync(inProject(file)));
  if (missing) throw new InputError(`${missing} is missing, so its step could not be graded.`);
  const isTestSupport = (file: string): boolean =>
    /^tests\/(hidden|fairness\/answers)\//.test(file) ||
    steps.some(({ work }) => work && file.startsWith(`tests/${work.track.name}/`));
  const files = projectFiles(ROOT)
    .filter((it) => NEEDED.test(it) || isTestSupport(it))
    .map((file) => [file, readFileSync(inProject(file))] as const);
  // As text, because bash cannot run a script that Windows has given its own line ends.
  const scripts = SCRIPTS.map(
    (name) => [name, readText(`src/grading/node/autograder/${name}`)] as const,
  );
  return packZip([...files, ...scripts], SCRIPTS);
}

/** Grades one submission, as Gradescope's results.json. Nothing in it is rendered as HTML. */
export async function gradescopeResults(folder: string, rubric: Rubric): Promise<object> {
  const submission = await readSubmission(disk, [entryAt(folder)], stepsIn(rubric));
  const { runners, warnings } = graders(1);
  const runner = remembering(runners[0], remembered);
  const marker = createMarker(rubric, materialsOnDisk);
  const marks = await marker.mark(submission, runner).finally(() => runner.close());
  // Gradescope shows what is printed to the instructor alone.
  for (const line of [...warnings, ...marker.warnings]) console.error(line);
  const score = sum(marks.map((mark) => mark.points));
  return {
    score,
    execution_time: Math.ceil(process.uptime()),
    output: [`${score} of ${rubric.total} points.`, ...submission.notes].join('\n'),
    output_format: 'text',
    test_output_format: 'text',
    test_name_format: 'text',
    extra_data: { version: 1 },
    tests: marks
      .filter((mark) => isWorthShowing(mark, rubric))
      .map((mark) => ({
        name: `${mark.step.id} ${mark.step.label}`,
        name_format: 'text',
        score: mark.points,
        max_score: mark.worth,
        // Work that waits for the instructor has neither passed nor failed.
        ...(mark.outcome !== 'unmarked' && {
          status: mark.outcome === 'passed' ? 'passed' : 'failed',
        }),
        output: inWords(mark),
        output_format: 'text',
      })),
  };
}
