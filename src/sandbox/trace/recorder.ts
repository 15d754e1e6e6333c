// Writes down what one call from the game does, moment by moment.
import type { Fault } from '../../rules/fault.ts';
import { swapMeter } from '../../rules/meter.ts';
import { gameOf } from '../../rules/random.ts';
import type { Track } from '../../rules/track-type.ts';
import { look } from '../run/look.ts';
import { loggedText } from '../run/log.ts';
import type { Compiled, OuterCall, Checkpoint } from '../types.ts';
import { Snapshot } from './snapshot.ts';
import type { Call, Moment, Phrase, Trace, Visit } from './types.ts';
import { joined, Wording } from './wording.ts';

const MOST_MOMENTS = 200;
const MOST_STATES = 40;

function plainCopyOf(game: object): unknown {
  const text = JSON.stringify(game);
  // JSON writes NaN as null, and a NaN is often the very mistake that the student is looking for.
  const exact = text.includes('null') ? look(() => structuredClone(game)) : undefined;
  return exact ?? JSON.parse(text);
}

export function statementsOf({ checkpoints }: Compiled): Trace['statements'] {
  return checkpoints.flatMap(({ whole, line }) => (whole ? [{ ...whole, line }] : []));
}

interface Open {
  at: number;
  checkpoint: Checkpoint;
  /** What the running statement of this function has seen. */
  leaves: Map<number, unknown>;
  /** How many moments there were when that statement began. */
  momentsBefore: number;
}

export class Recorder {
  readonly call: Call;
  private readonly track: Track;
  private readonly wording: Wording;
  private readonly game: object | undefined;
  private roots: [string, unknown][] = [];
  private snapshot = new Snapshot([]);
  private readonly opened: Open[] = [];
  /** By checkpoint: the visit that was last made there. */
  private readonly latest = new Map<Checkpoint, Visit>();
  private isStopped = false;

  constructor(track: Track, text: string, { hook, args }: OuterCall) {
    this.track = track;
    this.wording = new Wording(track, text);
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
        const short = given.map(([name, value]) => {
          const { text, full } = this.wording.show(value);
          return full ? name : text;
        });
        this.call.title += `(${short.join(', ')})`;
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

  begin(checkpoint: Checkpoint): void {
    const { whole } = checkpoint;
    if (!whole) return;
    this.safely(() => {
      this.leaveLoops(checkpoint);
      this.call.visits[this.opened.at(-1)?.at ?? 0]?.begun.push(whole.from);
      const { running } = this;
      if (!running) return;
      running.momentsBefore = this.call.moments.length;
      // A statement that threw has left its values behind.
      running.leaves.clear();
    });
  }

  saw(place: number, value: unknown): void {
    if (!this.isStopped) this.running?.leaves.set(place, value);
  }

  did(checkpoint: Checkpoint, value: unknown): void {
    this.safely(() => {
      const leaves = new Map(this.running?.leaves);
      this.running?.leaves.clear();
      this.leaveLoops(checkpoint);
      const changes = this.snapshot.changes(this.track.values?.hidden);
      if (changes.length > 0) this.keepState();
      const said = this.wording.of(checkpoint, {
        value,
        leaves,
        hasChanges: changes.length > 0,
        inner: this.call.moments.slice(this.running?.momentsBefore),
        isGameWatched: Boolean(this.game) && this.snapshot.isWhole,
      });
      if (said) this.add(said.kind, checkpoint, said.words);
      if (changes.length > 0) this.add('change', checkpoint, this.wording.ofChanges(changes));
    });
  }

  log(checkpoint: Checkpoint | undefined, values: unknown[]): void {
    if (!checkpoint) return;
    this.safely(() => {
      this.leaveLoops(checkpoint);
      this.add('log', checkpoint, [`logged ${loggedText(values).slice(0, 200)}`]);
    });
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

  /** The innermost function that has not returned. */
  private get running(): Open | undefined {
    return this.opened.findLast((it) => it.checkpoint.kind === 'function');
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
      begun: [],
      count: (earlier?.count ?? 0) + 1,
      series: earlier?.series ?? visits.length,
    };
    this.latest.set(checkpoint, visit);
    this.opened.push({
      at: visits.push(visit) - 1,
      checkpoint,
      leaves: new Map(),
      momentsBefore: 0,
    });
    this.add(
      'start',
      checkpoint,
      joined(
        names.map((it, at) => [`${it} = `, this.wording.show(values[at])]),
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
    if (this.game) this.call.states.push(plainCopyOf(this.game));
  }
}
