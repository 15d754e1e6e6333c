// Dates in file names, in the teacher's language. JavaScript's own parser differs from one engine
// to the next, and knows only English.
import { wordsOf } from '../who/names.ts';

const LANGUAGES = ['en', 'fr', 'es', 'pt', 'nl', 'de', 'it', 'sv', 'da', 'nb', 'tr', 'cy'];
const TIME = /\D(?<hour>\d\d?) ?[_:.h]? ?(?<minute>\d\d)(?: ?(?<half>[ap])\.? ?m\.?)?$/i;

let monthNames: string[][] | undefined;

/** The months, from 1, that a word names or is short for. */
function monthCalled(word: string): number[] {
  if (!monthNames) {
    const formats = LANGUAGES.flatMap((language) =>
      (['long', 'short'] as const).map(
        (month) => new Intl.DateTimeFormat(language, { month, timeZone: 'UTC' }),
      ),
    );
    monthNames = Array.from({ length: 12 }, (_, month) =>
      formats.flatMap((format) => wordsOf(format.format(Date.UTC(2000, month, 15)))),
    );
  }
  const named = monthNames.flatMap((names, at) => (names.includes(word) ? at + 1 : []));
  const begun = monthNames.flatMap((names, at) =>
    word.length >= 3 && names.some((it) => it.startsWith(word)) ? at + 1 : [],
  );
  return named.length > 0 ? named : begun;
}

/** `undefined` for a day that can be read in two ways, as 3-5-2026 can. */
function dayIn(text: string): { year: number; month: number; day: number } | undefined {
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const year = numbers.find((it) => it >= 2000);
  const rest = numbers.filter((it) => it !== year);
  if (!year) return undefined;
  if (rest.length === 1) {
    const [month, other] = new Set(wordsOf(text).flatMap(monthCalled));
    return month && !other ? { year, month, day: rest[0] } : undefined;
  }
  if (rest.length !== 2) return undefined;
  if (numbers[0] === year) return { year, month: rest[0], day: rest[1] };
  const [month, day] = rest.toSorted((a, b) => a - b);
  return day > 12 || day === month ? { year, month, day } : undefined;
}

/** A number that is higher for a later date and time. `NaN` unless it can be read for sure. */
export function orderOfDate(text: string): number {
  const spaced = text.replaceAll(/\s+/g, ' ').trim();
  const time = TIME.exec(spaced);
  const date = time && dayIn(spaced.slice(0, time.index));
  if (!date || !time.groups) return NaN;
  const { hour, minute, half } = time.groups;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  return Date.UTC(date.year, date.month - 1, date.day, hours, Number(minute));
}
