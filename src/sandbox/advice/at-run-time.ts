// Words for what goes wrong while a file runs. They come from the values, never from an engine's message.
import { nearMiss } from '../../base/nearest.ts';
import { showValue } from '../../base/show-value.ts';
import { plural } from '../../base/text.ts';
import type { Advice, Fix, Span } from '../types.ts';
import { hiddenDifference } from './characters.ts';
import { after, before, change, following, guess, put, spelling } from './fixes.ts';
import { FOREIGN_FIELDS } from './habits.ts';

/** A value, and the code that gave it. */
export interface Named extends Span {
  text: string;
  value: unknown;
  /** The code that comes straight after it. */
  next: string;
}

export type Seen = Pick<Advice, 'message' | 'fixes'>;

/** `otherwise` follows what was seen until a fix is shown to help. */
const seen = (
  says: string,
  otherwise: string,
  ...fixes: Parameters<typeof following>[1]
): Seen => ({
  message: `${says} ${otherwise}`.trim(),
  fixes: following(says, fixes),
});

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

function kindOf(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'string') return 'text';
  if (isObject(value)) return 'an object';
  return typeof value === 'number' ? 'a number' : showValue(value);
}

function fieldsOf(value: unknown): string[] {
  const inherited = Object.getPrototypeOf(Object(value)) as object | null;
  const isPlain = !inherited || inherited === Object.prototype;
  return [value, ...(isPlain ? [] : [inherited])]
    .flatMap((it) => Object.getOwnPropertyNames(Object(it)).slice(-80))
    .filter((it) => !/^\d/.test(it));
}

/** Says that a field is not there, if it is surely a slip for something that is. */
export function meantField(owner: Named, field: Named): Seen | undefined {
  const [{ text, value }, name] = [owner, field.text];
  const lacks = `${text} has no ${name}.`;
  const isSequence = Array.isArray(value) || typeof value === 'string';
  if (isSequence && Object.hasOwn(FOREIGN_FIELDS, name)) {
    const instead = FOREIGN_FIELDS[name].replaceAll('$1', () => text);
    const [, method] = /^\$1\.(\w+)(\(…\))?$/.exec(FOREIGN_FIELDS[name]) ?? [];
    const to = field.to + (method === 'length' && field.next.startsWith('()') ? 2 : 0);
    const fix =
      method && spelling(`In TypeScript, write ${instead}.`, put({ ...field, to }, method));
    return seen(lacks, `TypeScript's way is ${instead}.`, fix);
  }
  const meant = nearMiss(name, fieldsOf(value));
  if (meant) {
    const why = hiddenDifference(name, meant) ?? '';
    const fix = spelling(`Did you mean ${text}.${meant}? ${why}`, put(field, meant));
    return seen(lacks, `It has ${meant}. ${why}`, fix);
  }
  if (Array.isArray(value)) {
    if (!isObject(value[0]) || !Object.hasOwn(value[0], name)) return undefined;
    const words = `Pick one, as in ${text}[0].${name}, or loop over them.`;
    const says = `${text} is a list, so it has no ${name}. Each entry has one.`;
    return seen(says, '', change(words, after(owner, '[0]')));
  }
  if (!isObject(value))
    return { message: `${text} is ${kindOf(value)}, ${showValue(value)}, so it has no ${name}.` };
  const holders = Object.keys(value).filter((key) => isObject(value[key]) && name in value[key]);
  if (holders.length === 0 || (name === 'length' && holders.length > 2)) return undefined;
  const paths = holders.slice(0, 3).map((key) => `${text}.${key}`);
  return heldElsewhere(lacks, paths, name, { from: owner.from, to: field.to });
}

/** For a `name` that is a field of each of the `holders`, and was asked for at `place` without them. */
export function heldElsewhere(says: string, holders: string[], name: string, place: Span): Seen {
  const fixes = holders.map((it) =>
    change(`Did you mean ${it}.${name}?`, put(place, `${it}.${name}`)),
  );
  return seen(says, `${holders[0]} has a field of that name.`, ...fixes);
}

/** An object's fields or, if it is made by a class, its methods. */
function offeredBy(value: object): string[] {
  const shared = Object.getPrototypeOf(value) as object | null;
  if (!shared || shared === Object.prototype) return Object.keys(value).slice(0, 12);
  const methods = Object.getOwnPropertyNames(shared).filter((it) => it !== 'constructor');
  return [...Object.keys(value), ...methods].slice(0, 30);
}

export function noSuchField(owner: Named, field: string): Seen {
  const fields = isObject(owner.value) && !Array.isArray(owner.value) ? offeredBy(owner.value) : [];
  return seen(
    `${owner.text} has no ${field}.`,
    fields.length > 0 ? `It has ${fields.join(', ')}.` : '',
  );
}

/** Says where a list ends, or that it is none. */
export function noSuchPlace(list: Named, place: Named): Seen {
  if (!isObject(place.value)) return { message: whereItEnds(list, place) };
  const words = `It is the entry itself: use ${place.text} alone.`;
  const fix = change(words, put({ from: list.from, to: place.to + 1 }, place.text));
  return seen(
    `A place in a list is a number, but ${place.text} is ${kindOf(place.value)}.`,
    '',
    fix,
  );
}

