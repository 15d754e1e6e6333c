// Follows a file as it runs, so that what goes wrong has a place and a name on any engine.
import { written } from '../../base/show-value.ts';
import type { Step } from '../../course/catalogue.ts';
import * as say from '../advice/at-run-time.ts';
import { isObject, type Named } from '../advice/at-run-time.ts';
import type { Recorder } from '../trace/recorder.ts';
import type { Advice, Compiled, Observed, Site, Span } from '../types.ts';

const CHANGES_A_LIST = /^(push|pop|shift|unshift|splice|sort|reverse|fill)$/;
/** Each look at something odd takes time, and a loop may do the same odd thing a million times. */
const MOST_LOOKS = 50;

export class Watch {
  recorder: Recorder | undefined;
  /** The site that is running, or that ran last. */
  private at = -1;
  private returnedAt = -1;
  private thrown: { error: unknown; at: number; isNamed?: boolean } | undefined;
  private held: unknown;
  private looks = 0;
  /** Surely a mistake, if the test fails. */
  private oddity: Advice | undefined;
  /** The last `undefined` to come from nowhere in this call. It matters only if the call goes wrong. */
  private gap: (() => Advice) | undefined;
  private isGapInList = false;
  private lack: Advice | undefined;
  /** What the game gave this call. */
  private given: { site: number; values: unknown[] } | undefined;
  private readonly ran: Uint8Array;
  private readonly compiled: Compiled;
  private readonly step: Step;

  constructor(compiled: Compiled, step: Step) {
    this.compiled = compiled;
    this.step = step;
    this.ran = new Uint8Array(compiled.sites.length);
  }

  /** Forgets all that has been observed. */
  beginCase(): void {
    this.oddity = this.gap = this.lack = undefined;
    this.looks = 0;
    this.ran.fill(0);
  }

  beginCall(): void {
    this.gap = this.thrown = this.given = undefined;
    this.isGapInList = false;
    this.returnedAt = -1;
  }

  observed(): Observed {
    const ran = this.compiled.sites
      .filter((_, at) => this.ran[at])
      .map(({ from, to }) => ({ from, to }));
    return { ran, oddity: this.oddity, lack: this.lack, gap: this.gap?.() };
  }

  get site(): Site | undefined {
    return this.compiled.sites[this.at];
  }

  get lastReturn(): Site | undefined {
    const site = this.compiled.sites[this.returnedAt] as Site | undefined;
    return site?.kind === 'return' || site?.kind === 'leave' ? site : undefined;
  }

  /** Where an error was thrown, with the mistake's own name if it has one. */
  blame(error: unknown): Partial<Advice> & { within?: string } {
    const thrown =
      this.thrown && Object.is(this.thrown.error, error)
        ? this.thrown
        : { at: this.at, isNamed: false };
    const site = this.compiled.sites[thrown.at] as Site | undefined;
    if (!site) return {};
    const { line, from, to } = site;
    const within = this.compiled.sites.find(
      (it) => it.kind === 'function' && it.name && it.from <= from && to <= it.to,
    )?.name;
    if (thrown.isNamed) return { within, line, from, to, message: (error as Error).message };
    const kind = error instanceof Error ? error.name : undefined;
    const slip = this.compiled.slips.find(
      (it) => it.throws && it.throws === kind && from <= it.from && it.to <= to,
    );
    return slip
      ? { within, line: slip.line, from: slip.from, to: slip.to, message: slip.message }
      : { within, line };
  }

