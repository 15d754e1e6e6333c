import { history, isolateHistory, undo } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { bidiIsolates, bracketMatching, indentOnInput } from '@codemirror/language';
import { EditorState, Transaction, type Extension } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  tooltips,
} from '@codemirror/view';
import { typedSource } from '../../browser/types.ts';
import type { Work } from '../../course/work.ts';
import type { Edit } from '../../sandbox/types.ts';
import { goToGame } from '../../ui/focus.ts';
import { LARGEST_EXERCISE, readExercise, starterOf } from '../../workspace/files.ts';
import { bytesOf } from '../../workspace/store.ts';
import { statusLine } from '../common/status-line.ts';
import { checks, store } from '../common/workshop.ts';
import { assistance } from './assistance.ts';
import { changesBetween } from './changes-between.ts';
import { cursorKeeper, revealCursor } from './cursor.ts';
import { firstPlace } from './first-place.ts';
import { editingKeys } from './keys.ts';
import { look } from './look.ts';
import { noteLayers, noting, type Layer, type Notes } from './notes.ts';
import { lineOf, shadedLines, underlining, type Underline } from './underlines.ts';

/** The page's one editor. It shows a file as the store has it, and keeps each file's undo history. */
class Editor {
  private readonly view = new EditorView();
  private readonly earlier = new Map<string, EditorState>();
  private work: Work | undefined;

  constructor() {
    store.watch(
      () => (this.work ? [this.work.files.exercise] : []),
      (file) => file === this.work?.files.exercise && this.followStore(this.work),
    );
  }

  get element(): HTMLElement {
    return this.view.dom;
  }

  show(work: Work): void {
    const { view } = this;
    if (work.id === this.work?.id) return;
    if (this.work) this.earlier.set(this.work.id, view.state);
    this.work = work;
    view.setState(this.earlier.get(work.id) ?? this.firstState(work));
    this.followStore(work);
    revealCursor(view);
  }

  /** `at` is an exact place, which is used while it is still on that line. */
  focus(line?: number, at = -1): void {
    const { view } = this;
    if (line !== undefined) {
      const { from, to, text } = lineOf(view.state, line);
      view.dispatch({
        selection: { anchor: from <= at && at <= to ? at : to - text.trimStart().length },
      });
    }
    view.dispatch({
      effects: EditorView.scrollIntoView(view.state.selection.main.head, { yMargin: 40 }),
    });
    view.focus();
  }

  /** Moves the cursor, and leaves the focus where it is. */
  placeCursor(at: number): void {
    this.view.dispatch({ selection: { anchor: at } });
  }

  /** Adds text at the end, as if it had been typed. */
  append(text: string): void {
    const { doc } = this.view.state;
    const from = doc.toString().trimEnd().length;
    const insert = `\n\n${text}\n`;
    this.view.dispatch({
      changes: { from, to: doc.length, insert },
      selection: { anchor: from + insert.length },
      annotations: isolateHistory.of('full'),
      scrollIntoView: true,
    });
    checks.rest();
  }

  /** Makes edits as one step that can be undone. Gives false if the editor has moved on from their `text`. */
  edit(text: string, edits: Edit[]): boolean {
    if (text !== this.view.state.doc.toString()) return false;
    this.view.dispatch({
      changes: edits.map(({ from, to, text: insert }) => ({ from, to, insert })),
      selection: { anchor: edits[0].from + edits[0].text.length },
      annotations: isolateHistory.of('full'),
      scrollIntoView: true,
    });
    this.view.focus();
    checks.rest();
    return true;
  }

  /** Undoes the change that led to this `text`, unless the editor has moved on from it. */
  undo(text: string): void {
    if (text === this.view.state.doc.toString()) undo(this.view);
    this.view.focus();
    checks.rest();
  }

  /** The underlines belong to one `text`, and are ignored if the editor has moved on from it. */
  underline(text: string, underlines: Underline[]): void {
    const { state } = this.view;
    if (text === state.doc.toString()) this.view.dispatch(...underlining(state, underlines));
  }

  /** Notes that belong to one `text` wait for the editor to hold it. Until then the last ones stay. */
  note(layer: Layer, text: string | undefined, notes: Notes | undefined): void {
    const { view } = this;
    if (text !== undefined && text !== view.state.doc.toString()) return;
    // Values take room, and must not push the line that is being typed out of sight.
    const typed =
      layer === 'values' && notes && view.hasFocus ? view.state.selection.main.head : undefined;
    const kept = notes?.current ? lineOf(view.state, notes.current).to : typed;
    const scroll = kept === undefined ? [] : [EditorView.scrollIntoView(kept, { yMargin: 40 })];
    view.dispatch({ effects: [noting(view.state, layer, notes), ...scroll] });
  }

  private textOf(work: Work): string {
    const source = readExercise(store, work);
    return 'text' in source ? source.text : '';
  }

  /** Ctrl+Z undoes what this tab did, such as "Start again", and never what another tab or editor did. */
  private followStore(work: Work): void {
    const [shown, stored] = [this.view.state.doc.toString(), this.textOf(work)];
    if (shown === stored) return;
    this.view.dispatch({
      changes: changesBetween(shown, stored),
      filter: false,
      annotations: [
        Transaction.remote.of(true),
        Transaction.addToHistory.of(store.isBeingWritten(work.files.exercise)),
        isolateHistory.of('full'),
      ],
    });
  }

  private firstState(work: Work): EditorState {
    const doc = this.textOf(work);
    const anchor = firstPlace(doc, starterOf(store, work));
    return EditorState.create({
      doc,
      selection: { anchor },
      extensions: [
        ...BASICS,
        assistance((text) => typedSource(store, work, text)),
        this.wiring(work),
      ],
    });
  }

  private wiring(work: Work): Extension {
    const then = (action: () => void) => (): boolean => (action(), true);
    return [
      EditorState.changeFilter.of(({ docChanged, newDoc }) => {
        if (!docChanged) return true;
        const size = Math.max(
          bytesOf(newDoc.toString()).length,
          store.sizeOf(work.files.exercise) ?? 0,
        );
        if (size > LARGEST_EXERCISE)
          statusLine.value = 'That is over the limit of 200 KB for an exercise.';
        return size <= LARGEST_EXERCISE;
      }),
      EditorView.updateListener.of(({ transactions, state, focusChanged, view }) => {
        const isEdited = transactions.some(
          (it) => it.docChanged && !it.annotation(Transaction.remote),
        );
        if (isEdited) {
          statusLine.value = '';
          checks.type(work, state.doc.toString());
        }
        if (focusChanged && !view.hasFocus) checks.rest();
      }),
      keymap.of([
        { key: 'Mod-s', run: then(() => checks.rest()) },
        { key: 'Mod-Enter', run: then(goToGame) },
      ]),
      editingKeys,
    ];
  }
}

/** Brackets are matched but not closed: a beginner who copies an example types the closing one too. */
const BASICS: Extension[] = [
  lineNumbers(),
  highlightActiveLine(),
  highlightSpecialChars(),
  history(),
  indentOnInput(),
  bracketMatching(),
  // Without this, the code after a quoted Arabic or Hebrew word is drawn from right to left.
  bidiIsolates(),
  javascript({ typescript: true }),
  tooltips({ position: 'fixed' }),
  shadedLines,
  noteLayers,
  look,
  cursorKeeper,
  EditorView.contentAttributes.of({ 'aria-label': 'Your code', tabindex: '0' }),
];

export const editor = new Editor();
