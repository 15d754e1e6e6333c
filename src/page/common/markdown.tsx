import { marked } from 'marked';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';

function htmlOf(markdown: string): string {
  return (
    marked(markdown, { async: false })
      // A block that scrolls sideways must be reachable by keyboard.
      .replaceAll('<pre>', '<pre tabindex="0" data-scrolls translate="no">')
      .replaceAll(/<code\b/g, '<code translate="no"')
      // The docs link to each other by file name, which leads nowhere from the page.
      .replaceAll(/<a href="(?!https?:)[^"]*">(.*?)<\/a>/gs, '$1')
  );
}

/** Only for the course's own lessons and docs, as their HTML is trusted. */
export function Markdown({ text }: { text: string }): JSX.Element {
  return <div dangerouslySetInnerHTML={{ __html: useMemo(() => htmlOf(text), [text]) }} />;
}
