// Names the mistake in a file that does not parse. A guess is tried on the parser before it is given.
import type { ParseError } from '@babel/parser';
import { nearMiss } from '../../base/nearest.ts';
import { parseFile } from '../compile/parse.ts';
import type { Edit, Said, Span } from '../types.ts';
import { unbalanced } from './brackets.ts';
import { aboutCharacter, FOREIGN, plainCharacter } from './characters.ts';
import { placesFor, withEdits, type Repair } from './repair.ts';
import { BY_REASON, LAST_RESORTS, REPAIRS } from './repairs.ts';

const WORDS = /\/\/.*|\/\*[^]*?(?:\*\/|$)|(['"])(?:\\.|(?!\1).)*\1|`(?:\\[^]|[^`\\])*`/g;
const KEYWORDS = 'return const let function export import else while for if of'.split(' ');
/** These bound the work on a file that is not really code. */
const [MOST_TRIES, LONGEST_LINE] = [60, 200];

/** The file with spaces for what is inside its comments and quotes. */
function blanked(source: string): string {
  return source.replaceAll(WORDS, (words) => {
    const spaces = words.replaceAll(/[^\n]/g, ' ');
    return words[0] === '/' ? spaces : `${words[0]}${spaces.slice(2)}${words[0]}`;
  });
}

function stopOf(source: string): number {
  try {
    parseFile(source);
    return Infinity;
  } catch (error) {
    return (error as ParseError).loc?.index ?? 0;
  }
}

class Broken {
  readonly code: string;
  /** Where the parser stopped, then the line of code above that. */
  readonly lines: Span[];
  private tries = 0;

  constructor(
    readonly source: string,
    readonly at: number,
  ) {
    this.code = blanked(source);
    const here = this.lineAt(at);
    const above = this.code.slice(0, here.from).trimEnd().length;
    this.lines = [here, this.lineAt(Math.max(0, above - 1))].filter(
      (it) => it.to - it.from < LONGEST_LINE,
    );
  }

  lineAt(at: number): Span {
    const from = this.source.slice(0, at).lastIndexOf('\n') + 1;
    return { from, to: `${this.source}\n`.indexOf('\n', from) };
  }

  /** How much further the parser gets with these parts replaced. */
  gain(edits: Edit[]): number {
    if (++this.tries > MOST_TRIES) return 0;
    const repaired = withEdits(this.source, edits);
    const stop = stopOf(repaired) - (repaired.length - this.source.length);
    return stop > Math.max(this.at, ...edits.map(({ to }) => to)) + 2 ? stop - this.at : 0;
  }
}

function filled(pattern: string, found: RegExpExecArray, raw: string, written = ''): string {
  return pattern.replaceAll(/\$([\d&=$])/g, (_all, key: string) => {
    if (key === '=' || key === '$') return key === '$' ? key : written;
    const span = found.indices?.[Number(key) || 0];
    return span ? raw.slice(...span) : '';
  });
}

function bestRepair(file: Broken, repairs: Repair[]): (Said & { gain: number }) | undefined {
  let best: (Said & { gain: number }) | undefined;
  for (const repair of repairs) {
    const { write, says, isRaw, isStandIn, stopsAt = '' } = repair;
    if (!file.code.startsWith(stopsAt, file.at)) continue;
    for (const line of file.lines) {
      const raw = file.source.slice(line.from, line.to);
      const text = isRaw ? raw : file.code.slice(line.from, line.to);
      const edits = [...placesFor(repair, text)].map((found) => {
        const from = line.from + found.index;
        const written =
          typeof write === 'function' ? write(found[0]) : filled(write ?? '', found, raw);
        return {
          from,
          to: from + found[0].length,
          text: written,
          message: filled(says, found, raw, written),
        };
      });
      for (const tried of [...edits.map((it) => [it]), ...(edits.length > 1 ? [edits] : [])]) {
        const gain = write === undefined ? Infinity : file.gain(tried);
        const [{ from, to, message }] = tried;
        const offered =
          write === undefined || isStandIn
            ? undefined
            : tried.map((it) => ({ from: it.from, to: it.to, text: it.text }));
        if (gain > (best?.gain ?? 0)) best = { from, to, message, edits: offered, gain };
        if (gain === Infinity) return best;
      }
    }
  }
  return best;
}

function misspeltKeyword(file: Broken): Said | undefined {
  for (const line of file.lines) {
    for (const { 0: word, index } of file.code.slice(line.from, line.to).matchAll(/[A-Za-z]+/g)) {
      const text =
        nearMiss(word, KEYWORDS) ??
        { fi: 'if', fro: 'for', off: 'of', foreach: 'for', func: 'function' }[word];
      const span = { from: line.from + index, to: line.from + index + word.length };
      if (typeof text === 'string' && file.gain([{ ...span, text }]))
        return {
          ...span,
          message: `${word} is misspelt. Write ${text}.`,
          edits: [{ ...span, text }],
        };
    }
  }
  return undefined;
}

function foreignCharacter({ code, at }: Broken, line: Span): Said | undefined {
  const found = FOREIGN.exec(code.slice(line.from, Math.max(line.to, at + 2)));
  if (!found) return undefined;
  const from = line.from + found.index;
  const text = plainCharacter(found[0]);
  // A document changes every such character, and curly quotes come in pairs.
  const edits =
    text === undefined
      ? undefined
      : [...code.matchAll(new RegExp(FOREIGN, 'gu'))]
          .filter(([it]) => plainCharacter(it) === text)
          .map(({ 0: it, index }) => ({ from: index, to: index + it.length, text }));
  return { from, to: from + found[0].length, message: aboutCharacter(found[0]), edits };
}

function unclosedComment({ source }: Broken): Said | undefined {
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

function unclosedQuote({ source, code }: Broken, line: Span): Said | undefined {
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
      message: `An apostrophe ends text that is in single quotes. Use double quotes: "It's me".`,
    };
  }
  const from = line.from + lone;
  return {
    from,
    to: from + 1,
    message: `A quote is missing or does not match. Text begins and ends with the same quote, on one line: ${text[lone]}like this${text[lone]}.`,
  };
}

/** An else with no if before it, because the if holds two statements and no braces. */
function strandedElse({ code, at }: Broken): Said | undefined {
  const message =
    'This else does not follow an if. Put all the lines of the if between { and }, and else straight after the }.';
  return code.startsWith('else', at) ? { from: at, to: at + 4, message } : undefined;
}

export function syntaxAdvice(source: string, error: ParseError): Said {
  const at = Math.min(error.loc.index, source.trimEnd().length - 1);
  const here = { from: at, to: at + (/^\w+/.exec(source.slice(at, at + 60))?.[0].length ?? 1) };
  if (/^(VarRedeclaration|DuplicateExport|ParamDupe)$/.test(error.reasonCode)) {
    const name = /['`](.+)['`]/.exec(error.message)?.[1] ?? source.slice(here.from, here.to);
    // For a parameter, the parser points at the first of the two.
    const again = new RegExp(String.raw`\b(let|const) +${name.replaceAll(/\W/g, '.')}\b`).exec(
      blanked(source).slice(at - 6),
    );
    const isParameter = again && /[(,] *$/.test(source.slice(Math.max(0, at - 9), at));
    const end = again ? at - 6 + again.index + again[0].length : 0;
    return {
      ...(isParameter ? { from: end - name.length, to: end } : here),
      message: `The name ${name} is used twice. Rename or delete one of the two. To give it a new value, leave out let or const.`,
    };
  }
  const file = new Broken(source, at);
  const line = file.lineAt(at);
  const exact = foreignCharacter(file, line) ?? unclosedComment(file);
  const repair = exact ? undefined : bestRepair(file, REPAIRS);
  const reason = BY_REASON[error.reasonCode];
  const said =
    exact ??
    (repair?.gain === Infinity ? repair : undefined) ??
    unclosedQuote(file, line) ??
    misspeltKeyword(file) ??
    unbalanced(file.code, (edit) => stopOf(withEdits(source, [edit])) === Infinity) ??
    repair ??
    (reason ? { ...here, message: reason } : undefined) ??
    strandedElse(file) ??
    bestRepair(file, LAST_RESORTS);
  const { from, to, message, edits }: Said = said ?? {
    ...here,
    message: `${source.slice(here.from, here.to)} was not expected here. Look at what comes just before it.`,
  };
  return { from, to, message: `Syntax error: ${message}`, edits };
}
