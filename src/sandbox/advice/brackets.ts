// Finds where brackets go wrong. A parser notices only much later, often at the end of the file.
import type { Edit } from '../types.ts';
import { insertion } from './fixes.ts';
import type { Said } from './repair.ts';

const [OPENERS, CLOSERS] = ['([{', ')]}'];
/** Bounds the work on a file that is not really code. */
const MOST_PLACES = 8;

interface Bracket {
  at: number;
  sign: string;
  kind: number;
  line: number;
  /** That of the line where its statement begins. */
  indent: number;
  isFirst: boolean;
  partner?: Bracket;
}

const indentOf = (line: string): number => line.replaceAll('\t', '  ').search(/\S/);
const about = ({ at }: { at: number }, message: string, edit?: Edit): Said => ({
  from: at,
  to: at + 1,
  message,
  edits: edit && [edit],
});

/** Says whether the whole file parses once an edit is made. */
type Parses = (edit: Edit) => boolean;

/** Where the last code before a line ends. Lines count from 1. */
const endBefore = (line: number, lines: string[]): number =>
  lines
    .slice(0, line - 1)
    .join('\n')
    .trimEnd().length;

/** True of a `{` that ends its line. */
const isBlock = ({ sign, at, line }: Bracket, lines: string[]): boolean =>
  sign === '{' && at + 1 === endBefore(line + 1, lines);

/** Closes a block on a line of its own, after the last code that comes before `line`. */
function blockEnd({ indent }: Bracket, line: number, lines: string[]): Edit {
  const code = lines.join('\n');
  const lineEnd = `${code}\n`.indexOf('\n', endBefore(line, lines));
  return insertion(lineEnd, `\n${' '.repeat(indent)}}`);
}

/** Closes a bracket on the line that opens it, as late as the parser allows. */
function sameLineEnd(
  { at, line, kind }: Bracket,
  lines: string[],
  parses: Parses,
): Edit | undefined {
  const rest = lines.join('\n').slice(at, endBefore(line + 1, lines));
  return [...rest.matchAll(/ *(?:[;,{})\]]|\breturn\b)|$/g)]
    .slice(-MOST_PLACES)
    .map(({ index }) => insertion(at + index, CLOSERS[kind]))
    .findLast(parses);
}

function bracketsIn(lines: string[]): Bracket[] {
  let start = 0;
  return lines.flatMap((text, index) => {
    const [indent, first] = [indentOf(text), text.search(/\S/)];
    const found = [...text.matchAll(/[()[\]{}]/g)].map(({ 0: sign, index: column }) => ({
      at: start + column,
      sign,
      kind: `${OPENERS}${CLOSERS}`.indexOf(sign) % 3,
      line: index + 1,
      indent,
      isFirst: column === first,
    }));
    start += text.length + 1;
    return found;
  });
}

/** `code` is the file with its comments and text blanked. */
export function unbalanced(code: string, parses: Parses): Said | undefined {
  const lines = code.split('\n');
  const all = bracketsIn(lines);
  const surplus = [0, 0, 0];
  for (const { sign, kind } of all) surplus[kind] += OPENERS.includes(sign) ? 1 : -1;

  const open: Bracket[] = [];
  for (const [index, bracket] of all.entries()) {
    const { sign, kind } = bracket;
    if (OPENERS.includes(sign)) {
      const before = all[index - 1];
      if (sign === '{' && before?.sign === ')' && before.line === bracket.line && before.partner)
        bracket.indent = before.partner.indent;
      open.push(bracket);
      continue;
    }
    const top = open.pop();
    if (top?.kind === kind) {
      [top.partner, bracket.partner] = [bracket, top];
    } else if (top && surplus[top.kind] > 0 && surplus[kind] >= 0)
      return unclosed(top, all, lines, parses);
    else if (top && (surplus[top.kind] > 0 || surplus[kind] >= 0)) {
      const where = top.line === bracket.line ? 'before it' : `on line ${top.line}`;
      return about(
        bracket,
        `This ${sign} does not match the ${top.sign} ${where}. A ${top.sign} is closed by ${CLOSERS[top.kind]}, and a ${sign} closes ${OPENERS[kind]}.`,
      );
    } else return extra(bracket, all, lines);
  }
  const last = open.at(-1);
  return last && unclosed(last, all, lines, parses);
}

