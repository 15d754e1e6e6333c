import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** Changes the URL's query without loading the page again. Staying put adds nothing to history. */
export function go(
  query: string,
  how: 'pushState' | 'replaceState' = 'pushState',
  mark?: string,
): void {
  // Going down a menu by keyboard is one move, however many entries it passes.
  const isSameMove =
    `?${query}` === location.search || (mark !== undefined && history.state === mark);
  history[isSameMove ? 'replaceState' : how](mark ?? null, '', `?${query}`);
  dispatchEvent(new PopStateEvent('popstate'));
}

/** The address's query. What was typed after `#` in place of `?` is moved into it. */
function currentQuery(): string {
  const typed = location.hash.replace(/^#[/?]*/, '');
  if (typed && (typed.includes('=') || !location.search)) {
    const kept = /\b(step|preset)=/i.test(typed) ? '' : location.search.slice(1);
    history.replaceState(null, '', `?${[kept, typed].filter(Boolean).join('&')}`);
  }
  return location.search;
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
