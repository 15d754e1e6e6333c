// What the page is showing: the address, read in the light of the settings and the student's progress.
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { choose, type Choice } from '../../course/choice.ts';
import { nextOnPath, placeOnPath } from '../../course/path.ts';
import { parseSettings, type Settings } from '../../course/settings.ts';
import type { Work } from '../../course/work.ts';
import { recall, remember } from '../../ui/remembered.ts';
import { readSettings } from '../../workspace/files.ts';
import { studentsPath } from '../common/path.ts';
import { useFiles } from '../common/use-files.ts';
import { checks, store } from '../common/workshop.ts';
import { go } from '../frame/address.tsx';

const isFirstVisit = recall('visited') === undefined;
remember('visited', 'yes');

/** Settings with a mistake in them give way to the usual ones. */
export function useSettings(): { settings: Settings; problems: string[] } {
  return useMemo(() => {
    try {
      return { settings: readSettings(store), problems: [] };
    } catch (error) {
      return { settings: parseSettings(), problems: [(error as Error).message] };
    }
  }, [useFiles('workshop.json')]);
}

/** `undefined` while the address names nothing, and it is not yet known where the student had got to. */
export function useChoice(query: string, settings: Settings, solved: string[]): Choice | undefined {
  // Settled once, so that the page does not jump ahead when its step is solved.
  const home = useRef<string>(undefined);
  if (isFirstVisit || checks.isReady.value) {
    const path = studentsPath(settings);
    const work = isFirstVisit ? path[0] : placeOnPath(path, solved);
    home.current ??= work ? `step=${work.urlName}` : 'preset=mine';
  }
  const choice = choose(query, {
    catalogue: checks.catalogue.value,
    settings,
    solved,
    home: home.current ?? 'preset=mine',
  });
  const isHome =
    !/[?&][+\s]*(step|preset)\b/i.test(query) && (choice.work || choice.preset === 'mine');
  useLayoutEffect(() => {
    if (isHome && home.current)
      go([home.current, query.slice(1)].filter(Boolean).join('&'), 'replaceState');
  }, [query, home.current]);
  return isHome && !home.current ? undefined : choice;
}

const pathIn = (trackName: string, settings: Settings): Work[] =>
  studentsPath(settings).filter(({ track }) => track.name === trackName);

/** Where the student goes on in one game or, once that is finished, in any other. */
export function placeIn(trackName: string, settings: Settings, solved: string[]): Work | undefined {
  return (
    placeOnPath(pathIn(trackName, settings), solved) ?? nextOnPath(studentsPath(settings), solved)
  );
}

/** Where a game's link leads, as a query. */
export function homeOf(trackName: string, settings: Settings, solved: string[]): string {
  const path = pathIn(trackName, settings);
  const work = placeOnPath(path, solved) ?? path.at(0);
  return work ? `step=${work.urlName}` : `track=${trackName}`;
}
