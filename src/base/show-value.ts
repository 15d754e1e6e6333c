/** Any value, as it should appear in a sentence for a beginner. */
export function showValue(value: unknown): string {
  if (value === undefined) return 'nothing (undefined)';
  const text = written(value, 3);
  return text.length > 160 ? `${text.slice(0, 160)}…` : text;
}

function written(value: unknown, depth: number): string {
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (depth === 0) return '…';
  const inner = (part: unknown): string => written(part, depth - 1);
  if (Array.isArray(value)) return `[${value.slice(0, 40).map(inner).join(', ')}]`;
  const fields = Object.entries(value).map(([key, part]) => `${key}: ${inner(part)}`);
  return fields.length === 0 ? '{}' : `{ ${fields.join(', ')} }`;
}