/** Any `}` fits any `{`, so the indentation tells which one was left open. */
function unclosed(last: Bracket, all: Bracket[], lines: string[], parses: Parses): Said {
  const indents = lines.map(indentOf);
  /** The first line that is plainly outside the block, if the block is still open there. */
  function leavesAt({ line, indent, partner }: Bracket): number {
    const inner = indents
      .slice(line, partner?.line)
      .map((it, at) => [it, line + at + 1])
      .filter(([it]) => it >= 0);
    // A block's first line is inside it, however it is indented.
    const isIndented = inner.length > 0 && inner[0][0] !== indent;
    const later = inner[0]?.[1] === partner?.line ? inner : inner.slice(1);
    const [, number] =
      later.find(
        ([it, at]) =>
          it < indent ||
          (it === indent && isIndented && !(at === partner?.line && partner.isFirst)),
      ) ?? [];
    return number ?? Infinity;
  }
  if (last.sign === '{') {
    const blocks = all
      .filter((it) => it.sign === '{')
      .slice(0, 500)
      .map((it) => ({ it, next: leavesAt(it) }));
    const [{ it, next }] = blocks.reverse().sort((a, b) => a.next - b.next);
    if (next < Infinity)
      return about(
        it,
        `This { is never closed: its } is missing. Add one before line ${next}.`,
        isBlock(it, lines) ? blockEnd(it, next, lines) : sameLineEnd(it, lines, parses),
      );
  }
  // In code with no indentation, the likeliest is the one that has taken the function's own }.
  const thief = all.findLast(
    ({ sign, at, line, partner }) =>
      sign === '{' &&
      at > last.at &&
      partner?.isFirst &&
      partner.indent === last.indent &&
      !/\bfunction\b/.test(lines[line - 1]),
  );
  const culprit = (last.sign === '{' && thief) || last;
  const edit = isBlock(culprit, lines)
    ? blockEnd(culprit, culprit.partner?.line ?? lines.length + 1, lines)
    : sameLineEnd(culprit, lines, parses);
  return about(
    culprit,
    `This ${last.sign} is never closed: its ${CLOSERS[last.kind]} is missing. Add one where that part ends.`,
    edit,
  );
}

function extra(last: Bracket, all: Bracket[], lines: string[]): Said {
  const isDeeper = ({ sign, isFirst, indent, partner }: Bracket): boolean =>
    sign === '}' && isFirst && partner !== undefined && indent > partner.indent;
  const isEarly = ({ sign, line, isFirst, indent, partner }: Bracket): boolean =>
    sign === '}' &&
    !isFirst &&
    partner !== undefined &&
    partner.line < line &&
    indent > partner.indent &&
    /^\s*\}|;\s*\}/.test(lines[line - 1]);
  const culprit = (last.sign === '}' && all.find((it) => isDeeper(it) || isEarly(it))) || last;
  const head = lines
    .slice(0, culprit.line - 1)
    .findLastIndex((it) => it.trim() && indentOf(it) <= culprit.indent);
  const isBlockEnd =
    culprit.sign === '}' && culprit.isFirst && indentOf(lines[head] ?? '') === culprit.indent;
  if (
    isBlockEnd &&
    /^[\s}]*(if|else|for|while|switch|(export )?function)\b([^{]*[^{;\s])?\s*$/.test(lines[head])
  ) {
    const at = endBefore(head + 2, lines) - 1;
    return about(
      { at },
      `A { is missing at the end of this line. The } on line ${culprit.line} has nothing to close.`,
      insertion(at + 1, ' {'),
    );
  }
  const { sign, kind } = culprit;
  return about(
    culprit,
    `This ${sign} is extra: it has no ${OPENERS[kind]} to close. Delete it, or add the ${OPENERS[kind]} that it needs.`,
    { from: culprit.at, to: culprit.at + 1, text: '' },
  );
}
