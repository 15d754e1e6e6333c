// Writes down what one call from the game does, moment by moment.
import type { Fault } from '../../rules/fault.ts';
import { swapMeter } from '../../rules/meter.ts';
import { gameOf } from '../../rules/random.ts';
import type { Track } from '../../rules/track-type.ts';
import { look } from '../run/look.ts';
import { loggedText } from '../run/log.ts';
import type { Compiled, OuterCall, Checkpoint } from '../types.ts';
import { Snapshot, type Change } from './snapshot.ts';
import type { Call, Moment, Phrase, Shown, Trace, Visit } from './types.ts';
import { shown } from './values.ts';

const MOST_MOMENTS = 200;
const MOST_STATES = 40;
const MOST_CHANGES_SHOWN = 3;

const joined = (lists: Phrase[][], between: string): Phrase[] =>
  lists.flatMap((list, at) => (at > 0 ? [between, ...list] : list));

export function statementsOf({ checkpoints }: Compiled): Trace['statements'] {
  return checkpoints.flatMap(({ whole, line }) => (whole ? [{ ...whole, line }] : []));
}

interface Open {
  at: number;
  checkpoint: Checkpoint;
  /** What the running statement of this function has seen. */
  leaves: Map<number, unknown>;
}

export class Recorder {
  readonly call: Call;
  private readonly track: Track;
  private readonly text: string;
  private readonly game: object | undefined;
  private roots: [string, unknown][] = [];
  private snapshot = new Snapshot([]);
  private readonly opened: Open[] = [];
  /** By checkpoint: the visit that was last made there. */
  private readonly latest = new Map<Checkpoint, Visit>();
  private isStopped = false;

  constructor(track: Track, text: string, { hook, args }: OuterCall) {
    this.track = track;
    this.text = text;
    this.game = gameOf(args);
    this.call = { title: hook, moments: [], visits: [], states: [] };
  }

  open(checkpoint: Checkpoint, values: unknown[]): void {
    this.safely(() => {
      const given = (checkpoint.names ?? []).map((name, at): [string, unknown] => [
        name,
        values[at],
      ]);
      if (this.call.visits.length === 0) {
        this.roots = [...given, ['game', this.game]];
        this.call.title += `(${given.map(([name, value]) => (this.show(value).full ? name : this.show(value).text)).join(', ')})`;
        this.keepState();
      }
      this.visit(checkpoint, values);
    });
  }

  close(): void {
    if (!this.isStopped)
      this.opened.length = Math.max(
        0,
        this.opened.findLastIndex((it) => it.checkpoint.kind === 'function'),
      );
  }

  round(checkpoint: Checkpoint, values: unknown[]): void {
    this.safely(() => {
      this.leaveLoops(checkpoint);
      const isAgain = this.opened.at(-1)?.checkpoint === checkpoint;
      const asked = this.call.moments.at(-1);
      if (isAgain) this.opened.pop();
      this.visit(checkpoint, values, isAgain);
      // The condition that let this round begin belongs to it.
      if (asked?.kind !== 'true' || asked.line !== checkpoint.line || asked.from < checkpoint.from)
        return;
      this.call.moments.push({
        ...this.call.moments.splice(-2, 1)[0],
        visit: this.call.visits.length - 1,
      });
    });
  }

  saw(place: number, value: unknown): void {
    if (!this.isStopped) this.leaves?.set(place, value);
  }

