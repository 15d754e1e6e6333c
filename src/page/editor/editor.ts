import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { searchKeymap } from '@codemirror/search';
import { EditorState, Transaction, type Extension } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  tooltips,
} from '@codemirror/view';
import { diffLines } from 'diff';
import { bytesOf } from '../../browser/page-store.ts';
import { typedSource } from '../../browser/types.ts';
import type { Step } from '../../course/catalogue.ts';
import { goToGame } from '../../ui/focus.ts';
import { LARGEST_EXERCISE, readExercise } from '../../workspace/files.ts';
import type { Store } from '../../workspace/store.ts';
import { assistance } from './assistance.ts';
import { look } from './look.ts';
import { lineOf, underlining, shadedLines, type Underline } from './underlines.ts';
import { noteLayers, noting, type Layer, type Notes } from './notes.ts';

export interface EditorListener {
  onEdit(step: Step, text: string): void;
  /** The student has left the editor, or pressed Ctrl+S. */
  onRest(): void;
  onRefusal(message: string): void;
}

/** The page's one editor. It shows a step's file as the store has it, and keeps each step's undo history. */
export class Editor {
  private readonly view = new EditorView();
  private readonly store: Store;
  private readonly listener: EditorListener;
  private readonly earlier = new Map<Step, EditorState>();
  private step: Step | undefined;

  constructor(store: Store, listener: EditorListener) {
    this.store = store;
    this.listener = listener;
    store.watch(
      () => (this.step ? [this.step.files.exercise] : []),
      (file) => file === this.step?.files.exercise && this.followStore(this.step),
    );
  }

  get element(): HTMLElement {
    return this.view.dom;
  }

  show(step: Step): void {
    const { view } = this;
    if (step === this.step) return;
    if (this.step) this.earlier.set(this.step, view.state);
    this.step = step;
    view.setState(this.earlier.get(step) ?? this.firstState(step));
    this.followStore(step);
    view.dispatch({
      effects: EditorView.scrollIntoView(view.state.selection.main.head, { yMargin: 40 }),
    });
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
    this.listener.onRest();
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

  private textOf(step: Step): string {
    const source = readExercise(this.store, step);
    return 'text' in source ? source.text : '';
  }

  /** Only the lines that differ are replaced, so the cursor stays where it was. */
  private followStore(step: Step): void {
    const [shown, stored] = [this.view.state.doc.toString(), this.textOf(step)];
    if (shown === stored) return;
    const whole = [
      { value: shown, removed: true, added: false },
      { value: stored, removed: false, added: true },
    ];
    let at = 0;
    const changes = (diffLines(shown, stored, { maxEditLength: 200 }) ?? whole).flatMap(
      ({ added, removed, value }) => {
        const from = at;
        if (!added) at += value.length;
        return added || removed ? [{ from, to: at, insert: added ? value : '' }] : [];
      },
    );
    this.view.dispatch({
      changes,
      filter: false,
      annotations: [Transaction.remote.of(true), isolateHistory.of('full')],
    });
  }

  /** The cursor starts after the first `todo();`, ready for Backspace. */
  private firstState(step: Step): EditorState {
    const doc = this.textOf(step);
    const todo = /^ *todo\(\);/m.exec(doc);
    const anchor = todo ? todo.index + todo[0].length : 0;
    return EditorState.create({
      doc,
      selection: { anchor },
      extensions: [
        ...BASICS,
        assistance((text) => typedSource(this.store, step, text)),
        this.wiring(step),
      ],
    });
  }

  private wiring(step: Step): Extension {
    const { listener, store } = this;
    const then = (action: () => void) => (): boolean => (action(), true);
    return [
      EditorState.changeFilter.of(({ docChanged, newDoc }) => {
        if (!docChanged) return true;
        const size = Math.max(
          bytesOf(newDoc.toString()).length,
          store.sizeOf(step.files.exercise) ?? 0,
        );
        if (size > LARGEST_EXERCISE)
          listener.onRefusal('That is over the limit of 200 KB for an exercise.');
        return size <= LARGEST_EXERCISE;
      }),
      EditorView.updateListener.of(({ transactions, state, focusChanged, view }) => {
        const isEdited = transactions.some(
          (it) => it.docChanged && !it.annotation(Transaction.remote),
        );
        if (isEdited) listener.onEdit(step, state.doc.toString());
        if (focusChanged && !view.hasFocus) listener.onRest();
      }),
      keymap.of([
        { key: 'Mod-s', run: then(() => listener.onRest()) },
        { key: 'Mod-Enter', run: then(goToGame) },
      ]),
      keymap.of([...defaultKeymap, ...searchKeymap, ...historyKeymap]),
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
  javascript({ typescript: true }),
  tooltips({ position: 'fixed' }),
  shadedLines,
  noteLayers,
  look,
  EditorView.contentAttributes.of({ 'aria-label': 'Your code', tabindex: '0' }),
];
