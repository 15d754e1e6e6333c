import { quote } from '../base/input-error.ts';
import type { Feature } from '../rules/feature.ts';
import { LARGEST_SEED } from '../rules/random.ts';
import type { Track } from '../rules/track-type.ts';
import { featuresOf, flaggedIn, workOfFlag, type Catalogue } from './catalogue.ts';
import {
  expand,
  presetOf,
  rivalPairs,
  sharedBy,
  turnAllOn,
  turnOff,
  turnOn,
  withNeeds,
} from './flags.ts';
import { inventionsIn } from './inventions.ts';
import { withPath } from './path.ts';
import type { Settings } from './settings.ts';
import { findWork, noSuchTrack } from './step-names.ts';
import { defaultTrack, tracks } from './tracks.ts';
import {
  allFlags,
  misplaced,
  noSuch,
  TRACKING,
  URL_SETTINGS,
  withAmpersands,
  wrongValue,
} from './url-names.ts';
import { playedFor, type Work } from './work.ts';

export interface BoardChoice {
  /** Without one, each game draws its own. */
  seed?: number;
  level: number;
  /** One for each of the track's `numbers`. */
  numbers: Record<string, number>;
}

/** What a URL asks for. */
export interface Choice {
  track: Track;
  /** What `?step=` names: a step, or any other piece of work. */
  work?: Work;
  preset?: string;
  /** The flags of the step or preset alone. */
  base: string[];
  flags: string[];
  /** The work that plays the student's file, in place of a solution. */
  mine: Work[];
  /** What the names above were looked up in. */
  catalogue: Catalogue;
  board: BoardChoice;
  /** What was wrong with the URL. The rest of it still plays. */
  messages: string[];
}

export interface Circumstances {
  catalogue: Catalogue;
  settings: Settings;
  /** The ids of the steps whose tests pass, and of the inventions that are fit to play. */
  solved: string[];
  /** What to open when the URL names nothing, as a query: `step=0`. */
  home: string;
}

const ON = ['', 'on', '1', 'true', 'yes'];
const OFF = ['off', '0', 'false', 'no'];

function noSuchName(
  kind: Parameters<typeof noSuch>[0],
  word: string,
  known: Circumstances,
): string {
  const presets = [...Object.keys(known.settings.presets), 'mine'];
  return noSuch(kind, word, { catalogue: known.catalogue, presets });
}

/** The parameters in lower case. Of one given twice, the last counts. */
function parametersOf(query: string): Map<string, string> {
  const entries = [...new URLSearchParams(withAmpersands(query))].map(
    ([name, value]): [string, string] => [name.trim().toLowerCase(), value.trim().toLowerCase()],
  );
  return new Map(entries.filter(([name]) => name !== '' && !TRACKING.test(name)));
}

type Base = Pick<Choice, 'track' | 'work' | 'preset' | 'base'>;

function chooseBase(given: Map<string, string>, known: Circumstances, messages: string[]): Base {
  const { catalogue } = known;
  const [typedStep, preset] = [given.get('step'), given.get('preset')];
  const work = typedStep === undefined ? undefined : findWork(catalogue, typedStep);
  if (typedStep !== undefined && !work) messages.push(noSuchName('step', typedStep, known));
  if (work) {
    if (preset) messages.push(`The URL has both a step and a preset. ${work.id} plays.`);
    return { track: work.track, work, base: presetOf(catalogue, work) };
  }

  const named = [...given.keys()].filter((name) => allFlags(catalogue).includes(name));
  const typedTrack = given.get('track');
  const namedTrack = tracks.find(({ name }) => name === typedTrack);
  if (typedTrack !== undefined && !namedTrack) messages.push(noSuchTrack(typedTrack));
  const track =
    namedTrack ?? (named.length > 0 ? workOfFlag(catalogue, named[0]).track : defaultTrack);
  const { presets } = known.settings;
  if (preset === 'mine') {
    const solved = flaggedIn(catalogue, track).filter(({ id }) => known.solved.includes(id));
    return {
      track,
      preset,
      base: turnAllOn(
        catalogue,
        [],
        solved.map(({ flag }) => flag),
      ),
    };
  }
  if (preset !== undefined && Object.hasOwn(presets, preset)) {
    const presetsTrack = tracks.find(({ name }) => name === presets[preset].track) ?? track;
    return { track: presetsTrack, preset, base: presets[preset].flags };
  }
  if (preset !== undefined) messages.push(noSuchName('preset', preset, known));
  if (named.length === 0 && !namedTrack) {
    // Home can be gone too, as a warm-up is once workshop.json has turned those off.
    const lastResort = { ...known, home: `track=${track.name}` };
    return chooseBase(parametersOf(known.home), lastResort, []);
  }
  return { track, preset: track.basePreset, base: expand([track.basePreset], track.presets) };
}

