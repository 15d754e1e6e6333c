import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { TEACHERS_FRAME } from '../ui/frame-limits.ts';

/** Runs before the page's own script, and has it keep its work and its `localStorage` only in memory. */
const STORAGE_IN_MEMORY = `<script>
  document.documentElement.toggleAttribute('data-preview', true);
  Object.defineProperty(window, 'localStorage', {
    value: Object.create({
      getItem(key) { return Object.hasOwn(this, key) ? this[key] : null; },
      setItem(key, text) { this[key] = String(text); },
      removeItem(key) { delete this[key]; },
    }),
  });
</script>`;

interface Props {
  /** The whole text of a workshop or a game. */
  page: string;
  title: string;
  /** Where the page opens, such as `step=7`. */
  query?: string;
}

/** Shows a student's page. It neither sees nor changes the work and scores that this browser keeps. */
export function PageFrame({ page, title, query }: Props): JSX.Element {
  const url = useMemo(() => {
    const html = page.replace('</head>', `${STORAGE_IN_MEMORY}</head>`);
    return URL.createObjectURL(new Blob([html], { type: 'text/html' }));
  }, [page]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return (
    <iframe
      class="page-frame"
      name={TEACHERS_FRAME}
      title={title}
      src={query ? `${url}#${query}` : url}
    />
  );
}
