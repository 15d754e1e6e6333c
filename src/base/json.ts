import * as v from 'valibot';
import { InputError, quote } from './input-error.ts';
import { likely } from './nearest.ts';
import { showValue } from './show-value.ts';

/** Reads JSON text against a schema. What is wrong with it becomes an error that names the field. */
export function parseJson<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string,
): v.InferOutput<Schema> {
  if (text.trim() === '') throw new InputError('The file is empty.');
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    throw new InputError(describeSyntax(text, (error as Error).message));
  }
  if (typeof data !== 'object' || data === null || Array.isArray(data)) {
    throw new InputError('The file should hold one JSON object, in { }.');
  }
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  throw new InputError(describeIssue(result.issues[0]));
}

/** What people often write, and JSON does not allow. */
const SLIPS: [RegExp, string][] = [
  [/```/, 'Delete the lines with ``` round it.'],
  [/[“”‘’']/, 'Use straight quotes ("), and double ones.'],
  [/\/[/*]|#/, 'JSON has no comments. Delete this one.'],
  [/,\s*[}\]]/, 'Delete the comma after the last entry.'],
];

function describeSyntax(text: string, message: string): string {
  // What stands inside quotes is no slip. Blanking it keeps every position.
  const bare = text.replaceAll(/"[^"\n]*"/g, (quoted) => '"'.repeat(quoted.length));
  const [pattern, advice] = SLIPS.find(([slip]) => slip.test(bare)) ?? [];
  const position = pattern ? bare.search(pattern) : /position (\d+)/.exec(message)?.[1];
  const where =
    position === undefined ? '' : ` near line ${text.slice(0, +position).split('\n').length}`;
  return `The file is not valid JSON${where}: ${advice ?? message.replaceAll(/\s+/g, ' ')}`;
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const field = (issue.path ?? [])
    .map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .slice(1);
  if (issue.type === 'strict_object' && issue.expected === 'never') {
    return `${quote(field)} is not a known field. ${issue.message}`;
  }
  if (issue.input === undefined) return `${quote(field)} is missing.`;
  return `${quote(field)} is ${showValue(issue.input)}. It should be ${issue.message}.`;
}

/** An object with only these fields. A misspelt one is refused, with the nearest right one. */
export function fields<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, (issue) =>
    issue.expected === 'never'
      ? suggestField(String(issue.input), Object.keys(entries))
      : 'an object, in { }',
  );
}

function suggestField(typed: string, names: string[]): string {
  const guess = likely(typed, names);
  return guess ? `Did you mean "${guess}"?` : `The fields here are ${names.join(', ')}.`;
}

function isQuotedNumber(input: unknown): boolean {
  return typeof input === 'string' && /^\d+$/.test(input);
}

export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  const wanted = `a whole number from ${min} to ${max}`;
  return v.pipe(
    v.number(({ input }) => (isQuotedNumber(input) ? `${wanted}, without quotes` : wanted)),
    v.integer(wanted),
    v.minValue(min, wanted),
    v.maxValue(max, wanted),
  );
}

/** One of these names, in any letter case and with any spaces round it. */
export function oneOf<const Name extends string>(names: readonly Name[]): v.GenericSchema<Name> {
  const byLowerCase = new Map(names.map((name) => [name.toLowerCase(), name]));
  const tidy = (input: unknown): unknown =>
    (typeof input === 'string' && byLowerCase.get(input.trim().toLowerCase())) || input;
  const known = v.picklist(names, ({ input }) => {
    const guess = names.length > 8 && likely(String(input), names);
    return guess ? `a known name. The nearest is "${guess}"` : `one of ${names.join(', ')}`;
  });
  return v.pipe(v.any(), v.transform(tidy), known);
}

export function listOf<Schema extends v.GenericSchema>(
  entry: Schema,
): v.ArraySchema<Schema, string> {
  return v.array(entry, 'a list, in [ ]');
}

export function version(current: number): v.GenericSchema<number> {
  return v.literal(current, ({ input }) =>
    isQuotedNumber(input)
      ? `${current}, without quotes`
      : `${current}. A higher version needs a newer Snake Workshop`,
  );
}
