// A warm-up's file holds all of the student's progress: the code that they wrote, the order that
// they put its lines in, or their prediction, on a line of its own.
import { BLANK, type WarmUpOf } from '../../course/warm-up.ts';
import { indented, mixedUp } from './lines.ts';

const ANSWER = /^export const myAnswer = (.*);$/m;

const codeOf = ({ code }: WarmUpOf): string => `${code.trim()}\n`;

/** The file with this text in its blank. */
export function filledWith(warmUp: WarmUpOf, text: string): string {
  return codeOf(warmUp).replace(BLANK, () => text);
}

/** The file's text before its blank, and after it. */
export function aroundBlank(warmUp: WarmUpOf): { above: string; below: string } {
  const [above, below = ''] = codeOf(warmUp).split(BLANK);
  return { above, below };
}

export function inOrder(warmUp: WarmUpOf, lines: string[]): string {
  const margin = /[ ]*$/.exec(aroundBlank(warmUp).above)?.[0] ?? '';
  return filledWith(warmUp, indented(lines, margin).join('\n').trimStart());
}

/** The order that a file has the lines in. A file that was changed in an editor gives the first order. */
export function orderIn(warmUp: WarmUpOf, text: string): string[] {
  const { order = [] } = warmUp;
  const start = aroundBlank(warmUp).above.split('\n').length - 1;
  const lines = text
    .split('\n')
    .slice(start, start + order.length)
    .map((line) => line.trim());
  return lines.toSorted().join() === order.toSorted().join() ? lines : mixedUp(order);
}

export function withAnswer(warmUp: WarmUpOf, answer: string): string {
  return `${codeOf(warmUp)}\nexport const myAnswer = ${answer};\n`;
}

export function answerIn(text: string): string | undefined {
  return ANSWER.exec(text)?.[1].trim();
}

export function starterText(warmUp: WarmUpOf): string {
  if (warmUp.order) return inOrder(warmUp, mixedUp(warmUp.order));
  return filledWith(warmUp, warmUp.write?.begins ?? '');
}
