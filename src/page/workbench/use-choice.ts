// What the page is showing: the address, read in the light of the settings and the student's progress.
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { steps } from '../../course/catalogue.ts';
import { choose, type Choice } from '../../course/choice.ts';
import { courseSteps, parseSettings, type Settings } from '../../course/settings.ts';
import { recall, remember } from '../../ui/remembered.ts';
import { readSettings } from '../../workspace/files.ts';
import { nextUnsolved } from '../../workspace/progress.ts';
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
    const step = isFirstVisit ? courseSteps(settings)[0] : nextUnsolved(settings, solved);
    home.current ??= step ? `step=${step.urlName}` : 'preset=mine';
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

/** Where a game's link leads: to its first step or, once it is begun, to the first unsolved one. */
export function homeOf(trackName: string, settings: Settings, solved: string[]): string {
  const ofTrack = steps.filter(({ track }) => track.name === trackName);
  const isBegun = ofTrack.some(({ id, feature }) => !feature.given && solved.includes(id));
  const unsolved = courseSteps(settings).find(
    (it) => ofTrack.includes(it) && !solved.includes(it.id),
  );
  return `step=${((isBegun && unsolved) || ofTrack[0]).urlName}`;
}