  did(checkpoint: Checkpoint, value: unknown): void {
    this.safely(() => {
      const leaves = new Map(this.leaves);
      this.leaves?.clear();
      this.leaveLoops(checkpoint);
      const changes = this.snapshot.changes(this.track.values?.hidden);
      if (changes.length > 0) this.keepState();
      const changed = joined(
        changes.slice(0, MOST_CHANGES_SHOWN).map((it) => this.describe(it)),
        ', ',
      );
      const last = this.call.moments.at(-1);
      const hasJustLogged = last?.kind === 'log' && last.from === checkpoint.from;
      const reasons = this.filledIn(checkpoint, leaves);

      if (/^(if|while|until)$/.test(checkpoint.kind)) {
        const answer = value ? 'true' : 'false';
        const words =
          typeof value === 'boolean' ? [answer] : [this.show(value), ` counts as ${answer}`];
        if (checkpoint.kind !== 'until' || !value)
          this.add(answer, checkpoint, [
            ...(checkpoint.kind === 'until' ? ['ends: '] : []),
            ...reasons,
            ...(reasons.length > 0 ? [' is '] : []),
            ...words,
          ]);
      } else if (checkpoint.kind === 'return') {
        this.add('value', checkpoint, [
          'returned ',
          this.show(value),
          ...(reasons.length > 0 ? [', from ', ...reasons] : []),
        ]);
      } else if (checkpoint.kind === 'leave') {
        this.add('value', checkpoint, [
          { r: 'returned', b: 'left the block', c: 'went on to the next round' }[
            this.text[checkpoint.from]
          ] ?? '',
        ]);
      } else if (
        checkpoint.kind === 'store' &&
        (changes.length === 0 || !/[.[]/.test(checkpoint.name ?? ''))
      ) {
        this.add('value', checkpoint, [
          `${checkpoint.name} = `,
          this.show(checkpoint.by ? Number(value) + checkpoint.by : value),
        ]);
      } else if (checkpoint.kind === 'do' && changes.length === 0 && !hasJustLogged) {
        const [list] = checkpoint.parts ?? [];
        const words = leaves.has(0)
          ? [`${this.text.slice(list.from, list.to)} = `, this.show(leaves.get(0))]
          : value === undefined
            ? ['changed nothing']
            : ['gave ', this.show(value), ', which was not kept'];
        this.add('value', checkpoint, words);
      } else if (checkpoint.kind === 'over')
        this.add('value', checkpoint, ['goes through ', this.show(value)]);
      if (changes.length > 0)
        this.add(
          'change',
          checkpoint,
          changes.length > MOST_CHANGES_SHOWN ? [...changed, ', …'] : changed,
        );
    });
  }

  log(checkpoint: Checkpoint | undefined, values: unknown[]): void {
    if (checkpoint)
      this.safely(
        () => (
          this.leaveLoops(checkpoint),
          this.add('log', checkpoint, [`logged ${loggedText(values).slice(0, 200)}`])
        ),
      );
  }

  fail({ line, from, kind }: Fault): void {
    const last = this.call.moments.at(-1);
    if (!last || !line) return;
    const words = [
      { todo: 'reached todo()', runaway: 'was stopped' }[kind as string] ?? 'went wrong here',
    ];
    this.call.moments.push({
      kind: 'fault',
      line,
      from: from ?? -1,
      visit: kind === 'runaway' ? 0 : last.visit,
      words,
      state: last.state,
    });
  }

  private get leaves(): Open['leaves'] | undefined {
    return this.opened.findLast((it) => it.checkpoint.kind === 'function')?.leaves;
  }

  /** Recording runs none of the file's code and costs it nothing. A value that throws ends the recording. */
  private safely(work: () => unknown): void {
    if (this.isStopped) return;
    this.isStopped = true;
    const meter = swapMeter(undefined);
    look(() => {
      work();
      this.isStopped =
        this.call.moments.length >= MOST_MOMENTS || this.call.states.length > MOST_STATES;
    });
    swapMeter(meter);
    if (this.isStopped) this.call.isCut = true;
  }

  /** No probe says that a loop has ended, but a checkpoint outside it does. */
  private leaveLoops({ from }: Checkpoint): void {
    for (
      let top = this.opened.at(-1)?.checkpoint;
      top?.kind === 'loop' && (from < top.from || from >= top.to);
      top = this.opened.at(-1)?.checkpoint
    )
      this.opened.pop();
  }

  private visit(checkpoint: Checkpoint, values: unknown[], isAgain = false): void {
    const { visits } = this.call;
    const { from, to, line, name, names = [] } = checkpoint;
    const isLoop = checkpoint.kind === 'loop';
    const outer = this.opened.at(-1)?.at;
    const before = this.latest.get(checkpoint);
    const earlier =
      isAgain || (!isLoop && before && (name || before.outer === outer)) ? before : undefined;
    const visit = {
      from,
      to,
      line,
      name,
      isLoop,
      outer,
      count: (earlier?.count ?? 0) + 1,
      series: earlier?.series ?? visits.length,
    };
    this.latest.set(checkpoint, visit);
    this.opened.push({ at: visits.push(visit) - 1, checkpoint, leaves: new Map() });
    this.add(
      'start',
      checkpoint,
      joined(
        names.map((it, at) => [`${it} = `, this.show(values[at])]),
        ', ',
      ),
    );
  }

  private add(kind: Moment['kind'], { line, from }: Checkpoint, words: Phrase[]): void {
    const state = this.game && this.call.states.length - 1;
    this.call.moments.push({ kind, line, from, words, state, visit: this.opened.at(-1)?.at ?? 0 });
  }

  private keepState(): void {
    this.snapshot = new Snapshot(this.roots);
    if (this.game) this.call.states.push(JSON.parse(JSON.stringify(this.game)));
  }

  private show(value: unknown): Shown {
    return shown(value, this.track);
  }

  /** A condition with its values in place of their names. */
  private filledIn(
    { from, to, parts = [], kind }: Checkpoint,
    leaves: Map<number, unknown>,
  ): Phrase[] {
    if (leaves.size === 0 || kind === 'do') return [];
    const between = (start: number, end: number): string =>
      this.text.slice(start, end).replaceAll(/\s+/g, ' ');
    const words = parts.flatMap((part, at): Phrase[] => {
      const gap = between(parts[at - 1]?.to ?? from, part.from);
      if (!leaves.has(at)) return [gap, '…'];
      const value = this.show(leaves.get(at));
      return [gap, value.full ? { ...value, text: between(part.from, part.to) } : value];
    });
    return [...words, between(parts[parts.length - 1].to, to)];
  }

  private describe({ path, before, after }: Change): Phrase[] {
    if (Array.isArray(before) && Array.isArray(after)) {
      const without = (all: unknown[], some: unknown[]): unknown[] => {
        const left = [...some];
        return all.filter((it) => !left.includes(it) || !left.splice(left.indexOf(it), 1));
      };
      const [gained, lost] = [without(after, before), without(before, after)];
      const [word, entries] = gained.length > 0 ? ['gained', gained] : ['lost', lost];
      if (gained.length > 0 !== lost.length > 0)
        return [`${path} ${word} `, this.show(entries.length > 1 ? entries : entries[0])];
    }
    return before === undefined
      ? [`${path} = `, this.show(after)]
      : [`${path}: `, this.show(before), ' → ', this.show(after)];
  }
}
