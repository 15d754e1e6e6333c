// The words that stand beside a statement that has run.
import type { Track } from '../../rules/track-type.ts';
import type { Checkpoint, Span } from '../types.ts';
import type { Change } from './snapshot.ts';
import type { Moment, Phrase, Shown } from './types.ts';
import { shown } from './values.ts';

const MOST_CHANGES_SHOWN = 3;

/** By the first letter of `return`, `break` and `continue`. */
const WAYS_OUT: Record<string, string> = {
  r: 'returned',
  b: 'left the block',
  c: 'went on to the next round',
};

export const joined = (lists: Phrase[][], between: string): Phrase[] =>
  lists.flatMap((list, at) => (at > 0 ? [between, ...list] : list));

/** What the recorder knows of a statement that has just run. */
interface Seen {
  value: unknown;
  /** The values of the checkpoint's `parts`, by their place. */
  leaves: Map<number, unknown>;
  /** True if the statement itself changed the game, or something that the game handed over. */
  hasChanges: boolean;
  /** What happened while it ran, such as in a function of the student's that it called. */
  inner: Moment[];
  /** False if a change to the game could have been missed. */
  isGameWatched: boolean;
}

type Said = Pick<Moment, 'kind' | 'words'>;

const saying = (...words: Phrase[]): Said => ({ kind: 'value', words });

export class Wording {
  private readonly track: Track;
  private readonly text: string;

  constructor(track: Track, text: string) {
    this.track = track;
    this.text = text;
  }

  show(value: unknown): Shown {
    return shown(value, this.track);
  }

  /** Gives `undefined` where the statement's changes, or its log, say all that there is to say. */
  of(checkpoint: Checkpoint, seen: Seen): Said | undefined {
    const { kind, from, name = '', by } = checkpoint;
    const { value, leaves, hasChanges } = seen;
    if (/^(if|while|until)$/.test(kind)) return this.ofCondition(checkpoint, seen);
    if (kind === 'do') return hasChanges ? undefined : this.ofAction(checkpoint, seen);
    if (kind === 'leave') return saying(WAYS_OUT[this.text[from]]);
    if (kind === 'over') return saying('goes through ', this.show(value));
    if (kind === 'return') {
      const reasons = this.filledIn(checkpoint, leaves);
      const source = reasons.length > 0 ? [', from ', ...reasons] : [];
      return saying('returned ', this.show(value), ...source);
    }
    if (kind !== 'store' || (hasChanges && /[.[]/.test(name))) return undefined;
    return saying(`${name} = `, this.show(by ? Number(value) + by : value));
  }

  ofChanges(changes: Change[]): Phrase[] {
    const first = changes.slice(0, MOST_CHANGES_SHOWN).map((it) => this.ofChange(it));
    return joined(changes.length > first.length ? [...first, ['…']] : first, ', ');
  }

  private ofCondition(checkpoint: Checkpoint, { value, leaves }: Seen): Said | undefined {
    const isLoopEnd = checkpoint.kind === 'until';
    if (isLoopEnd && value) return undefined;
    const kind = value ? 'true' : 'false';
    const reasons = this.filledIn(checkpoint, leaves);
    const words = [
      ...(isLoopEnd ? ['ends: '] : []),
      ...(reasons.length > 0 ? [...reasons, ' is '] : []),
      ...(typeof value === 'boolean' ? [kind] : [this.show(value), ` counts as ${kind}`]),
    ];
    return { kind, words };
  }

  /** A statement may change a variable that is not watched, so only the game is said to be unchanged. */
  private ofAction({ from, parts = [] }: Checkpoint, seen: Seen): Said | undefined {
    const { value, leaves, inner, isGameWatched } = seen;
    const last = inner.at(-1);
    if (last?.kind === 'log' && last.from === from) return undefined;
    if (leaves.has(0)) return saying(`${this.codeOf(parts[0])} = `, this.show(leaves.get(0)));
    if (value !== undefined) return saying('gave ', this.show(value), ', which was not kept');
    // The lines of the student's own function say what it did.
    return saying(isGameWatched && inner.length === 0 ? 'did not change the game' : 'ran');
  }

  private ofChange({ path, before, after }: Change): Phrase[] {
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

  /** A condition with its values in place of their names. */
  private filledIn({ from, to, parts = [] }: Checkpoint, leaves: Seen['leaves']): Phrase[] {
    if (leaves.size === 0 || parts.length === 0) return [];
    const words = parts.flatMap((part, at): Phrase[] => {
      const gap = this.codeOf({ from: parts[at - 1]?.to ?? from, to: part.from });
      if (!leaves.has(at)) return [gap, '…'];
      const value = this.show(leaves.get(at));
      return [gap, value.full ? { ...value, text: this.codeOf(part) } : value];
    });
    return [...words, this.codeOf({ from: parts[parts.length - 1].to, to })];
  }

  private codeOf({ from, to }: Span): string {
    return this.text.slice(from, to).replaceAll(/\s+/g, ' ');
  }
}
