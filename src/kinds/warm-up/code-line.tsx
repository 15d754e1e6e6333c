import { typescriptLanguage } from '@codemirror/lang-javascript';
import { classHighlighter, highlightCode } from '@lezer/highlight';
import type { JSX } from 'preact';
import './code.css';

/** Code that cannot be typed in, coloured as the editor colours it. */
export function CodeLine({ text }: { text: string }): JSX.Element {
  const pieces: JSX.Element[] = [];
  const add = (piece: string, classes: string): void =>
    void pieces.push(<span class={classes}>{piece}</span>);
  highlightCode(text, typescriptLanguage.parser.parse(text), classHighlighter, add, () =>
    add('\n', ''),
  );
  return (
    <code class="code-line" translate={false}>
      {pieces}
    </code>
  );
}
