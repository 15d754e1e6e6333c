import { placeOf } from '../sheets/sheet.ts';
import { orderOfDate } from './dates.ts';
import { cellsOf, columnsLike, type Sender, type Site } from './site.ts';

const DATE = String.raw`[^-]*?(?:20\d\d-\d\d-\d\d|\d\d?-\d\d?-20\d\d|\b20\d\d\b)[^-]*?`;
const NAME = new RegExp(
  String.raw`^(?<start>(?<id>\d+)-\d+ ?- (?<name>.+?) ?- (?<sentAt>${DATE}))(?: - (?<original>.+)|\.zip)?$`,
);
const COLUMN = /^(?<title>.+) Points Grade(?: <(?:.*?Max ?Points: ?(?<points>[\d.,]+))?.*>)?$/is;

function senderOf(fileName: string): Sender | undefined {
  const { start, id, name, sentAt, original } = NAME.exec(fileName)?.groups ?? {};
  if (!id) return undefined;
  return {
    site: 'Brightspace',
    stem: id,
    id,
    name,
    label: name,
    sentAt,
    order: orderOfDate(sentAt),
    original,
    feedback: { name: `${start}${original ? ' - ' : '/'}feedback.html`, form: 'page' },
  };
}

export const brightspace: Site = {
  name: 'Brightspace',
  senderOf,
  indexFile: 'index.html',
  sharesIds: false,
  isHeader: (cells) =>
    ['orgdefinedid', 'username'].some((it) => placeOf(cells, it) >= 0) &&
    cells.some((it) => /Points Grade|End-of-Line/i.test(it)),
  read: (sheet) => ({
    columns: columnsLike(sheet.header, COLUMN),
    people: sheet.rows.map((row) => ({
      ...row,
      name: cellsOf(sheet, row, 'first name', 'last name').join(' '),
      logins: cellsOf(sheet, row, 'username', 'orgdefinedid', 'email'),
    })),
  }),
  upload: {},
};
