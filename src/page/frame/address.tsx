import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** Changes the URL's query without loading the page again. */
export function go(query: string, how: 'pushState' | 'replaceState' = 'pushState'): void {
  history[how](null, '', `?${query}`);
  dispatchEvent(new PopStateEvent('popstate'));
}

export function useQuery(): string {
  const [query, setQuery] = useState(location.search);
  useEffect(() => {
    const follow = (): void => setQuery(location.search);
    addEventListener('popstate', follow);
    follow();
    return () => removeEventListener('popstate', follow);
  }, []);
  return query;
}

interface LinkProps {
  to: string;
  class?: string;
  isCurrent?: boolean;
  children: ComponentChildren;
}

export function Link({ to, isCurrent, ...rest }: LinkProps): JSX.Element {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
    scrollTo(0, 0);
  };
  return (
    <a href={`?${to}`} aria-current={isCurrent ? 'page' : undefined} onClick={follow} {...rest} />
  );
}
