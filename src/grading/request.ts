// What the words after `npm run grade --` ask for.
import { InputError, quote } from '../base/input-error.ts';
import { allNamed, noSuchStep } from '../course/step-names.ts';
import { findGraded, type Graded } from './marking/rubric.ts';
import { columnsTitled, type Column, type Gradebook } from './sites/gradebook.ts';

export const isSheetName = (word: string): boolean => /\.(csv|tsv|txt|xlsx?)"?$/i.test(word);

export interface Request {
  /** Empty for the whole course. */
  steps: Graded[];
  column?: Column;
}

function askForTitle({ sheet, columns }: Gradebook, why: string): InputError {
  const isTwice = (title: string): boolean => columns.filter((it) => it.title === title).length > 1;
  const titles = columns.map(
    ({ title, at }) => `\n  "${isTwice(title) ? sheet.header[at] : title}"`,
  );
  return new InputError(
    `${why} Add one of these titles to the command, with its quotes:${titles.join('')}`,
  );
}

/** A title that was typed without quotes arrives as several words, so the longest run is tried first. */
function titleIn(
  words: string[],
  book: Gradebook,
): { found: Column[]; rest: string[] } | undefined {
  const runs = words.flatMap((_, from) =>
    words.slice(from).map((__, at) => ({ from, length: at + 1 })),
  );
  const isStep = ({ from, length }: (typeof runs)[number]): boolean =>
    Boolean(findGraded(words.slice(from, from + length).join(' ')));
  // A step's name is a title only when one is needed, and no other word will do.
  const tried = runs
    .filter((it) => book.columns.length > 1 || !isStep(it))
    .sort(
      (a, b) => Number(isStep(a)) - Number(isStep(b)) || b.length - a.length || b.from - a.from,
    );
  for (const { from, length } of tried) {
    const found = columnsTitled(book, words.slice(from, from + length).join(' '));
    if (found.length > 0) return { found, rest: words.toSpliced(from, length) };
  }
  return undefined;
}

export function readRequest(words: string[], book: Gradebook | undefined): Request {
  const { found = book?.columns ?? [], rest = words } = (book && titleIn(words, book)) ?? {};
  let steps: Graded[];
  try {
    steps = allNamed(
      rest.filter((it) => it.toLowerCase() !== 'all'),
      findGraded,
    );
  } catch (error) {
    const odd = rest.find((it) => !findGraded(it)) ?? '';
    if (!book || !(error instanceof InputError)) throw error;
    const isStepLike = /^[a-z]+\d+$/i.test(odd);
    throw askForTitle(
      book,
      isStepLike
        ? noSuchStep(odd)
        : `${quote(odd)} is not a step, nor a column of ${book.sheet.name}.`,
    );
  }
  const given = steps.find(({ work }) => work?.feature.given);
  if (given) throw new InputError(`${given.id} comes finished, and is not graded.`);
  if (book && found.length > 1)
    throw askForTitle(
      book,
      `${book.sheet.name} has ${found.length} columns that could take the marks.`,
    );
  return { steps, column: found[0] };
}
