/** Any value, as it should appear in a sentence for a beginner. */
export function showValue(value: unknown): string {
  if (value === undefined) return 'nothing (undefined)';
  const text = written(value, 3);
  return text.length > 160 ? `${text.slice(0, 160)}…` : text;
}

const MOST_PARTS = 40;

/** A value as it would be written in code, down to a depth. */
export function written(value: unknown, depth: number): string {
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof Error || value instanceof RegExp) return String(value);
  if (value instanceof Date) return String(value.toJSON());
  if (depth === 0) return '…';
  const inner = (part: unknown): string => written(part, depth - 1);
  if (Array.isArray(value)) return `[${listed(value, inner)}]`;
  if (value instanceof Set) return `Set [${listed([...value], inner)}]`;
  if (value instanceof Map) return `Map [${listed([...value], (pair) => written(pair, depth))}]`;
  const fields = listed(Object.entries(value), ([key, part]) => `${key}: ${inner(part)}`);
  return fields ? `{ ${fields} }` : '{}';
}

function listed<T>(parts: T[], show: (part: T) => string): string {
  const shown = parts.slice(0, MOST_PARTS).map(show).join(', ');
  return parts.length > MOST_PARTS ? `${shown}, …` : shown;
}
