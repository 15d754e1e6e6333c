// What stands beside each line, when a call is looked at from one of its moments.
import type { Span } from '../types.ts';
import type { Call, Moment, Phrase, Trace, Visit } from './types.ts';

export interface View {
  /** In the order that they happened. `at` is the moment's place in the call. */
  notes: (Moment & { at: number })[];
  /** The statements that did not run. */
  unrun: Trace['statements'];
}

export const textOf = (words: Phrase[]): string =>
  words.map((it) => (typeof it === 'string' ? it : it.text)).join('');

/** A visit and those that it is inside, innermost first. */
function chainOf({ visits }: Call, visit: number | undefined): Visit[] {
  const chain: Visit[] = [];
  for (let at = visit; at !== undefined && visits[at]; at = visits[at].outer)
    chain.push(visits[at]);
  return chain;
}

/** Such as `round 2 of 5`. A function that is called once has none. */
export function labelOf(call: Call, { isLoop, count, series }: Visit): string {
  const last = call.visits.findLast((it) => it.series === series) as Visit;
  const isOpen = call.isCut && chainOf(call, call.visits.length - 1).includes(last);
  if (!isLoop && last.count === 1) return '';
  return `${isLoop ? 'round' : 'call'} ${count} of ${isOpen ? 'many' : last.count}`;
}

/** The last moment of a round, or of an inner call. */
export function endOf(call: Call, visit: Visit): number {
  return call.moments.findLastIndex((it) => chainOf(call, it.visit).includes(visit));
}

/** Where to begin: the first round of a loop that was stopped, the first to change the game, or else the end. */
export function openingOf(call: Call): number {
  const hasFault = call.moments.at(-1)?.kind === 'fault';
  const changing = call.moments.find((it) => it.kind === 'change');
  const rounds = hasFault ? (call.isCut ? call.visits : []) : chainOf(call, changing?.visit);
  const round = rounds.find((it) => it.isLoop);
  return round ? endOf(call, round) : call.moments.length - 1;
}

/** Each loop and function shows one visit: that of the moment, or else the nearest before or after it. */
export function viewOf(call: Call, at: number, statements: Trace['statements']): View {
  const chosen = new Map<number, Visit>();
  const places = [...call.moments.keys()];
  const shown = [...places.slice(0, at + 1).reverse(), ...places.slice(at + 1)].filter((place) => {
    const chain = chainOf(call, call.moments[place].visit);
    // In a function that calls itself, the innermost call is the one that the lines show.
    const own = chain.filter((it) => chain.find(({ from }) => from === it.from) === it);
    if (own.some((it) => (chosen.get(it.from) ?? it) !== it)) return false;
    for (const it of own) chosen.set(it.from, it);
    return true;
  });
  const notes = shown
    .sort((a, b) => a - b)
    .map((place) => {
      const moment = call.moments[place];
      const label = moment.kind === 'start' ? labelOf(call, call.visits[moment.visit]) : '';
      const words = label
        ? [moment.words.length > 0 ? `${label}: ` : label, ...moment.words]
        : moment.words;
      return { ...moment, words, at: place };
    });
  const isInside = (place: number, { from, to }: Span): boolean => from <= place && place < to;
  const begun = [...chosen.values()].flatMap((it) => it.begun);
  const unrun = statements.filter((it) => {
    // What came after the end of the recording may have run.
    const isKnown = [...chosen.values()].some(
      (visit) =>
        isInside(it.from, visit) &&
        (!call.isCut || (visit.isLoop && endOf(call, visit) < places.length - 2)),
    );
    return (
      isKnown &&
      !begun.includes(it.from) &&
      !notes.some(
        ({ from, kind, line }) => isInside(from, it) || (kind === 'fault' && line === it.line),
      )
    );
  });
  return { notes: notes.filter(({ words }) => words.length > 0), unrun };
}
