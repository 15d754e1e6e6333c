// Lets a browser translate the page.
//
// Chrome's Translate swaps each text node for a <font> element. Preact goes on changing, moving and
// removing the text node that it made, so the page would stop updating. Here each swapped node is
// put back, empty, beside its translation. When Preact next changes anything in that element, the
// translation is dropped and the original words return, for the browser to translate again.
import { options } from 'preact';

/** For each translated element, the text nodes that were emptied and the words that they had. */
const originals = new WeakMap<Node, Map<Text, string>>();

const isFont = (node: Node): node is HTMLElement => node.nodeName === 'FONT';
const isText = (node: Node): node is Text => node.nodeType === Node.TEXT_NODE;

/** Puts back, empty, the text nodes that these changes took out of `parent`. */
function keepOriginals(parent: Node, changes: MutationRecord[]): void {
  const kept = originals.get(parent) ?? new Map<Text, string>();
  originals.set(parent, kept);
  // The last change is undone first, so that each node finds the neighbour that it had.
  for (const { removedNodes, nextSibling } of changes.toReversed()) {
    for (const text of [...removedNodes].filter(isText)) {
      if (text.parentNode === parent) continue;
      parent.insertBefore(text, nextSibling?.parentNode === parent ? nextSibling : null);
      if (text.data) kept.set(text, text.data);
      text.data = '';
      observer.observe(text, { characterData: true });
    }
  }
}

function dropTranslation(parent: Node, changes: MutationRecord[]): void {
  const kept = originals.get(parent) ?? new Map<Text, string>();
  originals.delete(parent);
  for (const font of [...parent.childNodes].filter(isFont)) font.remove();
  for (const [text, words] of kept) {
    if (!changes.some(({ target }) => target === text)) text.data = words;
  }
  // "Show original" may put text nodes of its own in the place of the translation.
  for (const { addedNodes, removedNodes } of changes) {
    if (![...removedNodes].some(isFont)) continue;
    for (const text of [...addedNodes].filter(isText)) if (!kept.has(text)) text.remove();
  }
}

const observer = new MutationObserver((records) => {
  const changesIn = new Map<Node, MutationRecord[]>();
  for (const record of records) {
    const parent = record.type === 'childList' ? record.target : record.target.parentNode;
    if (!parent || isFont(parent)) continue;
    if (!changesIn.has(parent)) changesIn.set(parent, []);
    changesIn.get(parent)?.push(record);
  }
  for (const [parent, changes] of changesIn) {
    const isSwap = changes.some(({ addedNodes }) => [...addedNodes].some(isFont));
    if (isSwap) keepOriginals(parent, changes);
    else if (originals.has(parent)) dropTranslation(parent, changes);
  }
  // The changes that were just made here are not news.
  observer.takeRecords();
});

/** Call this once, before the first render. */
export function allowTranslation(): void {
  observer.observe(document.body, { childList: true, subtree: true });
  const earlier = options.vnode?.bind(options);
  // Translated code would not run, so all of it is marked to be left alone.
  options.vnode = (vnode) => {
    if (vnode.type === 'code' || vnode.type === 'pre')
      Object.assign(vnode.props, { translate: false });
    earlier?.(vnode);
  };
}
