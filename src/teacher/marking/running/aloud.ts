// Makes a question on a student's code short enough to read aloud.
import type { Question } from '../../../sandbox/trace/questions.ts';

export interface Aloud {
  /** The code to show: the line that is asked about, or else the function. */
  code: string;
  firstLine: number;
  /** Such as `item.kind = 'apple'`: the values that the code reads on its way to the answer. */
  values: string[];
  /** True if it also reads a value that is too long to say. */
  lacksValue: boolean;
}

/** `{ width: 6, height: 3, … }` has 6 for `width`. A field that is itself an object gives nothing. */
function fieldIn(object: string, field: string): string | undefined {
  const outer = object.slice(1, -1).replaceAll(/\{[^{}]*\}|\[[^[\]]*\]/g, '…');
  return new RegExp(`(?:^|,) ${field}: ('[^']*'|[\\w.-]+)(?=[, ])`).exec(outer)?.[1];
}

export function aloud({ trace: { text }, call: { moments, visits }, line }: Question): Aloud {
  const lines = text.split('\n');
  const [start] = moments;
  const lastLine = line ?? text.slice(0, visits[0].to).split('\n').length;
  // The function's own parameters are no use of them, and nor is a comment.
  const read = lines
    .slice(start.line - 1, Math.max(lastLine, start.line))
    .join('\n')
    .replace(/^[^)]*\)/, '')
    .replaceAll(/\/\/.*/g, '');
  const uses = [...read.matchAll(/[^\w$.]([\w$]+)(?:\.(\w+))?/g)];

  const values = start.words.flatMap((value, at) => {
    const label = start.words[at - 1];
    if (typeof value === 'string' || typeof label !== 'string') return [];
    const name = label.replaceAll(/^, | = $/g, '');
    const whole = value.text.includes('…') ? undefined : `${name} = ${value.text}`;
    const said = uses
      .filter(([, used]) => used === name)
      .map(([, , field]) => {
        const part = field && fieldIn(value.text, field);
        return part ? `${name}.${field} = ${part}` : whole;
      });
    return whole && said.includes(whole) ? [whole] : [...new Set(said)];
  });
  const firstLine = line ?? start.line;
  return {
    code: lines.slice(firstLine - 1, lastLine).join('\n'),
    firstLine,
    values: values.filter((it) => it !== undefined),
    lacksValue: values.includes(undefined),
  };
}
