import { written } from '../../base/show-value.ts';
import { plural } from '../../base/text.ts';
import type { Track } from '../../rules/track-type.ts';
import type { Shown } from './types.ts';

const [SHORT, LONG, MOST_SPOTS] = [34, 1500, 200];

/** As many of a list's or an object's parts as fit. */
function folded(value: unknown, parts: string[]): string {
  if (Array.isArray(value)) {
    const first = parts.slice(0, 1).filter((it) => it.length < SHORT - 12);
    return `[${[...first, `… ${plural(value.length, 'entry').replace('rys', 'ries')}`].join(', ')}]`;
  }
  const fitting = parts.filter((_, at) => parts.slice(0, at + 1).join(', ').length < SHORT);
  return `{ ${[...fitting, '…'].join(', ')} }`;
}

/** A value as a beginner would write it. */
export function shown(value: unknown, { values }: Track): Shown {
  const spots = values?.spotsOf(value).slice(0, MOST_SPOTS);
  const marked = spots?.length ? { spots } : {};
  const isPlain =
    typeof value === 'object' &&
    value &&
    (Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype);
  if (!isPlain) {
    const text = written(value, 3);
    return text.length <= SHORT * 2
      ? { text, ...marked }
      : { text: `${text.slice(0, SHORT)}…`, full: text.slice(0, LONG) };
  }
  const parts = Array.isArray(value)
    ? value.slice(0, 40).map((it) => written(it, 3))
    : Object.entries(value)
        .filter(([key]) => !values?.hidden.includes(key))
        .slice(0, 40)
        .map(([key, it]) => `${key}: ${written(it, 3)}`);
  const [open, close] = Array.isArray(value) ? '[]' : ['{ ', ' }'];
  const text = parts.length > 0 ? `${open}${parts.join(', ')}${close}` : written(value, 1);
  if (text.length <= SHORT + 14) return { text, ...marked };
  const lines = parts.map((it) => `  ${it.length > 300 ? `${it.slice(0, 300)}…` : it},\n`).join('');
  const rest =
    lines.length > LONG || (Array.isArray(value) && value.length > parts.length) ? '  …\n' : '';
  return {
    text: folded(value, parts),
    full: `${open.trim()}\n${lines.slice(0, lines.lastIndexOf('\n', LONG) + 1)}${rest}${close.trim()}`,
    ...marked,
  };
}
