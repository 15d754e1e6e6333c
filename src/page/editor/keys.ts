import { defaultKeymap, historyKeymap, indentWithTab } from '@codemirror/commands';
import { searchKeymap } from '@codemirror/search';
import type { Extension } from '@codemirror/state';
import { EditorView, keymap, ViewPlugin } from '@codemirror/view';

/** Windows reports AltGr as Ctrl+Alt, and many keyboards need AltGr to type `\`, `{` or `[`. */
const TAKES_A_CHARACTER = /(Mod|Ctrl)-Alt-.$/;

/** CodeMirror ends the wait sooner, at the first key that is not Tab. */
const UNTIL_ANOTHER_KEY_MS = 24 * 60 * 60 * 1000;

let isTabDown = false;
addEventListener('keydown', ({ key }) => (isTabDown = key === 'Tab'), true);
for (const type of ['keyup', 'pointerdown'])
  addEventListener(type, () => (isTabDown = false), true);

/** Tab leaves after Escape, and also passes through for someone who is only tabbing round the page. */
const waysOut = EditorView.domEventObservers({
  keyup({ key }, view) {
    if (key === 'Escape') view.setTabFocusMode(UNTIL_ANOTHER_KEY_MS);
  },
  focus: (_, view) => view.setTabFocusMode(isTabDown && UNTIL_ANOTHER_KEY_MS),
  mousedown: (_, view) => view.setTabFocusMode(false),
});

/**
 * An on-screen keyboard pastes, and dictation types, many characters at once. If they hold a new line or
 * replace a selection, Chromium's own change can lose some of them. So the editor makes that change.
 */
const manyCharacters = EditorView.domEventHandlers({
  beforeinput({ inputType, data, cancelable }, view) {
    if (inputType !== 'insertText' || !cancelable || !data || data.length === 1) return false;
    if (view.state.selection.main.empty && !data.includes('\n')) return false;
    view.dispatch(view.state.replaceSelection(data), {
      userEvent: 'input.paste',
      scrollIntoView: true,
    });
    return true;
  },
});

const WAY_OUT = 'To leave the code, press Esc and then Tab.';

/** These words stand in the editor's corner while it has the keys. */
const wayOutSign = ViewPlugin.define(({ dom }) => {
  const sign = document.createElement('div');
  dom.append(Object.assign(sign, { className: 'way-out', textContent: WAY_OUT, translate: true }));
  return { destroy: () => sign.remove() };
});

export const editingKeys: Extension = [
  keymap.of(
    [indentWithTab, ...defaultKeymap, ...searchKeymap, ...historyKeymap].filter(
      ({ key = '' }) => !TAKES_A_CHARACTER.test(key),
    ),
  ),
  manyCharacters,
  waysOut,
  wayOutSign,
  EditorView.contentAttributes.of({ 'aria-description': WAY_OUT }),
  EditorView.scrollMargins.of(() => ({ bottom: 16 })),
];
