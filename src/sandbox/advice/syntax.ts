// Names the mistake in a file that does not parse. A guess is tried on the parser before it is given.
import type { ParseError } from '@babel/parser';
import { nearMiss } from '../../base/nearest.ts';
import type { Advice, Edit, Span } from '../types.ts';
import { unbalanced } from './brackets.ts';
import { blanked, Broken, stopOf } from './broken.ts';
import { aboutCharacter, FOREIGN, plainCharacter } from './characters.ts';
import { commentedCode, IN_A_COMMENT, OUT_OF_THE_COMMENT } from './commented-code.ts';
import { put, spelling, withEdits } from './fixes.ts';
import { placesFor, type Repair, type Said } from './repair.ts';
import { BY_REASON, LAST_RESORTS, REPAIRS } from './repairs.ts';
import { unclosedComment, unclosedQuote } from './quotes.ts';

const KEYWORDS = 'return const let function export import else while for if of'.split(' ');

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
  const isAlike = ({ text: other }: Edit): boolean => other === text || /^\d\d$/.test(text + other);
  const edits =
    text === undefined
      ? undefined
      : [...code.matchAll(new RegExp(FOREIGN, 'gu'))]
          .map(({ 0: it, index }) =>
            put({ from: index, to: index + it.length }, plainCharacter(it) ?? it),
          )
          .filter(isAlike);
  return { from, to: from + found[0].length, message: aboutCharacter(found[0]), edits };
}

/** An else with no if before it, because the if holds two statements and no braces. */
function strandedElse({ code, at }: Broken): Said | undefined {
  const message =
    'This else does not follow an if. Put all the lines of the if between { and }, and else straight after the }.';
  return code.startsWith('else', at) ? { from: at, to: at + 4, message } : undefined;
}

/** The value under a lone return is read as a statement, and may stop the parser many lines later. */
function loneReturn(file: Broken): Said | undefined {
  const found = [...file.code.slice(0, file.at + 1).matchAll(/\breturn( *\n\s*)(?=[{[(])/g)].at(-1);
  if (!found) return undefined;
  const [from, to] = [found.index, found.index + 'return'.length];
  const edits = [put({ from: to, to: to + found[1].length }, ' ')];
  const message = 'A return alone on its line returns nothing. Begin its value on the same line.';
  return file.gain(edits) > 0 ? { from, to, message, edits } : undefined;
}

/** A block that was opened at the end of a comment, and closed below it. */
function openedInComment(file: Broken): Said | undefined {
  const found = commentedCode(file.source, 0, (edit) => file.gain([edit]) === Infinity);
  const message = `${IN_A_COMMENT} ${OUT_OF_THE_COMMENT}`;
  return found && { from: found.from, to: found.to, message, edits: [found.edit] };
}

export function syntaxAdvice(source: string, error: ParseError): Omit<Advice, 'line'> {
  const at = Math.min(error.loc.index, source.trimEnd().length - 1);
  // Where a semicolon is missing, the parser points at the space before the next word.
  const [, space = '', word = ' '] = /^(\s*)(\w+|\S)/u.exec(source.slice(at, at + 200)) ?? [];
  const here = { from: at + space.length, to: at + space.length + word.length };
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
  const exact = foreignCharacter(file, line) ?? unclosedComment(file) ?? loneReturn(file);
  const repair = exact ? undefined : bestRepair(file, REPAIRS);
  const reason = BY_REASON[error.reasonCode];
  const said =
    exact ??
    (repair?.gain === Infinity ? repair : undefined) ??
    unclosedQuote(file, line) ??
    misspeltKeyword(file) ??
    openedInComment(file) ??
    unbalanced(file.code, (edit) => stopOf(withEdits(source, [edit])) === Infinity) ??
    repair ??
    (reason ? { ...here, message: reason } : undefined) ??
    strandedElse(file) ??
    bestRepair(file, LAST_RESORTS);
  const { from, to, message, edits }: Said = said ?? {
    ...here,
    message: `The computer could not read on from "${word}". Look at what comes just before it.`,
  };
  const whole = `Typing mistake: ${message}`;
  const isHelp = edits && new Broken(source, at).gain(edits) > 0;
  return { from, to, message: whole, fixes: isHelp ? [spelling(whole, ...edits)] : undefined };
}
