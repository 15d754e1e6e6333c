import { useLayoutEffect, useState } from 'preact/hooks';
import { store } from './workshop.ts';

/** Draws the component again when one of the files changes. Gives a number that changes with them. */
export function useFiles(...files: string[]): number {
  const [changes, setChanges] = useState(0);
  useLayoutEffect(
    () =>
      store.watch(
        () => files,
        () => setChanges((count) => count + 1),
      ),
    [files.join()],
  );
  return changes;
}
