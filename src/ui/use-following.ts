import { useLayoutEffect, useState } from 'preact/hooks';

/** Gives what `read` reads from a source, and draws the component again whenever that changes. */
export function useFollowing<T>(
  source: { subscribe(listener: () => void): () => void },
  read: () => T,
): T {
  const [, setSeen] = useState<T>();
  useLayoutEffect(() => {
    const look = (): void => setSeen(() => read());
    look();
    return source.subscribe(look);
  }, [source]);
  return read();
}
