import { useCallback, useState } from 'preact/hooks';
import type { Playback } from '../../ui/stage.ts';

/** A scenario that is open in place of the live game. Any change of URL closes it. */
export function usePlayback(query: string): [Playback | undefined, (playback?: Playback) => void] {
  const [opened, setOpened] = useState<{ query: string; playback?: Playback }>();
  const open = useCallback((playback?: Playback) => setOpened({ query, playback }), [query]);
  if (opened && opened.query !== query) setOpened(undefined);
  return [opened?.query === query ? opened.playback : undefined, open];
}
