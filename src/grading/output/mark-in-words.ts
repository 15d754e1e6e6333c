import { plural } from '../../base/text.ts';
import { sideBySide } from '../../kit/failure.ts';
import type { Student } from '../intake/student.ts';
import { fixFirst } from '../marking/fix-first.ts';
import { OUTCOMES, type Mark } from '../marking/mark.ts';
import { sum } from '../marking/rubric.ts';
import type { Whole } from './feedback-page.tsx';

const MOST_FILES_NAMED = 3;

export const sentBy = ({ entries }: Student): string =>
  entries
    .slice(0, MOST_FILES_NAMED)
    .map(({ name }) => name)
    .join(', ');

/** For a student whose hand-in holds no work. */
export const noWorkWords = (student: Student): string =>
  `You sent ${sentBy(student)}, and no work to mark was found there. In the workshop, choose "Save or hand in", and send the zip that it gives.`;

/** One mark's feedback, for where a page cannot be shown. */
export function inWords(mark: Mark): string {
  const { step, outcome, problem, summary, cause = summary, tests, inventions } = mark;
  if (inventions) {
    const each = inventions.map(
      (it) => `${it.flag}\n${inWords({ step, outcome, points: 0, worth: 0, ...it })}`,
    );
    return ['Your instructor marks these.', ...each].join('\n\n');
  }
  if (mark.ifRepaired !== undefined)
    return `${problem}\nWith that one repair, this file would earn ${mark.ifRepaired} of ${mark.worth}.`;
  if (tests.length === 0)
    return problem ?? `${step.work?.files.exercise ?? step.title}: ${OUTCOMES[outcome]}.`;
  const lines = tests.map(({ name, failure, isFree }) => {
    if (!failure) return `✓ ${name}${isFree ? ' (no points: it passes with no work)' : ''}`;
    const boards = failure.pictures ? `\n${sideBySide(failure.pictures)}\n\n` : '';
    return `✗ ${name}\n${`${boards}${failure.message}`.replaceAll(/^(?=.)/gm, '  ')}`;
  });
  return [...(cause ? [cause, ''] : []), ...lines, ...(mark.findings ?? [])].join('\n');
}

/** A student's whole feedback. It is returned under the name of a .ts file, so each line is a comment. */
export function feedbackText(
  { courseTitle, total, notes, byHand, hasNoWork }: Whole,
  marks: Mark[],
): string {
  const fromInstructor = ({ earned, comment }: Mark['byHand'] = {}): string[] => [
    ...(earned === undefined ? [] : [`This mark was given by hand. The tests gave ${earned}.`]),
    ...(comment ? [`From your instructor: ${comment}`] : []),
  ];
  const first = hasNoWork ? [] : fixFirst(marks).map(({ step }) => step.id);
  const lines = [
    `${courseTitle} feedback: ${total} of ${plural(sum(marks.map(({ worth }) => worth)), 'point')}.`,
    ...fromInstructor(byHand),
    ...notes,
    ...(first.length > 0 ? [`Fix first: ${first.join(', ')}.`] : []),
    ...marks.flatMap((mark) => [
      '',
      `${mark.step.id} ${mark.step.title}: ${mark.points} ${mark.worth > 0 ? `of ${mark.worth}` : 'as a bonus'}`,
      ...fromInstructor(mark.byHand),
      ...(mark.outcome === 'passed' ? [] : [inWords(mark)]),
    ]),
  ];
  return `${lines.join('\n').replaceAll(/^/gm, '// ')}\n`;
}
