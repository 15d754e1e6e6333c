// Completion and hover docs, from TypeScript's language service.
import {
  acceptCompletion,
  autocompletion,
  moveCompletionSelection,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import { hoverTooltip, keymap, type EditorView } from '@codemirror/view';
import { h, render } from 'preact';
import { askTypeScript, type Description, type TypedSource } from '../../browser/types.ts';

/** A name may be in any alphabet. */
const NAME = /[\p{ID_Start}_$][\p{ID_Continue}$]*/u;
const REST_OF_NAME = /^[\p{ID_Continue}$]*$/u;

function card({ signature, docs }: Description): HTMLElement {
  const box = Object.assign(document.createElement('div'), { className: 'description' });
  const words = docs?.split(/`([^`]+)`/).map((part, at) => (at % 2 ? h('code', null, part) : part));
  render([h('code', null, signature), docs && h('p', { translate: true }, words)], box);
  return box;
}

export function assistance(sourceOf: (text: string) => TypedSource): Extension {
  async function complete(context: CompletionContext): Promise<CompletionResult | null> {
    const from = context.matchBefore(NAME)?.from;
    if (from === undefined && !context.explicit && !context.matchBefore(/[^\d.]\./)) return null;
    const { pos } = context;
    const source = sourceOf(context.state.doc.toString());
    const found = (await askTypeScript(source, 'completions', pos)) ?? [];
    const options = found.map(({ name, rank }) => ({
      label: name,
      boost: -rank,
      info: () =>
        askTypeScript(source, 'completion', pos, name).then((it) => (it ? card(it) : null)),
    }));
    return { from: from ?? pos, options, validFor: REST_OF_NAME };
  }

  const hover = hoverTooltip(async (view, at) => {
    const found = await askTypeScript(sourceOf(view.state.doc.toString()), 'hover', at);
    return found
      ? { pos: found.from, end: found.to, above: true, create: () => ({ dom: card(found) }) }
      : null;
  });
  // Nothing is chosen until the student chooses, so Enter at the end of a word still starts a line.
  const list = autocompletion({
    override: [complete],
    icons: false,
    selectOnOpen: false,
    interactionDelay: 0,
  });
  const takeFirst = (view: EditorView): boolean =>
    acceptCompletion(view) || (moveCompletionSelection(true)(view) && acceptCompletion(view));
  return [list, keymap.of([{ key: 'Tab', run: takeFirst }]), hover];
}
