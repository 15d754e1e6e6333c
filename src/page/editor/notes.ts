// What stands beside the lines of code. It is for the eye: the values' own controls read it aloud.
import { StateEffect, StateField, type EditorState, type Range } from '@codemirror/state';
import { Decoration, EditorView, WidgetType, type DecorationSet } from '@codemirror/view';
import { h, render, type ComponentChild } from 'preact';
import type { Span } from '../../sandbox/types.ts';
import { lineOf } from './underlines.ts';

export interface Notes {
  /** By line. A line whose `key` is as before is not drawn again. */
  beside: Map<number, { key: string; content: ComponentChild }>;
  dimmed?: Span[];
  current?: number;
}

/** The values of a call, and what the live game logs, come and go apart. */
export type Layer = 'values' | 'logs';

class Beside extends WidgetType {
  private readonly key: string;
  private readonly content: ComponentChild;

  constructor({ key, content }: { key: string; content: ComponentChild }) {
    super();
    this.key = key;
    this.content = content;
  }

  eq(other: Beside): boolean {
    return other.key === this.key;
  }

  toDOM(): HTMLElement {
    const box = Object.assign(document.createElement('span'), {
      className: 'beside',
      ariaHidden: 'true',
    });
    render(h('span', null, this.content), box);
    return box;
  }
}

const replace = StateEffect.define<[Layer, DecorationSet]>();

/** While the student types, the last notes move with their lines, so that the code does not jump. */
export const noteLayers = (['values', 'logs'] as const).map((layer) =>
  StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update: (notes, { effects, changes }) =>
      effects.find((it) => it.is(replace) && it.value[0] === layer)?.value[1] ?? notes.map(changes),
    provide: (field) => EditorView.decorations.from(field),
  }),
);

export function noting(
  state: EditorState,
  layer: Layer,
  notes: Notes | undefined,
): StateEffect<unknown> {
  const { beside = [], dimmed = [], current } = notes ?? {};
  const ranges: Range<Decoration>[] = [
    ...[...beside].map(([line, note]) =>
      Decoration.widget({ widget: new Beside(note), side: 1 }).range(lineOf(state, line).to),
    ),
    ...dimmed.map(({ from, to }) => Decoration.mark({ class: 'unrun' }).range(from, to)),
    ...(current ? [Decoration.line({ class: 'current' }).range(lineOf(state, current).from)] : []),
  ];
  return replace.of([layer, Decoration.set(ranges, true)]);
}
