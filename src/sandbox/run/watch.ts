// Follows a file as it runs, so that what goes wrong has a place and a name on any engine.
import { written } from '../../base/show-value.ts';
import type { Exercise } from '../../course/work.ts';
import * as say from '../advice/at-run-time.ts';
import { isObject, type Named, type Seen } from '../advice/at-run-time.ts';
import type { Recorder } from '../trace/recorder.ts';
import type { Advice, Checkpoint, Compiled, Observed, Span } from '../types.ts';
import { has, look, peek } from './look.ts';

const CHANGES_A_LIST = new Set('push pop shift unshift splice sort reverse fill'.split(' '));
/** Examining a likely mistake takes time, and a loop may make the same one a million times. */
const MOST_LOOKS = 50;

export class Watch {
  recorder: Recorder | undefined;
  /** The checkpoint that is running, or that ran last. */
  private at = -1;
  private returnedAt = -1;
  private thrown: { error: unknown; at: number; named?: Seen } | undefined;
  private held: unknown;
  private looks = 0;
  /** Surely a mistake, if the test fails. */
  private sureMistake: Advice | undefined;
  /** Explains the last read of a missing field or entry in this call. It is used only if the call goes wrong. */
  private undefinedSource: (() => Advice) | undefined;
  private isUndefinedFromList = false;
  private missingField: Advice | undefined;
  /** The arguments that the game gave this call. */
  private given: { checkpoint: number; values: unknown[] } | undefined;
  private readonly compiled: Compiled;
  private readonly exercise: Exercise;

  constructor(compiled: Compiled, exercise: Exercise) {
    this.compiled = compiled;
    this.exercise = exercise;
  }

  /** Forgets all that has been observed. */
  beginCase(): void {
    this.sureMistake = this.undefinedSource = this.missingField = undefined;
    this.looks = 0;
  }

  beginCall(): void {
    this.undefinedSource = this.thrown = this.given = undefined;
    this.isUndefinedFromList = false;
    this.returnedAt = -1;
  }

  observed(): Observed {
    return {
      sureMistake: this.sureMistake,
      missingField: this.missingField,
      undefinedSource: this.undefinedSource && look(this.undefinedSource),
    };
  }

  get checkpoint(): Checkpoint | undefined {
    return this.compiled.checkpoints[this.at];
  }

  get lastReturn(): Checkpoint | undefined {
    const checkpoint = this.compiled.checkpoints[this.returnedAt] as Checkpoint | undefined;
    return checkpoint?.kind === 'return' || checkpoint?.kind === 'leave' ? checkpoint : undefined;
  }

  /** Where an error was thrown, with the mistake's own name if it has one. */
  blame(error: unknown): Partial<Advice> & { within?: string } {
    const thrown =
      this.thrown && Object.is(this.thrown.error, error)
        ? this.thrown
        : { at: this.at, named: undefined };
    const checkpoint = this.compiled.checkpoints[thrown.at] as Checkpoint | undefined;
    if (!checkpoint) return {};
    const { line, from, to } = checkpoint;
    const within = this.compiled.checkpoints.find(
      (it) => it.kind === 'function' && it.name && it.from <= from && to <= it.to,
    )?.name;
    const kind = error instanceof Error ? error.name : undefined;
    const slip = this.compiled.slips.find(
      (it) => it.throws && it.throws === kind && !it.isDoubtful && from <= it.from && it.to <= to,
    );
    if (slip)
      return { within, line: slip.line, from: slip.from, to: slip.to, ...this.aboutSlip(slip) };
    return thrown.named ? { within, line, from, to, ...thrown.named } : { within, line };
  }