function whereItEnds({ text, value }: Named, place: Named): string {
  const asked =
    place.text === showValue(place.value) ? '' : `${place.text} is ${showValue(place.value)}, and `;
  if (!Array.isArray(value)) {
    const fields = isObject(value) ? ` It has ${Object.keys(value).slice(0, 12).join(', ')}.` : '';
    return `${asked}${text} has nothing at [${showValue(place.value)}]: it is ${kindOf(value)}, not a list.${fields}`;
  }
  const ends =
    value.length === 0
      ? 'is empty'
      : `has ${plural(value.length, 'place')}, from 0 to ${value.length - 1}`;
  return `${text}[${place.text}] is not in the list: ${asked}${text} ${ends}.`;
}

export function nothingThere(owner: Named, part: string, isFromList: boolean): Seen {
  const { text, value, next } = owner;
  if (text === 'this')
    return { message: 'this means nothing here. A function has only its parameters.' };
  const says = `the value in front of ${part} is ${String(value)}`;
  if (isFromList) return { message: `${says}. Is it past the end of a list?` };
  // ?. stands in for the question that the student must write.
  const asking = change(`Ask first whether ${text} !== ${String(value)}.`, after(owner, '?'));
  return {
    message: `${says}, as ${text} has nothing in it here.`,
    fixes: following(`${text} is ${String(value)} here, so it has no ${part}.`, [
      next[0] === '.' && guess(asking),
    ]),
  };
}

export function notAFunction(called: Named): Seen {
  const { text, value, to, next } = called;
  const [brackets, inside] = /^\(([^()]*)\)/.exec(next) ?? [];
  const place = { from: to, to: to + (brackets?.length ?? 0) };
  return seen(
    `${text} is ${kindOf(value)}, not a function.`,
    'Round brackets after a name call a function.',
    inside === '' && spelling('Leave out the round brackets.', put(place, '')),
    inside && Array.isArray(value)
      ? spelling(
          `For an entry, use square brackets: ${text}[${inside}].`,
          put(place, `[${inside}]`),
        )
      : inside && guess(spelling('To multiply, write *.', after(called, ' * '))),
  );
}

export function notAList(looped: Named): Seen {
  const { text, value } = looped;
  const lists = isObject(value)
    ? Object.keys(value).filter((key) => Array.isArray(value[key]))
    : [];
  const counting = `To count, write for (let i = 0; i < ${text}; i++).`;
  return seen(
    `for … of needs a list, but ${text} is ${kindOf(value)}.`,
    '',
    typeof value === 'number' && change(counting, put(looped, `Array(${text}).keys()`)),
    ...lists
      .slice(0, 2)
      .map((key) => change(`Did you mean ${text}.${key}?`, after(looped, `.${key}`))),
  );
}

/** For a sum at `place` that was meant to make a list longer. */
export function pushing(list: string, added: string, place: Span): Fix[] {
  // The last entry stands in for the one that the student must choose.
  return [`...[${added}].flat()`, `${list}.at(-1)`].map((entry) =>
    guess(change(`To add an entry, write ${list}.push(…).`, put(place, `${list}.push(${entry})`))),
  );
}

/** For `list += entry`, or `list = list + entry`. */
export function addedToList({ from, to, text, next }: Named): Seen {
  const [sum = '', sign, added] = /^\s*(?:=[^+]*)?(\+=?)([^;\n]*)/.exec(next) ?? [];
  const fixes = sum ? pushing(text, added, { from, to: to + sum.length }) : [];
  return seen(
    `${sign ?? '+'} cannot add to a list: it makes text.`,
    'A list grows with push(…).',
    ...fixes,
  );
}

export const unchangeable = (text: string): string =>
  `${text} cannot be changed. All code shares it, as it does Array.prototype or a list that you import. Write a function of your own, or change a copy.`;

/** For `left === right`, or for a search of the list `left`. */
export function lookAlikes(left: Named, right: Named, isSearch: boolean, helper?: string): Seen {
  const instead = helper
    ? `Use ${helper}(a, b)${isSearch ? ' on each entry' : ''}.`
    : 'Compare their fields one by one.';
  // Comparing the two as text stands in for comparing their fields.
  const asText = (it: Named) => [before(it, 'JSON.stringify('), after(it, ')')];
  const edits = isSearch ? [after(left, '.map((it) => JSON.stringify(it))')] : asText(left);
  return seen(
    `${isSearch ? 'This search' : '==='} asks whether two things are the very same one, and these only hold the same values.`,
    '',
    change(instead, ...edits, ...asText(right)),
  );
}

/** For an object that is compared with a number or with text. */
export function wholeForPart(whole: Named, other: unknown): Seen | undefined {
  const { text, value } = whole;
  if (!isObject(value)) return undefined;
  const parts = Array.isArray(value) ? ['length'] : Object.keys(value);
  const fitting = parts.filter((key) => typeof value[key] === typeof other).slice(0, 3);
  return seen(
    `${text} is ${kindOf(value)}, so it cannot be compared with ${showValue(other)}.`,
    fitting.length > 0 ? `It has ${fitting.join(', ')}.` : '',
    ...fitting.map((key) => change(`Did you mean ${text}.${key}?`, after(whole, `.${key}`))),
  );
}
