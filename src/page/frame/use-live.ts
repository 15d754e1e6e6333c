import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { StudentCode } from '../../browser/live-host.ts';
import { LiveLink } from '../../browser/live-link.ts';
import type { Step } from '../../course/catalogue.ts';
import type { LiveSetup } from '../../course/live.ts';
import type { Fault } from '../../rules/fault.ts';
import type { Track } from '../../rules/track-type.ts';
import type { Compiled } from '../../sandbox/types.ts';
import { useFollowing } from '../../ui/use-following.ts';

/** One version of a student's file, as the page knows it. With neither field, it is unwritten. */
export interface StudentFile {
  step: Step;
  revision: number;
  compiled?: Compiled;
  fault?: Fault;
}

/** Goes round the first run of some steps' code, which could be the end of the tab. */
export type Supervise = (steps: Step[], run: () => Promise<void>) => Promise<void>;

/**
 * A game that starts anew with each setup or `attempt`, and takes up each version of the files.
 * A live game waits through a playback.
 */
export function useLive(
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
    const opened = new LiveLink(track.name, setup, hasStudentCode);
    if (!setup.playback) live.current = { gameName, link: opened };
    return opened;
  }, [gameName]);
  const loadFault = files.find((file) => file.fault)?.fault;
  const codeName = files.map(({ step, revision }) => `${step.id}@${revision}`).join();

  useLayoutEffect(() => {
    if (loadFault) return;
    const own: StudentCode = Object.fromEntries(
      files.map((it) => [it.step.flag, it.compiled ?? null]),
    );
    const running = files.filter((it) => it.compiled).map((it) => it.step);
    void supervise(running, () => link.takeCode(own, codeName));
  }, [link, codeName]);

  useFollowing(link, () => `${Boolean(link.view)} ${link.codeName}`);
  const troubles = useFollowing(link, () => link.troubles);
  return { link, fault: loadFault ?? troubles.fault };
}