  readonly probes = {
    at: (checkpoint: number): number => {
      this.recorder?.begin(this.compiled.checkpoints[checkpoint]);
      return (this.at = checkpoint);
    },
    saw: <T>(place: number, value: T): T => (this.recorder?.saw(place, value), value),
    did: <T>(checkpoint: number, value: T): T => {
      this.returnedAt = checkpoint;
      this.recorder?.did(this.compiled.checkpoints[checkpoint], value);
      return value;
    },
    round: (checkpoint: number, ...values: unknown[]): void =>
      this.recorder?.round(this.compiled.checkpoints[checkpoint], values),
    open: (checkpoint: number, ...values: unknown[]): number => {
      this.given ??= { checkpoint, values };
      this.recorder?.open(this.compiled.checkpoints[checkpoint], values);
      const outer = this.at;
      this.at = checkpoint;
      return outer;
    },
    close: (outer: number): void => {
      this.at = outer;
      this.recorder?.close();
    },
    threw: (error: unknown): unknown => {
      if (!this.thrown || !Object.is(this.thrown.error, error))
        this.thrown = { error, at: this.at };
      return error;
    },
    ranOut: (checkpoint: number): void => {
      const { name = 'This function' } = this.compiled.checkpoints[checkpoint];
      this.returnedAt = -1;
      const message = `${name} came to its end without a return, so it gave nothing back. Every way through it needs one.`;
      this.note(checkpoint, () => ({ message }));
    },

    needed: <T>(checkpoint: number, value: T): T => {
      if (value !== undefined && value !== null) return value;
      const { name, parts } = this.compiled.checkpoints[checkpoint];
      if (parts?.length === 1)
        throw this.refusal(checkpoint, () => ({
          message: `${this.named(checkpoint, 0, value).text} is ${String(value)}, so it has no ${name}.`,
        }));
      throw this.refusal(checkpoint, () =>
        say.nothingThere(
          this.named(checkpoint, 0, value),
          name ? `.${name}` : '[ ]',
          this.isUndefinedFromList,
        ),
      );
    },
    lacking: <T>(checkpoint: number, owner: unknown, value: T): T => {
      const { name = '' } = this.compiled.checkpoints[checkpoint];
      if (has(owner, name)) return value;
      this.undefinedSource = () => this.advice(checkpoint, this.noSuchField(checkpoint, owner));
      this.noteMissingField(checkpoint, owner);
      return value;
    },
    entry: (checkpoint: number, owner: unknown, key: PropertyKey): unknown => {
      const value = (this.probes.needed(checkpoint, owner) as Record<PropertyKey, unknown>)[key];
      if (value !== undefined) return value;
      const isList = Array.isArray(owner);
      // The list may have grown by the time that the advice is wanted.
      const length = isList ? peek(owner, 'length') : undefined;
      this.isUndefinedFromList = isList;
      this.undefinedSource = () => {
        const list = this.named(checkpoint, 0, isList ? Array<unknown>(Number(length)) : owner);
        const seen =
          typeof key === 'string' && !isList
            ? say.noSuchField(list, key)
            : say.noSuchPlace(list, this.named(checkpoint, 1, key));
        return this.advice(checkpoint, seen);
      };
      return value;
    },
    method: <T>(checkpoint: number, owner: T): T => {
      const { name = '' } = this.compiled.checkpoints[checkpoint];
      const value = peek(this.probes.needed(checkpoint, owner), name);
      if (typeof value === 'function') {
        const isRefused =
          Array.isArray(owner) && CHANGES_A_LIST.has(name) && look(() => Object.isFrozen(owner));
        if (isRefused)
          throw this.refusal(checkpoint, () => ({
            message: say.unchangeable(this.named(checkpoint, 0, owner).text),
          }));
        return owner;
      }
      throw this.refusal(checkpoint, () =>
        value === undefined
          ? this.noSuchField(checkpoint, owner)
          : say.notAFunction(this.named(checkpoint, undefined, value)),
      );
    },
    target: <T>(checkpoint: number, owner: T): T => {
      const { name, isAddedTo } = this.compiled.checkpoints[checkpoint];
      const named = (): Named => this.named(checkpoint, 0, owner);
      if (Object(this.probes.needed(checkpoint, owner)) !== owner)
        throw this.refusal(checkpoint, () =>
          name ? this.noSuchField(checkpoint, owner) : say.noSuchField(named(), '[ ]'),
        );
      const isNew = name !== undefined && !has(owner, name);
      if (isNew && look(() => Object.isFrozen(owner)))
        throw this.refusal(checkpoint, () => ({ message: say.unchangeable(named().text) }));
      if (isNew) this.noteMissingField(checkpoint, owner);
      else if (isAddedTo && Array.isArray(peek(owner, name ?? ''))) {
        this.note(checkpoint, () => say.addedToList(this.named(checkpoint, undefined)));
      }
      return owner;
    },
    callable: <T>(checkpoint: number, value: T): T => {
      if (typeof value === 'function') return value;
      throw this.refusal(checkpoint, () =>
        say.notAFunction(this.named(checkpoint, undefined, value)),
      );
    },
    listed: <T>(checkpoint: number, value: T): T => {
      if (value !== undefined && value !== null && has(value, Symbol.iterator)) return value;
      throw this.refusal(checkpoint, () => say.notAList(this.named(checkpoint, undefined, value)));
    },
    held: <T>(_site: number, value: T): T => (this.held = value),
    against: <T>(checkpoint: number, value: T): T => {
      const { held } = this;
      if (isObject(held) || isObject(value))
        this.note(checkpoint, () => this.compared(checkpoint, held, value));
      return value;
    },
  };

