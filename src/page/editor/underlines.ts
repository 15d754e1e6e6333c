import { setDiagnostics } from '@codemirror/lint';
import {
  StateEffect,
  StateField,
  type EditorState,
  type Line,
  type TransactionSpec,
} from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';
import type { Span } from '../../sandbox/types.ts';

/** A span is underlined. The line of what makes a test fail is shaded. */
export type Underline = {
  line: number;
  message: string;
  isShaded?: boolean;
  isWarning?: boolean;
} & Partial<Span>;

const shade = StateEffect.define<DecorationSet>();

export const shadedLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (lines, change) =>
    change.effects.find((it) => it.is(shade))?.value ??
    (change.docChanged ? Decoration.none : lines),
  provide: (field) => EditorView.decorations.from(field),
});

export function lineOf({ doc }: EditorState, number: number): Line {
  return doc.line(Math.max(1, Math.min(number, doc.lines)));
}

/** Replaces the editor's underlines. */
export function underlining(state: EditorState, underlines: Underline[]): TransactionSpec[] {
  const faulty = Decoration.line({ class: 'faulty' });
  const lines = new Set(
    underlines.filter(({ isShaded }) => isShaded).map(({ line }) => lineOf(state, line).from),
  );
  const underlined = underlines.flatMap(({ from, to, message, isWarning }) =>
    from === undefined || to === undefined
      ? []
      : [{ from, to, message, severity: isWarning ? ('warning' as const) : ('error' as const) }],
  );
  return [
    setDiagnostics(state, underlined),
    {
      effects: shade.of(
        Decoration.set(
          [...lines].map((at) => faulty.range(at)),
          true,
        ),
      ),
    },
  ];
}
