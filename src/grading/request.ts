// What the teacher's words ask for: steps, a column of the gradebook, and an assignment in Teams.
import { InputError, quote } from '../base/input-error.ts';
import { allNamed, noSuchStep } from '../course/step-names.ts';
import { findGraded, type Graded } from './marking/rubric.ts';
import { tidied } from './sheets/sheet.ts';
import { pointsOf } from './sites/gradebook.ts';
import type { Gradebook } from './sites/site.ts';
import type { Target } from './sites/upload.ts';

export interface Request {
  /** Empty for the whole course. */
  steps: Graded[];
  target?: Target;
  assignment?: string;
}

/** The teacher must choose. Each of `choices` is a word to grade again with. */
export class ChoiceNeeded extends InputError {
  readonly why: string;
  readonly choices: string[];

  constructor(why: string, choices: string[]) {
    const lines = choices.map((it) => `\n  "${it}"`).join('');
    super(`${why} Add one of these titles to the command, with its quotes:${lines}`);
    this.why = why;
    this.choices = choices;
  }
}

/**
 * The choices that some of the words name, or else all of them, and the words that are left. A
 * title that was typed without quotes arrives as several words, so the longest run is tried first.
 */
function choose<Choice>(
  words: string[],
  choices: Choice[],
  titlesOf: (choice: Choice) => string[],
): { found: Choice[]; rest: string[] } {
  const runs = words.flatMap((_, from) =>
    words.slice(from).map((__, at) => {
      const title = words.slice(from, from + at + 1).join(' ');
      return { from, length: at + 1, title, isStep: Boolean(findGraded(title)) };
    }),
  );
  // A step's name is a title only when one is needed, and no other word will do.
  const tried = runs
    .filter(({ isStep }) => choices.length > 1 || !isStep)
    .sort((a, b) => Number(a.isStep) - Number(b.isStep) || b.length - a.length || b.from - a.from);
  for (const { from, length, title } of tried) {
    const found = choices.filter((it) => titlesOf(it).map(tidied).includes(tidied(title)));
    if (found.length > 0) return { found, rest: words.toSpliced(from, length) };
  }
  return { found: choices, rest: words };
}

function askForColumn({ sheet, columns }: Gradebook, why: string): ChoiceNeeded {
  const isTwice = (title: string): boolean => columns.filter((it) => it.title === title).length > 1;
  return new ChoiceNeeded(
    why,
    columns.map(({ title, at }) => (isTwice(title) ? sheet.header[at] : title)),
  );
}

function stepsIn(words: string[], book?: Gradebook): Graded[] {
  try {
    return allNamed(
      words.filter((it) => it.toLowerCase() !== 'all'),
      findGraded,
    );
  } catch (error) {
    if (!book || !(error instanceof InputError)) throw error;
    const odd = words.find((it) => !findGraded(it)) ?? '';
    const isStepLike = /^[a-z]+\d+$/i.test(odd);
    throw askForColumn(
      book,
      isStepLike
        ? noSuchStep(odd)
        : `${quote(odd)} is not a step, nor a column of ${book.sheet.name}.`,
    );
  }
}

/** `assignments` are those of a Teams download. */
export function readRequest(
  words: string[],
  book?: Gradebook,
  assignments: string[] = [],
): Request {
  const teams = choose(words, assignments, (title) => [title]);
  if (teams.found.length > 1)
    throw new ChoiceNeeded(
      `This download from Teams has ${assignments.length} assignments.`,
      assignments,
    );
  const [assignment] = teams.found;
  const { found, rest } = choose(teams.rest, book?.columns ?? [], ({ title, at }) => [
    title,
    book?.sheet.header[at] ?? '',
  ]);
  const steps = stepsIn(rest, book);
  const given = steps.find(({ work }) => work?.feature.given);
  if (given) throw new InputError(`${given.id} comes finished, and is not graded.`);
  if (!book) return { steps, assignment };
  const [column, other] = found;
  if (other)
    throw askForColumn(
      book,
      `${book.sheet.name} has ${found.length} columns that could take the marks.`,
    );
  if (column.refusal) throw new InputError(`${book.sheet.name}: ${column.refusal}`);
  return { steps, assignment, target: { book, column, outOf: pointsOf(book, column) } };
}
