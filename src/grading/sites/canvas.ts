import { quote } from '../../base/input-error.ts';
import { numberIn } from '../sheets/numbers.ts';
import { placeOf, tidied, type SheetRow } from '../sheets/sheet.ts';
import { idKey, isSameName, personKey, wordsOf } from '../who/names.ts';
import { cellsOf, columnsLike, type Column, type Sender, type Site } from './site.ts';

const REST = String.raw`(?<file>\d+)_(?<original>.+)|(?:text|link)\.html`;
const NAMES = [
  String.raw`(?<late>LATE_)?anon_(?<id>[A-Za-z\d]{4,8})`,
  // Canvas writes the name in small letters, without its spaces. Older versions kept more of it.
  String.raw`(?<name>[^\s.A-Z]*?|[^_]+)_(?<late>LATE_)?(?<id>0|[1-9]\d*)`,
].map((start) => new RegExp(`^(?<start>${start})_(?:${REST})$`));

/** `2026_10_05` and `5_10_2026` have the shape of two ids and a file's name. */
const DATE = /^(20\d\d_\d\d?_\d\d?|\d\d?_\d\d?_(20)?\d\d)(?![\d-])/;
/** With this many other students, a download is Canvas's beyond chance. */
const ENOUGH_OTHERS = 3;

const ASSIGNMENT = /^(?<title>.+) \(\d+\)$/s;
/** Canvas's import drops every column whose header holds one of these. */
const SUM = /(Current|Final) (Score|Points|Grade)|Override (Score|Grade)/;
const WHO = [
  'student',
  'lastname',
  'firstname',
  'id',
  'sis user id',
  'sis login id',
  'integration id',
  'root account',
  'section',
];

/** Canvas shows a returned file under the name of the upload, so it must be of the upload's kind. */
function feedbackFor(start: string, original: string): Sender['feedback'] {
  const ending = /\.\w+$/.exec(original)?.[0].toLowerCase() ?? '';
  const name = `${start}_feedback${ending}`;
  if (ending === '.zip') return { name, form: 'zip' };
  if (/^\.html?$/.test(ending)) return { name, form: 'page' };
  return /^\.(ts|js|txt)$/.test(ending) ? { name, form: 'text' } : undefined;
}

function senderOf(fileName: string): Sender | undefined {
  const found = NAMES.map((it) => it.exec(fileName)?.groups).find(Boolean);
  if (!found) return undefined;
  const { start, name, late, id, file, original } = found;
  if (DATE.test(`${id}_${file}_${original}`)) return undefined;
  return {
    site: 'Canvas',
    stem: `${name ?? 'anon'}_${id}`,
    id,
    name,
    label: `${name ?? 'anon'}_${id}`,
    isLate: Boolean(late),
    order: Number(file),
    isNoWork: !file,
    original,
    feedback: file ? feedbackFor(`${start}_${file}`, original) : undefined,
  };
}

/** `cs_101_1_ada.zip` and `cs_101_2_bo.zip` have Canvas's shape by chance, and are two students. */
const review: Site['review'] = (sent, { people }) => {
  const senders = sent.filter(({ isFolder }) => !isFolder).map(({ sender }) => sender);
  const isConfirmed = ({ id, name = '' }: Sender): boolean =>
    people.some((it) => idKey(it.id) === idKey(id) && isSameName(wordsOf(name), wordsOf(it.name)));
  // In Canvas, an id has one name, and a file has one owner.
  const clashes = (one: Sender, other: Sender): boolean =>
    one.id === other.id ? one.name !== other.name : one.order === other.order;
  const possible = senders.filter((one) => !senders.some((other) => clashes(one, other)));
  const isWholeClass = new Set(possible.map(({ name, id }) => name ?? id)).size > ENOUGH_OTHERS;
  const hasRivalZips = ({ label }: Sender): boolean => {
    const zips = senders.filter((it) => it.label === label && it.feedback?.form === 'zip');
    return new Set(zips.map((it) => personKey(it.original ?? '').replace(/-\d+$/, ''))).size > 1;
  };
  const isReal = (it: Sender): boolean =>
    (possible.includes(it) && (isWholeClass || !hasRivalZips(it))) || isConfirmed(it);
  // Canvas makes no folders.
  return sent.map(({ sender, isFolder }) => (!isFolder && isReal(sender) ? sender : undefined));
};

function refusalOf({ at, title, points = '' }: Column, students: SheetRow[]): string | undefined {
  const sum = SUM.exec(title)?.[0];
  if (sum)
    return `Canvas ignores a column whose title holds "${sum}". Rename ${quote(title)} in Canvas, and export again.`;
  // EX is excused, and N/A is a student who was not set the assignment.
  const marks = students
    .map(({ cells }) => cells[at] ?? '')
    .filter((it) => !/^\s*(ex|n\/a)\s*$/i.test(it));
  const word = [...marks, points].find(
    (it) => it.trim() && numberIn(it.replace(/^-/, '')) === undefined,
  );
  return (
    word &&
    `The column ${quote(title)} holds ${quote(word.trim())}, so it is not marked in points, and Canvas may drop points that are put there. Set the assignment to display its grade as points, and export again.`
  );
}

export const canvas: Site = {
  name: 'Canvas',
  senderOf,
  review,
  sharesIds: true,
  isHeader: (cells) =>
    placeOf(cells, 'id') >= 0 &&
    ['student', 'lastname'].some((it) => placeOf(cells, it) >= 0) &&
    columnsLike(cells, ASSIGNMENT).length > 0,
  read(sheet) {
    const possible = sheet.rows.find(({ cells }) =>
      cells.some((it) => tidied(it) === 'points possible'),
    );
    const people = sheet.rows.flatMap((row) => {
      const [id] = cellsOf(sheet, row, 'id');
      const name = cellsOf(sheet, row, 'student', 'firstname', 'lastname').join(' ');
      const logins = cellsOf(sheet, row, 'sis login id', 'sis user id');
      return id && row !== possible ? [{ ...row, id, name, logins }] : [];
    });
    const columns = columnsLike(sheet.header, ASSIGNMENT)
      .map((it) => ({ ...it, points: possible?.cells[it.at]?.trim() }))
      // A sum for a grading period that is named by its year looks like an assignment.
      .filter(
        ({ title, points }) => tidied(points) !== '(read only)' && (points || !SUM.test(title)),
      )
      .map((it) => ({ ...it, refusal: refusalOf(it, people) }));
    return { columns, people };
  },
  upload: {
    delimiters: [',', ';'],
    // Canvas takes any cell that differs from today's mark as a change, in whatever column.
    keptColumns: (header) => header.flatMap((it, at) => (WHO.includes(tidied(it)) ? at : [])),
  },
};