function chooseFlags(
  given: Map<string, string>,
  { track, base }: Base,
  known: Circumstances,
  messages: string[],
): string[] {
  const { catalogue } = known;
  const [on, off]: string[][] = [[], []];
  for (const [name, value] of given) {
    const slip = misplaced(name, value, track, catalogue);
    if (slip) messages.push(slip);
    if (slip || URL_SETTINGS.includes(name)) continue;
    if (!allFlags(catalogue).includes(name)) {
      messages.push(noSuchName('flag or setting', name, known));
    } else if (workOfFlag(catalogue, name).track !== track) {
      messages.push(
        `${name} is a flag of ${workOfFlag(catalogue, name).track.title}, not of ${track.title}.`,
      );
    } else if (ON.includes(value)) on.push(name);
    else if (OFF.includes(value)) off.push(name);
    else messages.push(wrongValue(name, value, ['on', 'off']));
  }
  for (const [earlier, later] of rivalPairs(catalogue, on)) {
    messages.push(`${earlier} and ${later} are rivals and cannot both be on. ${later} plays.`);
  }
  for (const flag of on) {
    const lacking = withNeeds(catalogue, [flag]).find((need) => off.includes(need));
    if (lacking) messages.push(`${flag} needs ${lacking}, which the URL turns off. Both are off.`);
  }
  return turnOff(catalogue, turnAllOn(catalogue, base, on), off);
}

function chooseBoard(
  given: Map<string, string>,
  track: Track,
  features: Feature[],
  messages: string[],
): BoardChoice {
  const read = (name: string, min: number, max: number): number | undefined => {
    const text = given.get(name);
    if (text === undefined) return undefined;
    const asked = text === '' ? NaN : Number(text);
    const used = Math.min(max, Math.max(min, Math.round(asked)));
    if (used === asked) return used;
    const outcome = Number.isNaN(used) ? 'It is left out.' : `The nearest, ${used}, is used.`;
    messages.push(
      `${name} should be a whole number from ${min} to ${max}, not ${quote(text)}. ${outcome}`,
    );
    return Number.isNaN(used) ? undefined : used;
  };
  const asked = Object.fromEntries(
    Object.entries(track.numbers ?? {}).map(([name, { min, max, usual }]) => [
      name,
      read(name, min, max) ?? features.findLast((it) => it.usual?.[name])?.usual?.[name] ?? usual,
    ]),
  );
  const { numbers = asked, message } = track.fit?.(features, asked) ?? {};
  if (message) messages.push(message);
  const level = read('level', ...track.levels) ?? track.levels[0];
  return { seed: read('seed', 0, LARGEST_SEED), level, numbers };
}

export function choose(query: string, circumstances: Circumstances): Choice {
  const catalogue = withPath(circumstances.catalogue, circumstances.settings);
  const known = { ...circumstances, catalogue };
  const given = parametersOf(query);
  const messages: string[] = [];
  if (withAmpersands(query) !== query) {
    messages.push(
      'An address has one ?, and then & between its parts, as in ?preset=arcade&seed=4.',
    );
  }
  const base = chooseBase(given, known, messages);
  const flags = chooseFlags(given, base, known, messages);
  const board = chooseBoard(given, base.track, featuresOf(catalogue, flags), messages);

  const code = given.get('code');
  if (code !== undefined && code !== 'mine' && code !== 'solutions') {
    messages.push(wrongValue('code', code, ['mine', 'solutions']));
  }
  const open = base.work && playedFor(base.work);
  const isMine = ({ id, files }: Work): boolean => {
    if (!files.solution) return true;
    if (code === 'mine' || code === 'solutions') return code === 'mine';
    const usesSolved = open !== undefined || base.preset === 'mine';
    return id === open?.id || (usesSolved && known.solved.includes(id));
  };
  const playing = catalogue.playable
    .filter((it) => it.track === base.track && (it.feature.given || flags.includes(it.flag)))
    .map((it) => (it.flag === open?.flag ? open : it));
  messages.push(...namesakesOf(catalogue, flags));
  return { ...base, flags, mine: playing.filter(isMine), board, messages, catalogue };
}

/** Why an invention that is on keeps another off. */
function namesakesOf(catalogue: Catalogue, flags: string[]): string[] {
  const invented = inventionsIn(catalogue).map(({ flag }) => flag);
  return invented
    .filter((flag) => flags.includes(flag))
    .flatMap((flag) =>
      invented.flatMap((other) => {
        const shared = sharedBy(catalogue, flag, other);
        return shared
          ? `${flag} and ${other} both have ${shared}, so only one can be on. Rename it in one of them.`
          : [];
      }),
    );
}

/** The query after a checkbox is clicked. It names only what differs from the step or preset. */
export function withFlag(query: string, choice: Choice, flag: string, on: boolean): string {
  const { catalogue, flags } = choice;
  const wanted = on ? turnOn(catalogue, flags, flag) : turnOff(catalogue, flags, [flag]);
  const kept = [...parametersOf(query)].filter(
    ([name]) => URL_SETTINGS.includes(name) && name !== 'step' && name !== 'preset',
  );
  const added = wanted.filter((it) => !choice.base.includes(it));
  const removed = turnAllOn(catalogue, choice.base, added).filter((it) => !wanted.includes(it));
  return new URLSearchParams([
    choice.work ? ['step', choice.work.urlName] : ['preset', choice.preset ?? ''],
    ...kept,
    ...added.map((it) => [it, 'on']),
    ...removed.map((it) => [it, 'off']),
  ]).toString();
}
