import * as v from 'valibot';
import { showValue } from '../rules/fault.ts';
import { InputError, nearest, quote } from './names.ts';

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
    const { message } = error as Error;
    const position = /position (\d+)/.exec(message)?.[1];
    const where = position ? ` near line ${text.slice(0, +position).split('\n').length}` : '';
    throw new InputError(`The file is not valid JSON${where}: ${message}`);
  }
  if (typeof data !== 'object' || data === null || Array.isArray(data)) {
    throw new InputError('The file should hold one JSON object, in { }.');
  }
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  throw new InputError(describeIssue(result.issues[0]));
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
      ? `Did you mean "${nearest(String(issue.input), Object.keys(entries))}"?`
      : 'an object, in { }',
  );
}

export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  const wanted = `a whole number from ${min} to ${max}`;
  return v.pipe(
    v.number(wanted),
    v.integer(wanted),
    v.minValue(min, wanted),
    v.maxValue(max, wanted),
  );
}

export function oneOf<const Name extends string>(names: readonly Name[]): v.GenericSchema<Name> {
  return v.picklist(names, ({ input }) =>
    names.length > 8
      ? `a known name. The nearest is "${nearest(String(input), names)}"`
      : `one of ${names.join(', ')}`,
  );
}

export function listOf<Schema extends v.GenericSchema>(
  entry: Schema,
): v.ArraySchema<Schema, string> {
  return v.array(entry, 'a list, in [ ]');
}

export function version(current: number): v.GenericSchema<number> {
  return v.literal(current, `${current}. A higher version needs a newer Snake Workshop`);
}
