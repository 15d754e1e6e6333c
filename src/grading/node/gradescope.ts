import { existsSync, readFileSync } from 'node:fs';
import { projectFiles } from '../../../bin/project-files.js';
import { InputError } from '../../base/input-error.ts';
import { sideBySide } from '../../kit/failure.ts';
import { inProject, readText, ROOT } from '../../node/project.ts';
import { packZip } from '../../workspace/zip.ts';
import { readSubmission } from '../intake/submission.ts';
import { OUTCOMES, type Mark } from '../marking/mark.ts';
import { createMarker, isWorthShowing } from '../marking/marks.ts';
import { stepOf, stepsIn, sum, type Rubric } from '../marking/rubric.ts';
import { startGraders } from './grader.ts';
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
  const submission = await readSubmission([folder], stepsIn(rubric));
  const { runners, warning } = await startGraders(1);
  const [runner] = runners;
  const marker = createMarker(rubric, materialsOnDisk);
  const marks = await marker.mark(submission, runner).finally(() => runner.close());
  // Gradescope shows what is printed to the instructor alone.
  for (const line of [warning, ...marker.warnings]) if (line) console.error(line);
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
        status: mark.outcome === 'passed' ? 'passed' : 'failed',
        output: inWords(mark),
        output_format: 'text',
      })),
  };
}

function inWords(mark: Mark): string {
  const { step, outcome, problem, summary, cause = summary, tests, inventions } = mark;
  if (inventions) {
    const each = inventions.map(
      (it) => `${it.flag}\n${inWords({ step, outcome, points: 0, worth: 0, ...it })}`,
    );
    return ['Your instructor marks these.', ...each].join('\n\n');
  }
  if (tests.length === 0)
    return problem ?? `${step.work?.files.exercise ?? step.title}: ${OUTCOMES[outcome]}.`;
  const lines = tests.map(({ name, failure, isFree }) => {
    if (!failure) return `✓ ${name}${isFree ? ' (no points: it passes with no work)' : ''}`;
    const boards = failure.pictures ? `\n${sideBySide(failure.pictures)}\n\n` : '';
    return `✗ ${name}\n${`${boards}${failure.message}`.replaceAll(/^(?=.)/gm, '  ')}`;
  });
  return [...(cause ? [cause, ''] : []), ...lines].join('\n');
}
