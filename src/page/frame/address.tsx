import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** The query of a page that may not change its address, such as one in a `srcdoc` frame. */
let queryInMemory: string | undefined;

function writeQuery(query: string, how: 'pushState' | 'replaceState', mark?: string): void {
  try {
    history[how](mark ?? null, '', `?${query}`);
    queryInMemory = undefined;
  } catch {
    queryInMemory = `?${query}`;
  }
}

/** Use this in place of `location.search`. */
export const queryNow = (): string => queryInMemory ?? location.search;

/** Changes the URL's query without loading the page again. Staying put adds nothing to history. */
export function go(
  query: string,
  how: 'pushState' | 'replaceState' = 'pushState',
  mark?: string,
): void {
  // Going down a menu by keyboard is one move, however many entries it passes.
  const isSameMove = `?${query}` === queryNow() || (mark !== undefined && history.state === mark);
  writeQuery(query, isSameMove ? 'replaceState' : how, mark);
  dispatchEvent(new PopStateEvent('popstate'));
}

/** The address's query. What was typed after `#` in place of `?` is moved into it. */
function currentQuery(): string {
  const typed = location.hash.replace(/^#[/?]*/, '');
  if (typed && queryInMemory === undefined && (typed.includes('=') || !location.search)) {
    const kept = /\b(step|preset)=/i.test(typed) ? '' : location.search.slice(1);
    writeQuery([kept, typed].filter(Boolean).join('&'), 'replaceState');
  }
  return queryNow();
}

export function useQuery(): string {
  const [query, setQuery] = useState(currentQuery);
  useEffect(() => {
    const follow = (): void => setQuery(currentQuery());
    addEventListener('popstate', follow);
    follow();
    return () => removeEventListener('popstate', follow);
  }, []);
  return query;
}

interface LinkProps {
  to: string;
  class?: string;
  onFollow?(this: void, isByKeyboard: boolean): void;
  isCurrent?: boolean;
  children: ComponentChildren;
}

export function Link({ to, isCurrent, onFollow, ...rest }: LinkProps): JSX.Element {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
    scrollTo(0, 0);
    onFollow?.(event.detail === 0);
  };
  return (
    <a href={`?${to}`} aria-current={isCurrent ? 'page' : undefined} onClick={follow} {...rest} />
  );
}
