// Words for what goes wrong while a file runs. They come from the values, never from an engine's message.
import { nearMiss } from '../../base/nearest.ts';
import { showValue } from '../../base/show-value.ts';
import { plural } from '../../base/text.ts';
import { hiddenDifference } from './characters.ts';
import { FOREIGN_FIELDS } from './habits.ts';

/** A value, and the code that gave it. */
export interface Named {
  text: string;
  value: unknown;
}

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

/** What was surely meant by a field that is not there, if that can be told. */
export function meantField({ text, value }: Named, field: string): string | undefined {
  const lacks = `${text} has no ${field}.`;
  const isSequence = Array.isArray(value) || typeof value === 'string';
  if (isSequence && Object.hasOwn(FOREIGN_FIELDS, field))
    return `${lacks} In TypeScript, write ${FOREIGN_FIELDS[field].replaceAll('$1', () => text)}.`;
  const meant = nearMiss(field, fieldsOf(value));
  if (meant)
    return `${lacks} Did you mean ${text}.${meant}? ${hiddenDifference(field, meant) ?? ''}`.trim();
  if (Array.isArray(value))
    return isObject(value[0]) && Object.hasOwn(value[0], field)
      ? `${text} is a list, so it has no ${field}. Each entry has one: pick one, as in ${text}[0].${field}, or loop over them.`
      : undefined;
  if (!isObject(value))
    return `${text} is ${kindOf(value)}, ${showValue(value)}, so it has no ${field}.`;
  const holders = Object.keys(value).filter((key) => isObject(value[key]) && field in value[key]);
  return holders.length > 0 && !(field === 'length' && holders.length > 2)
    ? `${lacks} Did you mean ${text}.${holders[0]}.${field}?`
    : undefined;
}

/** An object's fields or, if it is made by a class, its methods. */
function offeredBy(value: object): string[] {
  const shared = Object.getPrototypeOf(value) as object | null;
  if (!shared || shared === Object.prototype) return Object.keys(value).slice(0, 12);
  const methods = Object.getOwnPropertyNames(shared).filter((it) => it !== 'constructor');
  return [...Object.keys(value), ...methods].slice(0, 30);
}

export function noSuchField(owner: Named, field: string): string {
  const fields = isObject(owner.value) && !Array.isArray(owner.value) ? offeredBy(owner.value) : [];
  return (
    meantField(owner, field) ??
    `${owner.text} has no ${field}.${fields.length > 0 ? ` It has ${fields.join(', ')}.` : ''}`
  );
}

/** Says where a list ends, or that it is none. */
export function noSuchPlace({ text, value }: Named, place: Named): string {
  if (isObject(place.value))
    return `A place in a list is a number, but ${place.text} is ${kindOf(place.value)}. If it came from for … of, it is the entry itself: use ${place.text} alone.`;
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

export function nothingThere({ text, value }: Named, part: string, isFromList: boolean): string {
  if (text === 'this')
    return 'this means nothing here. Use the parameters of your function instead.';
  if (isFromList)
    return `the value in front of ${part} is ${String(value)}. Is it past the end of a list?`;
  return `the value in front of ${part} is ${String(value)}, as ${text} has nothing in it here. Ask first whether ${text} !== ${String(value)}.`;
}

export function notAFunction({ text, value }: Named): string {
  const instead = Array.isArray(value)
    ? `For an entry, use square brackets: ${text}[0].`
    : 'Leave out the round brackets, or is a sign such as * missing?';
  return `${text} is ${kindOf(value)}, not a function. ${value === undefined ? '' : instead}`.trim();
}

export function notAList({ text, value }: Named): string {
  const lists = isObject(value)
    ? Object.keys(value)
        .filter((key) => Array.isArray(value[key]))
        .slice(0, 2)
    : [];
  const instead =
    typeof value === 'number'
      ? ` To count, write for (let i = 0; i < ${text}; i++).`
      : lists.length > 0
        ? ` Did you mean ${lists.map((key) => `${text}.${key}`).join(' or ')}?`
        : '';
  return `for … of needs a list, but ${text} is ${kindOf(value)}.${instead}`;
}

export const unchangeable = (text: string): string =>
  `${text} cannot be changed. All code shares it, as it does Array.prototype or a list that you import. Write a function of your own, or change a copy.`;

export function lookAlikes(isSearch: boolean, helper: string | undefined): string {
  const instead = helper
    ? `Use ${helper}(a, b)${isSearch ? ' on each entry' : ''}.`
    : 'Compare their fields one by one.';
  return `${isSearch ? 'This search' : '==='} asks whether two things are the very same one, and these only hold the same values. ${instead}`;
}

/** For an object that is compared with a number or with text. */
export function wholeForPart({ text, value }: Named, other: unknown): string | undefined {
  if (!isObject(value)) return undefined;
  const parts = Array.isArray(value) ? ['length'] : Object.keys(value);
  const fitting = parts.filter((key) => typeof value[key] === typeof other).slice(0, 2);
  const instead =
    fitting.length > 0
      ? ` Did you mean ${fitting.map((key) => `${text}.${key}`).join(' or ')}?`
      : '';
  return `${text} is ${kindOf(value)}, so it cannot be compared with ${showValue(other)}.${instead}`;
}
