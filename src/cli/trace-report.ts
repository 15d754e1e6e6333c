import { InputError } from '../base/input-error.ts';
import type { Call, Trace } from '../sandbox/trace/types.ts';
import { endOf, openingOf, textOf, viewOf, type View } from '../sandbox/trace/view.ts';
import { colors, plain } from './report.ts';

const WIDEST_CODE = 64;
const MOST_ROUNDS = 6;

/** The functions that ran, with the values to the right of each line, or under a long one. */
function listing(call: Call, { notes, unrun }: View, text: string): string[] {
  const lines = text.split('\n');
  const lineAt = (place: number): number => text.slice(0, place).split('\n').length;
  const spans = new Map(call.visits.map(({ from, to }) => [from, [lineAt(from), lineAt(to)]]));
  const numbers = lines
    .map((_, at) => at + 1)
    .filter(
      (it) =>
        [...spans.values()].some(([first, last]) => first <= it && it <= last) &&
        !/^\s*(\/\/|$)/.test(lines[it - 1]),
    );
  const codeOf = (line: number): string =>
    plain(lines[line - 1].replaceAll('\t', '  ').trimEnd()).slice(0, 200);
  const width = Math.max(
    0,
    ...numbers.map((it) => codeOf(it).length).filter((it) => it <= WIDEST_CODE),
  );
  return numbers.map((line) => {
    const said = plain(
      notes
        .filter((it) => it.line === line)
        .map((it) => textOf(it.words))
        .join('; '),
    ).replaceAll('\n', ' ');
    const [code, number] = [codeOf(line), String(line).padStart(4)];
    if (!said)
      return unrun.some((it) => it.line === line)
        ? colors.dim(`${number}  ${code.padEnd(width)}  │ did not run`)
        : `${number}  ${code}`;
    return `${number}  ${code.length > width ? `${code}\n${' '.repeat(width + 6)}` : code.padEnd(width)}  │ ${colors.cyan(said)}`;
  });
}

/** A line for each of the first rounds, as the listing can show only one. */
function rounds(call: Call, series: number): string[] {
  const all = call.visits.filter((it) => it.series === series);
  const lines = all.slice(0, MOST_ROUNDS).map((visit) => {
    const said = call.moments
      .filter((it) => call.visits[it.visit] === visit && it.words.length > 0)
      .map((it) => textOf(it.words));
    return `  round ${visit.count}: ${plain(said.join('; ')).slice(0, 200)}`;
  });
  const rest = call.isCut
    ? ['  … and more, past what is recorded']
    : all.length > lines.length
      ? [`  … and ${all.length - lines.length} more`]
      : [];
  return ['', `The loop on line ${all[0].line}:`, ...lines, ...rest];
}

export function traceReport(trace: Trace, picked: { call?: number; round?: number }): string {
  const { text, calls, skipped, opensAt, statements } = trace;
  if (calls.length === 0) return 'This test never called your code.';
  const at = picked.call === undefined ? opensAt : picked.call - skipped - 1;
  const call = calls[at];
  if (!call)
    throw new InputError(`This test has calls ${skipped + 1} to ${skipped + calls.length}.`);
  const loop = call.visits.find((it) => it.isLoop);
  const round = call.visits.find((it) => it.series === loop?.series && it.count === picked.round);
  if (loop && picked.round !== undefined && !round)
    throw new InputError(`This call has no round ${picked.round}.`);
  const view = viewOf(call, round ? endOf(call, round) : openingOf(call), statements);
  const title = `Call ${skipped + at + 1} of ${skipped + calls.length}: ${plain(call.title)}`;
  return [title, '', ...listing(call, view, text), ...(loop ? rounds(call, loop.series) : [])].join(
    '\n',
  );
}
