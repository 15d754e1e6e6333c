import { placeOf } from '../sheets/sheet.ts';
import { idKey, wordsOf } from '../who/names.ts';
import { cellsOf, columnsLike, type Listed, type Sender, type Site } from './site.ts';

const NAME =
  /^(?<start>.+_[^_]+)_attempt_(?<date>\d{4}-\d\d-\d\d)(?<time>(?:-\d\d){2,3})?(?<receipt>\.txt)?(?:_(?<original>.+))?$/;
/** A column that Blackboard works out itself is "up to" its points, and does not fit this. */
const COLUMN =
  /^(?<title>.+?)\s*\[[^[\]:]+: (?<points>\d[\d.,]*)(?![\d.,]| Text)[^[\]]*\]\s*\|\s*\d+$/s;

/** The assignment's title and then the username, split at every underscore. */
const partsOf = (fileName: string): string[] => NAME.exec(fileName)?.groups?.start.split('_') ?? [];

function senderOf(fileName: string): Sender | undefined {
  const { start, date, time = '', receipt, original } = NAME.exec(fileName)?.groups ?? {};
  if (!date) return undefined;
  const [id] = partsOf(fileName).slice(-1);
  const sentAt = `${date} ${time.slice(1).replaceAll('-', ':')}`.trim();
  const order = Number(sentAt.replaceAll(/\D/g, '').padEnd(14, '0'));
  const isNoWork = Boolean(receipt) && !original;
  return { site: 'Blackboard', stem: start, id, label: id, sentAt, order, isNoWork, original };
}

/**
 * How many parts of these names are the title, as both it and a username may hold underscores.
 * The title is what every name begins with, unless the usernames begin alike too.
 */
function titleLength(
  names: string[][],
  { people, columns }: Listed,
): { length: number; isGuess: boolean } {
  const [first] = names;
  const shared = first.findIndex((part, at) =>
    names.some((it) => it[at] !== part || at === it.length - 1),
  );
  const lengths = Array.from({ length: shared }, (_, at) => at + 1);
  const plain = (title: string): string => wordsOf(title).join('');
  const titles = columns.map(({ title }) => plain(title));
  const titled = lengths.filter((it) => titles.includes(plain(first.slice(0, it).join(' '))));
  const usernames = new Set(people.flatMap(({ id, logins }) => (id ? [id] : logins).map(idKey)));
  const foundWith = (length: number): number =>
    new Set(names.map((it) => idKey(it.slice(length).join('_'))).filter((it) => usernames.has(it)))
      .size;
  const [best, next] = (titled.length > 0 ? titled : lengths).sort(
    (a, b) => foundWith(b) - foundWith(a),
  );
  if (next === undefined) return { length: best, isGuess: false };
  if (foundWith(best) === 0) return { length: shared, isGuess: true };
  // Finding one username may be chance, unless it is the longest that the name can hold.
  const isClear = foundWith(best) > foundWith(next) && (foundWith(best) > 1 || best === 1);
  return { length: best, isGuess: !isClear };
}

const review: Site['review'] = (sent, list) => {
  const names = sent.map(({ name }) => partsOf(name));
  const titles = new Map(
    [...new Set(names.map(([first]) => first))].map((first) => [
      first,
      titleLength(
        names.filter((it) => it[0] === first),
        list,
      ),
    ]),
  );
  return sent.map(({ sender }, at) => {
    const { length, isGuess } = titles.get(names[at][0]) ?? {};
    const id = names[at].slice(length).join('_');
    return { ...sender, id, label: id, isGuess };
  });
};

export const blackboard: Site = {
  name: 'Blackboard',
  senderOf,
  review,
  isAttemptWhole: true,
  sharesIds: true,
  isHeader: (cells) => cells.length > 1 && cells.some((it) => /\]\s*\|\s*\d+$/.test(it.trim())),
  read(sheet) {
    // Where the headers are translated, the order is still last name, first name, username.
    const [last, first, user] = ['last name', 'first name', 'username'].map((it, at) =>
      placeOf(sheet.header, 'username') < 0 ? at : placeOf(sheet.header, it),
    );
    const people = sheet.rows.map((row) => {
      const id = row.cells[user]?.trim() ?? '';
      const name = `${row.cells[first] ?? ''} ${row.cells[last] ?? ''}`.trim();
      return { ...row, id, name, logins: [id, ...cellsOf(sheet, row, 'student id')] };
    });
    return { columns: columnsLike(sheet.header, COLUMN), people };
  },
  // Blackboard reads tabs only from a file that ends in .xls.
  upload: { delimiters: [','], isQuoted: true },
};
