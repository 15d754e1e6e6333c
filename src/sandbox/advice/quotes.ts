// Comments and quoted text that never end.
import type { Edit, Span } from '../types.ts';
import { WORDS, type Broken } from './broken.ts';
import { insertion, put } from './fixes.ts';
import type { Said } from './repair.ts';

export function unclosedComment({ source }: Broken): Said | undefined {
  const isOpen = (words: string): boolean =>
    words.startsWith('/*') && (!words.endsWith('*/') || /\n\s*\/\*/.test(words));
  const from = [...source.matchAll(WORDS)].find(([words]) => isOpen(words))?.index;
  if (from === undefined) return undefined;
  return {
    from,
    to: from + 2,
    message: 'This /* comment is never closed, so it hides the code after it. End it with */.',
  };
}

/** Where a missing or odd quote may belong, the likeliest first. `from` is where the line begins. */
function quotingsOf(line: string, from: number, quote: string): Edit[] {
  const ends = (pattern: RegExp): number[] =>
    [...line.matchAll(pattern)].map((it) => from + it.index + it[0].length);
  return [
    ...ends(quote === '"' ? /'/g : /"/g).map((to) => put({ from: to - 1, to }, quote)),
    ...[/['"`][\w#]+(?![\w'"`])/g, /^.*[^\s;,){}]/g, /(return |[(,=:] *)(?=\w[^(,=:]*['"`])/g]
      .flatMap(ends)
      .map((at) => insertion(at, quote)),
  ];
}

export function unclosedQuote(file: Broken, line: Span): Said | undefined {
  const { source, code } = file;
  const fence = /^\s*```\w*/m.exec(source);
  if (fence)
    return {
      from: fence.index + fence[0].indexOf('`'),
      to: fence.index + fence[0].length,
      message: 'These backticks were pasted with the code. Delete their lines.',
      edits: [...source.matchAll(/^[ \t]*```\w*\s*?$\n?/gm)].map(({ 0: it, index }) => ({
        from: index,
        to: index + it.length,
        text: '',
      })),
    };
  const [text, raw] = [code, source].map((it) => it.slice(line.from, line.to));
  const lone = text.replaceAll(/(['"`]) *\1/g, (it) => ' '.repeat(it.length)).search(/['"`]/);
  if (lone < 0 || (text[lone] === '`' && source.split('`').length % 2 === 1)) return undefined;
  const apostrophe = /^[^'"`]*'[^']*[a-z]'(?=[a-z])/i.exec(raw);
  if (apostrophe) {
    const to = line.from + apostrophe[0].length;
    return {
      from: to - 1,
      to,
      message: `The ' inside your words ends the text too early. Put " at both ends instead: "It's me".`,
      edits: [raw.indexOf("'"), raw.lastIndexOf("'")].map((at) =>
        put({ from: line.from + at, to: line.from + at + 1 }, '"'),
      ),
    };
  }
  const from = line.from + lone;
  const edit = quotingsOf(raw, line.from, text[lone]).find((it) => file.gain([it]) === Infinity);
  return {
    from,
    to: from + 1,
    message: `A quote is missing or does not match. Text begins and ends with the same quote, on one line: ${text[lone]}like this${text[lone]}.`,
    edits: edit && [edit],
  };
}
