// Fills the marks into the instructor's own export, and leaves every other cell as it was.
import { stringify } from 'csv-stringify/sync';
import { personKey, type Student } from '../intake/roster.ts';
import { round } from '../marking/rubric.ts';
import type { Column, Gradebook, Person } from './gradebook.ts';
import { numberIn, tidied } from './sheet.ts';

/** The same for `Lovelace, Ada` and `ada_lovelace.zip`. */
const wordsOf = (name: string): string =>
  (personKey(name).match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).sort().join(' ');
/** A spreadsheet takes the zeros from the front of a number. */
export const idKey = (id = ''): string => tidied(id).replace(/^0+(?=\d+$)/, '');

function candidates({ name, sender }: Student, { site, people }: Gradebook): Person[] {
  if (sender && sender.site !== site) return [];
  if (sender && site !== 'Brightspace')
    return people.filter(({ id }) => idKey(id) === idKey(sender.id));
  // Brightspace's export lacks the id that its download has. Some schools add the username to the name.
  const known = sender ? [...sender.label.split(' - '), sender.id] : [name];
  const byId = people.filter(({ id, names }) =>
    [id, ...names.slice(1)].some((it) => it && known.map(idKey).includes(idKey(it))),
  );
  return byId.length > 0
    ? byId
    : people.filter(({ names }) => known.map(wordsOf).some((it) => it && it === wordsOf(names[0])));
}

export interface Matching {
  people: Map<Student, Person>;
  /** Each with the reason. */
  unmatched: string[];
  /** Those in the gradebook from whom nothing came. */
  absent: string[];
}

const nameOf = ({ names, id }: Person): string =>
  names.map((it) => it.trim()).find(Boolean) ?? id ?? '';

/** Where a student could be two people, or a person two students, neither is matched. */
export function matchStudents(students: Student[], book: Gradebook): Matching {
  const found = new Map(students.map((it) => [it, candidates(it, book)]));
  const claims = [...found.values()].flat();
  const matching: Matching = {
    people: new Map(),
    unmatched: [],
    absent: book.people.filter((it) => !claims.includes(it)).map(nameOf),
  };
  for (const [student, [person, ...others]] of found) {
    const isShared = claims.indexOf(person) !== claims.lastIndexOf(person);
    const isAnonymous = student.sender?.label.startsWith('anon_');
    let why = isAnonymous ? 'is anonymous, and the export is not' : 'is in no row';
    if (others.length > 0)
      why = `could be row ${[person, ...others].map((it) => it.number).join(' or ')}`;
    else if (isShared) why = `fits row ${person.number}, and so does another submission`;
    if (person && others.length === 0 && !isShared) matching.people.set(student, person);
    else matching.unmatched.push(`${student.label} ${why}`);
  }
  return matching;
}

export interface Upload {
  csv: string;
  filled: number;
  /** The points that marks were scaled to. */
  outOf?: number;
  notes: string[];
}

export function uploadOf(
  { sheet }: Gradebook,
  { at, points }: Column,
  marks: Map<Person, number>,
  total: number,
): Upload {
  const outOf = numberIn(points) || undefined;
  const hasCommas = [points, ...sheet.rows.map(({ cells }) => cells[at])].some((it) =>
    /^\d+,\d\d?$/.test(it?.trim() ?? ''),
  );
  const byRow = new Map([...marks].map(([person, mark]) => [person.number, { person, mark }]));
  const [excused, replaced]: string[][] = [[], []];
  const rows = sheet.rows.map(({ number, cells }) => {
    const { person, mark = 0 } = byRow.get(number) ?? {};
    if (!person) return cells;
    if (tidied(cells[at]) === 'ex') return (excused.push(nameOf(person)), cells);
    const scaled = outOf && total > 0 ? round((mark * outOf) / total) : mark;
    if ((numberIn(cells[at]) ?? scaled) !== scaled)
      replaced.push(`${nameOf(person)} (was ${cells[at].trim()})`);
    const padded = [
      ...cells,
      ...Array<string>(Math.max(0, sheet.header.length - cells.length)).fill(''),
    ];
    return padded.with(at, hasCommas ? String(scaled).replace('.', ',') : String(scaled));
  });
  const notes = [
    excused.length > 0 && `Excused in the gradebook, and left so: ${excused.join('; ')}.`,
    replaced.length > 0 &&
      `The upload changes marks that the gradebook already had: ${replaced.join('; ')}.`,
  ];
  const csv = stringify([sheet.header, ...rows], {
    delimiter: sheet.delimiter,
    bom: sheet.wantsMark,
    record_delimiter: 'windows',
    quoted_match: /[\r\n]/,
  });
  return {
    csv,
    outOf,
    filled: marks.size - excused.length,
    notes: notes.filter((it) => it !== false),
  };
}
