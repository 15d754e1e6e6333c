import MagicString from 'magic-string';
import { endOf, startOf, type Node } from './tree.ts';

/** Changes to a file's text, which may be asked for in any order. None adds a line. */
export class Edits {
  readonly text: MagicString;
  private readonly wraps: { from: number; to: number; before: string; after: string }[] = [];

  constructor(source: string) {
    this.text = new MagicString(source);
  }

  /** Of two wraps round one node, the later is the outer. */
  wrap(node: Node, before: string, after: string): void {
    this.wraps.push({ from: startOf(node), to: endOf(node), before, after });
  }

  /** Replaces one character. */
  replace(at: number, words: string): void {
    this.text.update(at, at + 1, words);
  }

  applyWraps(): void {
    const innerFirst = this.wraps.splice(0).sort((a, b) => a.to - a.from - (b.to - b.from));
    for (const { from, to, before, after } of innerFirst)
      this.text.prependRight(from, before).appendLeft(to, after);
  }
}
