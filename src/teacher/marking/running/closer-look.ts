// Runs one student's files again, for what marking does not keep: values, questions and a game to play.
import type { Runner } from '../../../checker/runner.ts';
import type { Verdict } from '../../../checker/verdict.ts';
import type { Step } from '../../../course/work.ts';
import type { Submission } from '../../../grading/intake/submission.ts';
import { CRASH, type Mark } from '../../../grading/marking/mark.ts';
import { stepOf } from '../../../grading/marking/rubric.ts';
import { questionsOnTests, type Question } from '../../../sandbox/trace/questions.ts';
import type { Trace } from '../../../sandbox/trace/types.ts';
import { ownGamePage } from '../../../workspace/built-page.ts';
import { checkExercise } from '../../../workspace/files.ts';
import { catalogueIn, workOfFile } from '../../../workspace/kinds.ts';
import { copy } from '../../copy.ts';
import { storeOf } from '../../store-of.ts';
import { handout } from '../../students-pages.ts';
import { settings } from '../course-of-class.ts';
import { aloud, type Aloud } from './aloud.ts';
import { createChecker } from './checkers.ts';

const QUESTIONS = 3;
/** A teacher has come to play, so the board gets the room of the menus and the flags. */
const ONLY_THE_BOARD = `<style>
  .site :is(.top-bar, .flags, .transport) { display: none; }
  .frame.site > main { display: block; padding: 0; }
  .frame.site .arena { height: 100dvh; }
</style>`;

let checker: Runner | undefined;
const runner = (): Runner => (checker ??= createChecker());

/** The step and the text of a file that the tests were able to try. */
export function triedFile({
  step: graded,
  work,
  tests,
  problem,
}: Mark): { step: Step; text: string } | undefined {
  const step = stepOf(graded);
  const isTried = tests.length > 0 && problem !== CRASH;
  return step && isTried && work && 'text' in work ? { step, text: work.text } : undefined;
}

async function verdictFor(mark: Mark): Promise<Verdict | undefined> {
  const file = triedFile(mark);
  return (
    file &&
    runner()
      .check(file.step, { text: file.text })
      .catch(() => undefined)
  );
}

export async function traceOf(mark: Mark, test: number): Promise<Trace | undefined> {
  const verdict = await verdictFor(mark);
  return verdict && runner().trace(verdict, test);
}

export interface AskedAloud extends Question, Aloud {
  step: Step;
}

/** Three questions, each on another step if there are enough, and beginning with the first of `marks`. */
export async function questionsToAsk(marks: Mark[]): Promise<AskedAloud[]> {
  const bySteps: AskedAloud[][] = [];
  for (const mark of marks) {
    const verdict = bySteps.length < QUESTIONS && (await verdictFor(mark));
    if (!verdict) continue;
    const found = await questionsOnTests(verdict.tests.length, (test) =>
      runner().trace(verdict, test),
    );
    if (found.length > 0)
      bySteps.push(
        found
          .map((it) => ({ ...it, ...aloud(it), step: stepOf(mark.step) as Step }))
          .sort((a, b) => Number(a.lacksValue) - Number(b.lacksValue)),
      );
  }
  const chosen: AskedAloud[] = [];
  for (let turn = 0; turn < QUESTIONS * bySteps.length && chosen.length < QUESTIONS; turn++) {
    const fresh = bySteps[turn % bySteps.length].filter(
      (it) =>
        !chosen.some(
          ({ asks, code, values }) =>
            asks === it.asks && code === it.code && values.join() === it.values.join(),
        ),
    );
    const next = fresh.find((it) => !chosen.some(({ asks }) => asks === it.asks)) ?? fresh[0];
    if (next) chosen.push(next);
  }
  return chosen;
}

/** The game with each of a student's steps that passes, their own features, and the step of `open` even if it fails. */
export async function gameOf(
  { work, extraFiles }: Submission,
  marks: Mark[],
  open?: Mark,
): Promise<string> {
  const verdicts: Verdict[] = [];
  for (const mark of marks.filter((it) => it.outcome === 'passed' || it === open)) {
    const verdict = await verdictFor(mark);
    if (verdict) verdicts.push({ ...verdict, status: 'passed' });
  }
  const extras = extraFiles.flatMap((file) => {
    const sent = work.get(workOfFile(file)?.id ?? '');
    return sent && 'text' in sent ? [[file, sent.text] as const] : [];
  });
  const theirs = storeOf({ ...copy.files, ...Object.fromEntries(extras) });
  const catalogue = catalogueIn(theirs);
  for (const invention of catalogue.playable.filter(({ holds }) => holds === 'feature')) {
    const verdict = await checkExercise(theirs, runner(), invention).catch(() => undefined);
    if (verdict) verdicts.push(verdict);
  }
  const { game, play } = handout().blocks;
  const page = ownGamePage(game, play, settings.value, catalogue, verdicts);
  return page.replace('</head>', `${ONLY_THE_BOARD}</head>`);
}
