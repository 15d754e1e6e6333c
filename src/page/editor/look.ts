import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const highlights = HighlightStyle.define([
  { tag: tags.comment, color: 'var(--muted)' },
  { tag: tags.keyword, color: 'var(--code-keyword)' },
  { tag: [tags.string, tags.regexp], color: 'var(--good)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--code-number)' },
  { tag: tags.typeName, color: 'var(--code-type)' },
  {
    tag: [
      tags.function(tags.variableName),
      tags.function(tags.propertyName),
      tags.function(tags.definition(tags.variableName)),
    ],
    color: 'var(--accent)',
  },
]);

const floating = {
  border: '1px solid var(--line)',
  background: 'var(--panel)',
  color: 'var(--text)',
};

/** In the page's own colours, so it follows the page from light to dark. */
const theme = EditorView.theme({
  '&': { height: '100%', fontSize: '0.83rem' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.5' },
  '.cm-content': { caretColor: 'var(--text)', paddingBottom: '1rem' },
  '.way-out': { display: 'none' },
  '&.cm-focused .way-out': {
    position: 'absolute',
    right: '1rem',
    bottom: '0',
    display: 'block',
    padding: '0 0.3rem',
    background: 'var(--panel)',
    color: 'var(--muted)',
    fontSize: '0.7rem',
    pointerEvents: 'none',
  },
  // The rest of a wrapped line hangs in, so that it is not taken for a line of its own.
  '.cm-line': { paddingLeft: 'calc(6px + 5ch)', textIndent: '-5ch' },
  '.cm-gutters': { border: 'none', background: 'var(--panel)', color: 'var(--muted)' },
  '.cm-activeLine, .cm-activeLineGutter': { background: 'none' },
  '&.cm-focused .cm-activeLine': { background: '#8881' },
  '.cm-line.cm-line.cm-line.faulty': {
    background: 'var(--bad-bg)',
    boxShadow: 'inset 3px 0 var(--bad)',
  },
  '.cm-tooltip': { ...floating, maxWidth: 'min(32rem, 90vw)', borderRadius: '0.3rem' },
  '.cm-tooltip-autocomplete > ul > li[aria-selected]': {
    background: 'var(--accent)',
    color: 'var(--on-accent)',
  },
  '.cm-panels': floating,
  '.cm-button': { ...floating, backgroundImage: 'none' },
  '.cm-textfield': floating,
  '.description': { padding: '0.3rem 0.5rem', whiteSpace: 'pre-wrap' },
  '.description p code': { padding: '0 0.2em', borderRadius: '0.2em', background: 'var(--well)' },
  '.description p': { margin: '0.3rem 0 0' },
});

export const look: Extension = [
  theme,
  syntaxHighlighting(highlights),
  EditorView.lineWrapping,
  EditorView.editorAttributes.of({ translate: 'no' }),
];
