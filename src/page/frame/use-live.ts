import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { StudentCode } from '../../browser/live-host.ts';
import { LiveLink } from '../../browser/live-link.ts';
import type { Catalogue } from '../../course/catalogue.ts';
import type { LiveSetup } from '../../course/live.ts';
import type { Work } from '../../course/work.ts';
import type { Fault } from '../../rules/fault.ts';
import type { Track } from '../../rules/track-type.ts';
import type { Compiled } from '../../sandbox/types.ts';

/** One version of a student's file, as the page knows it. With neither field, it is unwritten. */
export interface StudentFile {
  work: Work;
  revision: number;
  compiled?: Compiled;
  fault?: Fault;
}

/** Goes round the first run of some steps' code, which could be the end of the tab. */
export type Supervise = (playing: Work[], run: () => Promise<void>) => Promise<void>;

/**
 * A game that starts anew with each setup or `attempt`, and takes up each version of the files.
 * A live game waits through a playback.
 */
export function useLive(
  catalogue: Catalogue,
  track: Track,
  setup: LiveSetup,
  files: StudentFile[],
  attempt: number,
  supervise: Supervise = (_, run) => run(),
): { link: LiveLink; fault?: Fault } {
  const hasStudentCode = files.length > 0;
  const gameName = JSON.stringify([track.name, setup, hasStudentCode, attempt]);
  const live = useRef<{ gameName: string; link: LiveLink }>(undefined);
  const link = useMemo(() => {
    if (live.current?.gameName === gameName) return live.current.link;
    const opened = new LiveLink(catalogue, track.name, setup, hasStudentCode);
    if (!setup.playback) live.current = { gameName, link: opened };
    return opened;
  }, [gameName]);
  const loadFault = files.find((file) => file.fault)?.fault;
  const codeName = files.map(({ work, revision }) => `${work.id}@${revision}`).join();

  useLayoutEffect(() => {
    if (loadFault) return;
    const code: StudentCode = Object.fromEntries(
      files.map((it) => [it.work.flag, it.compiled ?? null]),
    );
    const running = files.filter((it) => it.compiled).map((it) => it.work);
    void supervise(running, () => link.takeCode(catalogue, code, codeName));
  }, [link, codeName]);

  return { link, fault: loadFault ?? link.troubles.value.fault };
}