  /** The parameters of this call from the game that have such a field. */
  private holdersOf(field: string): string[] {
    const { checkpoint = -1, values = [] } = this.given ?? {};
    const names = this.compiled.checkpoints[checkpoint]?.names ?? [];
    return names.filter((_, at) => isObject(values[at]) && Object.hasOwn(values[at], field));
  }

  /** A name that is not defined may be a field of something that the game gave. */
  private aboutSlip(slip: Advice): Seen {
    const { message, fixes = [] } = slip;
    const name = this.textOf(slip);
    const says = `${name} is not defined.`;
    const holders = message.startsWith(says) ? (look(() => this.holdersOf(name)) ?? []) : [];
    if (holders.length === 0) return { message, fixes };
    const held = say.heldElsewhere(says, holders, name, slip);
    return { message: held.message, fixes: [...fixes, ...(held.fixes ?? [])] };
  }

  private noSuchField(checkpoint: number, value: unknown): Seen {
    const [owner, field] = [this.named(checkpoint, 0, value), this.named(checkpoint, 1)];
    const [name, lacks] = [field.text, `${owner.text} has no ${field.text}.`];
    const parameters = this.exercise.track.advice?.parameters ?? {};
    if (Object.hasOwn(parameters, name))
      return {
        message: `${lacks} That is a helper, which is called like this: ${name}(${parameters[name]})`,
      };
    const holders = this.holdersOf(name);
    return (
      say.meantField(owner, field) ??
      (holders.length > 0
        ? say.heldElsewhere(lacks, holders, name, this.compiled.checkpoints[checkpoint])
        : say.noSuchField(owner, name))
    );
  }

  private noteMissingField(checkpoint: number, owner: unknown): void {
    this.missingField ??= look(() => this.advice(checkpoint, this.noSuchField(checkpoint, owner)));
    this.note(checkpoint, () =>
      say.meantField(this.named(checkpoint, 0, owner), this.named(checkpoint, 1)),
    );
  }

  private compared(checkpoint: number, left: unknown, right: unknown): Seen | undefined {
    const { kind, isKnowing } = this.compiled.checkpoints[checkpoint];
    const isTwin = (other: unknown): boolean =>
      isObject(right) && other !== right && written(other, 3) === written(right, 3);
    const isPlain = (value: unknown): boolean =>
      typeof value === 'string' || typeof value === 'number';
    if (kind === 'compare' && isPlain(right))
      return say.wholeForPart(this.named(checkpoint, 0, left), right);
    if (kind === 'compare' && isPlain(left))
      return say.wholeForPart(this.named(checkpoint, 1, right), left);
    const hasTwin =
      kind === 'compare' ? isTwin(left) : Array.isArray(left) && left.slice(0, 100).some(isTwin);
    return hasTwin && !isKnowing
      ? say.lookAlikes(
          this.named(checkpoint, 0),
          this.named(checkpoint, 1),
          kind === 'search',
          this.exercise.track.advice?.sameness?.(right),
        )
      : undefined;
  }

  private note(checkpoint: number, words: () => Seen | undefined): void {
    if (this.sureMistake || ++this.looks > MOST_LOOKS) return;
    const seen = look(words);
    if (seen) this.sureMistake = this.advice(checkpoint, seen);
  }

  private refusal(checkpoint: number, words: () => Seen): Error {
    const text = this.textOf(this.compiled.checkpoints[checkpoint]);
    const named = look(words) ?? { message: `${text} cannot be used like this.` };
    const error = new TypeError(named.message);
    this.thrown = { error, at: checkpoint, named };
    return error;
  }

  private advice(checkpoint: number, { message, fixes }: Seen): Advice {
    const { line, from, to } = this.compiled.checkpoints[checkpoint];
    return { line, from, to, message: message.slice(0, 500), fixes };
  }

  private textOf({ from, to }: Span): string {
    return this.compiled.text.slice(from, Math.min(to, from + 60)).replaceAll(/\s+/g, ' ');
  }

  /** One part of a checkpoint or, with no `part`, the whole of it. */
  private named(checkpoint: number, part: number | undefined, value?: unknown): Named {
    const whole = this.compiled.checkpoints[checkpoint];
    const { from, to } = (part !== undefined && whole.parts?.[part]) || whole;
    const next = this.compiled.text.slice(to, to + 80);
    return { from, to, text: this.textOf({ from, to }), value, next };
  }
}
