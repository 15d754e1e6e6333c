// Writes a class's feedback pages. Starting TypeScript costs far more than one more file does, so
// a page that needs its advice waits until there is a batch.
import { adviceOn } from '../../checker/advice.ts';
import type { TypeProblem } from '../../checker/type-advice.ts';
import type { Step } from '../../course/work.ts';
import { fixFirst } from '../marking/fix-first.ts';
import type { Mark } from '../marking/mark.ts';
import type { Materials } from '../marking/materials.ts';
import { stepOf } from '../marking/rubric.ts';
import { feedbackPage, type Whole } from './feedback-page.tsx';

const STUDENTS_IN_A_BATCH = 40;
/** TypeScript's numbers for "give this a type", which is never why a test fails. */
const ASKS_FOR_A_TYPE = [7005, 7006, 7023, 7034];

export interface FeedbackWriter {
  /** `save` gets the student's page, at the latest during `finish`. */
  write(whole: Whole, marks: Mark[], save: (page: string) => void): Promise<void>;
  finish(): Promise<void>;
}

export const EMPTY_PAGES: FeedbackWriter = {
  write: async (_whole, _marks, save) => save(''),
  async finish() {},
};

/** A file to ask TypeScript about. */
interface Question {
  mark: Mark;
  work: Step;
  text: string;
  problems?: TypeProblem[];
}

/** The things to fix first that fail a test for no reason that has been named. */
function questionsAbout(marks: Mark[]): Question[] {
  return fixFirst(marks).flatMap((mark) => {
    const work = stepOf(mark.step);
    const fault = mark.tests.find((test) => test.failure)?.failure?.fault;
    const isNamed =
      Boolean(mark.cause ?? mark.remarks?.[0]) ||
      fault?.from !== undefined ||
      fault?.kind === 'todo';
    if (mark.outcome !== 'failed' || isNamed) return [];
    return work && mark.work && 'text' in mark.work ? { mark, work, text: mark.work.text } : [];
  });
}

function withRemarks({ mark, problems = [] }: Question): Mark {
  const tests = mark.tests.map((test) => ({ ...test, log: [] }));
  const helpful = problems.filter(({ code }) => !ASKS_FOR_A_TYPE.includes(code));
  const { remarks } = adviceOn(
    { step: mark.step.id, status: 'failed', tests },
    { functions: [] },
    helpful,
  );
  return { ...mark, remarks };
}

export function createFeedbackWriter({ store, cache, typeProblems }: Materials): FeedbackWriter {
  const waiting: { questions: Question[]; savePage(): void }[] = [];
  const keyOf = ({ work, text }: Question): unknown[] => ['types', work.id, text];
  const lookUp = (question: Question): Promise<TypeProblem[] | undefined> =>
    cache<TypeProblem[] | undefined>(
      keyOf(question),
      async () => undefined,
      () => false,
    );

  async function finish(): Promise<void> {
    const batch = waiting.splice(0);
    const questions = batch.flatMap((it) => it.questions);
    if (!typeProblems || questions.length === 0) return;
    // The advice is only an aid, so a page is written without it if TypeScript cannot run.
    const found = await typeProblems(questions.map(({ work, text }) => ({ work, text }))).catch(
      () => [],
    );
    for (const [at, problems] of found.entries())
      questions[at].problems = await cache(keyOf(questions[at]), async () => problems);
    for (const student of batch) student.savePage();
  }

  async function write(whole: Whole, marks: Mark[], save: (page: string) => void): Promise<void> {
    const all = typeProblems ? questionsAbout(marks) : [];
    function savePage(): void {
      const advised = new Map(all.map((it) => [it.mark, withRemarks(it)]));
      save(
        feedbackPage(
          store,
          whole,
          marks.map((mark) => advised.get(mark) ?? mark),
        ),
      );
    }
    for (const question of all) question.problems = await lookUp(question);
    const questions = all.filter(({ problems }) => !problems);
    if (questions.length === 0) return savePage();
    waiting.push({ questions, savePage });
    if (waiting.length >= STUDENTS_IN_A_BATCH) await finish();
  }

  return { write, finish };
}
