import { quote } from '../../base/input-error.ts';
import { numberIn } from '../sheets/numbers.ts';
import { badRow, placeOf, tidied, type Sheet } from '../sheets/sheet.ts';
import { cellsOf, type Listed, type Person, type Sender, type Site } from './site.ts';

/** The id is the group's in group work. Those who are in no group share a folder that has no id. */
const NAME =
  /^(?<person>.*?)(?:_(?<id>\d+))?_assign(?<plugin>(?:submission|feedback)_[a-z]+)(?:_(?<original>.*))?$/;
/** `Participant 12`, in any language. */
const PARTICIPANT = /^\p{L}[^\d,;\t|]*(\d+)$/u;
/** No worksheet has these headers, and a class list may have a worksheet's shape. */
const OF_A_CLASS_LIST = /^((first |last |sur)?name|student)$/;
/** The status `Draft (not submitted)`, in a few languages. */
const DRAFT = /^(draft|entwurf|brouillon|borrador|bozza|rascunho|concept) ?\(/i;

function senderOf(fileName: string): Sender | undefined {
  const { person, id, plugin, original } = NAME.exec(fileName)?.groups ?? {};
  if (!plugin) return undefined;
  // Moodle splits this name at its underscores.
  const name = person.replaceAll('_', ' ');
  return {
    site: 'Moodle',
    stem: `${name}_${id}`,
    id: id ?? name,
    name,
    label: name,
    isGuess: !id,
    order: NaN,
    isNoWork: plugin !== 'submission_file',
    original: original || undefined,
    feedback: id
      ? { name: `${name}_${id}_assignsubmission_file/feedback.html`, form: 'page' }
      : undefined,
  };
}

/** The headers are translated, so columns are known by their order too: the mark is before the maximum. */
function placesIn({ header, rows }: Sheet): { id: number; grade: number; most: number } {
  const [id, grade] = [Math.max(0, placeOf(header, 'identifier')), placeOf(header, 'grade')];
  if (grade >= 0) return { id, grade, most: placeOf(header, 'maximum grade') };
  const most = header.findLastIndex((_, at) =>
    rows.every(({ cells }) => numberIn(cells[at]) && cells[at] === rows[0].cells[at]),
  );
  return { id, grade: most - 1, most };
}

function read(sheet: Sheet): Listed {
  const { header, rows } = sheet;
  const { id, grade, most } = placesIn(sheet);
  const isEnglish = placeOf(header, 'grade') >= 0;
  const people = rows.map((row): Person => {
    const identifier = row.cells[id]?.trim() ?? '';
    const [, number] = PARTICIPANT.exec(identifier) ?? [];
    if (!number)
      throw badRow(
        sheet,
        row.number,
        `"${header[id]}" should be like "Participant 12". Export the worksheet again.`,
      );
    // Marked anonymously, a worksheet has no name after the identifier.
    const between = row.cells.slice(id + 1, Math.max(0, grade)).map((it) => it.trim());
    const [name = identifier] = isEnglish ? cellsOf(sheet, row, 'full name') : between;
    const [status = ''] = cellsOf(sheet, row, 'status');
    return {
      ...row,
      id: number,
      name,
      anonymous: identifier.slice(0, -number.length),
      logins: cellsOf(sheet, row, 'email address', 'username', 'id number'),
      groups: isEnglish ? cellsOf(sheet, row, 'group') : between.slice(1),
      isLate: status.split(' - ').some((it) => /\blate$/.test(it.trim())),
      isDraft: [status, ...between].some((it) => DRAFT.test(it)),
      isLocked: tidied(cellsOf(sheet, row, 'grade can be changed')[0]) === 'no',
    };
  });
  const isInPoints = grade >= 0 && placeOf(header, 'scale') < 0;
  const maximums = rows.filter(({ cells }) => tidied(cells[most]));
  const points = maximums[0]?.cells[most].trim();
  const odd = maximums.find(({ cells }) => numberIn(cells[most]) !== numberIn(points));
  if (odd)
    throw badRow(
      sheet,
      odd.number,
      `"${header[most]}" is ${quote(odd.cells[most])} here, and ${quote(points)} in row ${maximums[0].number}. Export the worksheet again.`,
    );
  return {
    people,
    columns: isInPoints ? [{ at: grade, title: header[grade].trim(), points }] : [],
  };
}

export const moodle: Site = {
  name: 'Moodle',
  senderOf,
  sharesIds: true,
  isHeader: (cells, next) =>
    (placeOf(cells, 'identifier') >= 0 && placeOf(cells, 'grade') >= 0) ||
    (cells.length > 4 &&
      cells.every((it) => it.trim() && !/\d/.test(it)) &&
      PARTICIPANT.test(next[0]?.trim()) &&
      next.slice(2).some(numberIn) &&
      !cells.some((it) => OF_A_CLASS_LIST.test(tidied(it)))),
  read,
  // Online text and comments may have lines of their own, with any number of commas.
  isRow: (cells) => cells.length > 2 && PARTICIPANT.test(cells[0]),
  upload: {
    isCapped: true,
    advice:
      'Moodle skips a mark that changed after the worksheet was downloaded, so use a new worksheet for each upload.',
  },
};