  readonly probes = {
    at: (site: number): number => (this.at = site),
    saw: <T>(place: number, value: T): T => (this.recorder?.saw(place, value), value),
    did: <T>(site: number, value: T): T => {
      this.returnedAt = site;
      this.recorder?.did(this.compiled.sites[site], value);
      return value;
    },
    round: (site: number, ...values: unknown[]): void =>
      this.recorder?.round(this.compiled.sites[site], values),
    open: (site: number, ...values: unknown[]): number => {
      this.ran[site] = 1;
      this.given ??= { site, values };
      this.recorder?.open(this.compiled.sites[site], values);
      const outer = this.at;
      this.at = site;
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
    ranOut: (site: number): void => {
      const { name = 'This function' } = this.compiled.sites[site];
      this.returnedAt = -1;
      this.note(
        site,
        () =>
          `${name} came to its end without a return, so it gave nothing back. Every way through it needs one.`,
      );
    },

    needed: <T>(site: number, value: T): T => {
      if (value !== undefined && value !== null) return value;
      const { name, parts } = this.compiled.sites[site];
      if (parts?.length === 1)
        throw this.refusal(
          site,
          `${this.named(site, 0, value).text} is ${String(value)}, so it has no ${name}.`,
        );
      throw this.refusal(
        site,
        say.nothingThere(this.named(site, 0, value), name ? `.${name}` : '[ ]', this.isGapInList),
      );
    },
    lacking: <T>(site: number, owner: unknown, value: T): T => {
      const { name = '' } = this.compiled.sites[site];
      if (name in Object(owner)) return value;
      this.gap = () => this.advice(site, this.noSuchField(site, owner));
      this.noteLack(site, owner);
      return value;
    },
    entry: (site: number, owner: unknown, key: PropertyKey): unknown => {
      const value = (this.probes.needed(site, owner) as Record<PropertyKey, unknown>)[key];
      if (value !== undefined) return value;
      const then = Array.isArray(owner) ? Array<unknown>(owner.length) : owner;
      this.isGapInList = Array.isArray(owner);
      const isField = typeof key === 'string' && !Array.isArray(owner);
      const [list, place] = [this.named(site, 0, then), this.named(site, 1, key)];
      this.gap = () =>
        this.advice(site, isField ? say.noSuchField(list, key) : say.noSuchPlace(list, place));
      return value;
    },
    method: <T>(site: number, owner: T): T => {
      const { name = '', from, to } = this.compiled.sites[site];
      const value = (this.probes.needed(site, owner) as Record<string, unknown>)[name];
      if (typeof value === 'function') {
        const isRefused =
          Array.isArray(owner) && Object.isFrozen(owner) && CHANGES_A_LIST.test(name);
        if (isRefused) throw this.refusal(site, say.unchangeable(this.named(site, 0, owner).text));
        return owner;
      }
      const text = this.textOf({ from, to });
      throw this.refusal(
        site,
        value === undefined ? this.noSuchField(site, owner) : say.notAFunction({ text, value }),
      );
    },
    target: <T>(site: number, owner: T): T => {
      const { name, isAddedTo } = this.compiled.sites[site];
      const named = (): Named => this.named(site, 0, owner);
      if (Object(this.probes.needed(site, owner)) !== owner)
        throw this.refusal(site, say.noSuchField(named(), name ?? '[ ]'));
      const isNew = name !== undefined && !(name in Object(owner));
      if (isNew && Object.isFrozen(owner)) throw this.refusal(site, say.unchangeable(named().text));
      if (isNew) this.noteLack(site, owner);
      else if (isAddedTo && Array.isArray(Reflect.get(owner as object, name ?? ''))) {
        this.note(
          site,
          () =>
            `+= turns a list into text. To add an entry, write ${named().text}.${name}.push(…).`,
        );
      }
      return owner;
    },
    callable: <T>(site: number, value: T): T => {
      if (typeof value === 'function') return value;
      throw this.refusal(
        site,
        say.notAFunction({ text: this.textOf(this.compiled.sites[site]), value }),
      );
    },
    listed: <T>(site: number, value: T): T => {
      if (Symbol.iterator in Object(value)) return value;
      throw this.refusal(
        site,
        say.notAList({ text: this.textOf(this.compiled.sites[site]), value }),
      );
    },
    held: <T>(_site: number, value: T): T => (this.held = value),
    against: <T>(site: number, value: T): T => {
      const { held } = this;
      if (isObject(held) || isObject(value))
        this.note(site, () => this.compared(site, held, value));
      return value;
    },
  };

  private noSuchField(site: number, value: unknown): string {
    const [owner, { name = '' }] = [this.named(site, 0, value), this.compiled.sites[site]];
    const parameters = this.step.track.advice?.parameters ?? {};
    if (Object.hasOwn(parameters, name))
      return `${owner.text} has no ${name}. That is a helper, which is called like this: ${name}(${parameters[name]})`;
    const names = this.compiled.sites[this.given?.site ?? site].names ?? [];
    const holder = names.find(
      (_, at) => isObject(this.given?.values[at]) && Object.hasOwn(this.given.values[at], name),
    );
    return holder && !say.meantField(owner, name)
      ? `${owner.text} has no ${name}. Did you mean ${holder}.${name}?`
      : say.noSuchField(owner, name);
  }

  private noteLack(site: number, owner: unknown): void {
    this.lack ??= this.advice(site, this.noSuchField(site, owner));
    this.note(site, () =>
      say.meantField(this.named(site, 0, owner), this.compiled.sites[site].name ?? ''),
    );
  }

  private compared(site: number, left: unknown, right: unknown): string | undefined {
    const { kind, isKnowing } = this.compiled.sites[site];
    const isTwin = (other: unknown): boolean =>
      isObject(right) && other !== right && written(other, 3) === written(right, 3);
    const isPlain = (value: unknown): boolean =>
      typeof value === 'string' || typeof value === 'number';
    if (kind === 'compare' && isPlain(right))
      return say.wholeForPart(this.named(site, 0, left), right);
    if (kind === 'compare' && isPlain(left))
      return say.wholeForPart(this.named(site, 1, right), left);
    const hasTwin =
      kind === 'compare' ? isTwin(left) : Array.isArray(left) && left.slice(0, 100).some(isTwin);
    return hasTwin && !isKnowing
      ? say.lookAlikes(kind === 'search', this.step.track.advice?.sameness)
      : undefined;
  }

  private note(site: number, words: () => string | undefined): void {
    if (this.oddity || ++this.looks > MOST_LOOKS) return;
    const message = words();
    if (message) this.oddity = this.advice(site, message);
  }

  private refusal(site: number, message: string): Error {
    const error = new TypeError(message);
    this.thrown = { error, at: site, isNamed: true };
    return error;
  }

  private advice(site: number, message: string): Advice {
    const { line, from, to } = this.compiled.sites[site];
    return { line, from, to, message: message.slice(0, 500) };
  }

  private textOf({ from, to }: Span): string {
    return this.compiled.text.slice(from, Math.min(to, from + 60)).replaceAll(/\s+/g, ' ');
  }

  private named(site: number, part: number, value: unknown): Named {
    const { parts = [] } = this.compiled.sites[site];
    return { text: this.textOf(parts[part]), value };
  }
}
