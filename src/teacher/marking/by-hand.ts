// Marks and comments by hand. They reach the grader as overrides.csv, exactly as the command's do.
import { InputError } from '../../base/input-error.ts';
import { plural } from '../../base/text.ts';
import { markedWorkText, readMarkedWork } from '../../grading/by-hand/marked-work.ts';
import { readOverrides, TOTAL, type Overrides } from '../../grading/by-hand/overrides.ts';
import { groupedBy } from '../../grading/intake/repeats.ts';
import { lastingName, type Student } from '../../grading/intake/student.ts';
import type { Plan } from '../../grading/plan.ts';
import { decodeSheet, type SheetText } from '../../grading/sheets/sheet.ts';
import type { HandMark } from './keeping/class-record.ts';
import { changeRecord, record } from './keeping/classes.ts';
import { marked, whenPlanned } from './running/marked.ts';
import { overridesCsv } from './running/teachers-files.ts';
import { ask, tell } from './telling.ts';

const MOST_OFFERED = 6;

const isSameCell = (a: HandMark, b: HandMark): boolean =>
  a.student === b.student && a.part === b.part;

function read(file: SheetText, { students, matching, worth, rubric }: Plan): Overrides {
  return readOverrides(file, {
    students,
    matching,
    worth: new Map([...worth, [TOTAL, rubric.total]]),
  });
}

/** The row that the grader uses. It may be under a name that the student's hand-in had earlier. */
export function handMarkOf(student: Student, part: string): HandMark {
  const blank = { student: lastingName(student), part };
  const { plan, byHand: planned = [] } = marked.value ?? {};
  const now = plan?.students.find(({ name }) => name === student.name);
  const number = now && plan?.overrides.of.get(now)?.get(part)?.number;
  // The header is row 1.
  const cell = (number && planned[number - 2]) || blank;
  return record.value?.byHand.find((it) => isSameCell(it, cell)) ?? blank;
}

function keep(rows: HandMark[]): Promise<void> {
  const filled = rows.filter(({ mark, comment }) => mark !== undefined || comment);
  return changeRecord(({ byHand }) => ({
    byHand: [...byHand.filter((old) => !rows.some((it) => isSameCell(it, old))), ...filled],
  }));
}

/** With neither a mark nor a comment, the row is removed. Throws for a row that the grader would refuse. */
export function giveByHand(row: HandMark): void {
  const plan = marked.value?.plan;
  try {
    if (plan)
      read(
        { name: '', text: overridesCsv([row]).slice(1).replaceAll('\r\n', '\n'), wantsMark: false },
        plan,
      );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      'A line of the comment looks like a row of marks. Join it to the line before.',
    );
  }
  void keep([row]);
}

/** Says that a mark is for the work and the steps as they are now. */
export function letStand(student: Student, part: string): Promise<void> {
  return changeRecord(({ markedWork }) => {
    const all = readMarkedWork(markedWork ? new TextEncoder().encode(markedWork) : undefined);
    delete all.get(lastingName(student))?.byHand[part];
    return { markedWork: markedWorkText(all) };
  });
}

/** The comments that were given to others: first those on this part, and then the commonest. */
export function commentsToUseAgain(own: HandMark): string[] {
  const others = record.value?.byHand.filter((it) => it.comment && !isSameCell(it, own)) ?? [];
  const isOnPart = (same: HandMark[]): number => Number(same.some(({ part }) => part === own.part));
  return groupedBy(others.toReversed(), ({ comment = '' }) => comment)
    .sort((a, b) => isOnPart(b) - isOnPart(a) || b.length - a.length)
    .map(([{ comment = '' }]) => comment)
    .filter((it) => !own.comment?.includes(it))
    .slice(0, MOST_OFFERED);
}

const [USE_FILES, KEEP_MINE] = ["Use the file's", 'Keep those that are here'];

export async function addOverrides(name: string, bytes: Uint8Array): Promise<void> {
  const plan = await whenPlanned();
  if (!plan) throw new InputError(`${name} was not used. Add the hand-ins first.`);
  const { of, notes } = read(await decodeSheet(name, bytes), plan);
  const rows = [...of].flatMap(([student, parts]) =>
    [...parts].map(([part, given]) => {
      const old = handMarkOf(student, part);
      const row = { ...old, mark: given.mark ?? old.mark, comment: given.comment ?? old.comment };
      const isClash =
        (old.mark ?? row.mark) !== row.mark || (old.comment ?? row.comment) !== row.comment;
      return { row, isClash };
    }),
  );
  const clashes = rows.filter(({ isClash }) => isClash).length;
  const words = `${name} would change ${plural(clashes, 'mark')} that you gave here.`;
  const choice =
    clashes > 0 ? await ask('Marks by hand differ', words, [USE_FILES, KEEP_MINE]) : USE_FILES;
  if (!choice) return tell(`${name} was not used.`);
  const used = rows.filter(({ isClash }) => choice === USE_FILES || !isClash).map(({ row }) => row);
  await keep(used);
  tell(
    [`${name} gave ${plural(used.length, 'mark')} by hand.`, ...notes].join(' '),
    notes.length > 0,
  );
}
