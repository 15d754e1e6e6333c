import type { Track } from '../rules/track-type.ts';
import { ONLY_STEPS, workOfFlag, type Catalogue } from './catalogue.ts';
import type { Work } from './work.ts';

type Flags = readonly string[];

function inPlayOrder({ playable }: Catalogue, flags: Flags): string[] {
  return playable.map(({ flag }) => flag).filter((flag) => flags.includes(flag));
}

/** The flags, and all that they need, in step order. */
export function withNeeds(catalogue: Catalogue, flags: Flags): string[] {
  const all = new Set(flags);
  for (const flag of all)
    for (const need of workOfFlag(catalogue, flag).feature.needs ?? []) all.add(need);
  return inPlayOrder(catalogue, [...all]);
}

export function areRivals(catalogue: Catalogue, a: string, b: string): boolean {
  const lists = (one: string, other: string): boolean =>
    workOfFlag(catalogue, one).feature.rivals?.includes(other) ?? false;
  return lists(a, b) || lists(b, a) || sharedBy(catalogue, a, b) !== undefined;
}

/** What two students' features both add to the game, which keeps them from playing together. */
export function sharedBy(catalogue: Catalogue, a: string, b: string): string | undefined {
  const addedBy = (flag: string): string[] => workOfFlag(catalogue, flag).feature.adds ?? [];
  return a === b ? undefined : addedBy(a).find((it) => addedBy(b).includes(it));
}

/** Switches flags off, and with them those that need them. */
export function turnOff(catalogue: Catalogue, flags: Flags, off: Flags): string[] {
  return flags.filter((flag) => !withNeeds(catalogue, [flag]).some((it) => off.includes(it)));
}

/** Switches a flag on, with what it needs, in place of its rivals. */
export function turnOn(catalogue: Catalogue, flags: Flags, flag: string): string[] {
  const added = withNeeds(catalogue, [flag]);
  const rivals = flags.filter((other) => added.some((one) => areRivals(catalogue, one, other)));
  return withNeeds(catalogue, [...turnOff(catalogue, flags, rivals), ...added]);
}

function turnEachOn(catalogue: Catalogue, flags: Flags, more: Flags): string[] {
  return more.reduce<string[]>((on, flag) => turnOn(catalogue, on, flag), [...flags]);
}

/** Switches on several flags in step order, so that of two rivals the later step plays. */
export function turnAllOn(catalogue: Catalogue, flags: Flags, more: Flags): string[] {
  return turnEachOn(catalogue, flags, inPlayOrder(catalogue, more));
}

/** Each pair of rivals among the flags, the earlier step first. */
export function rivalPairs(catalogue: Catalogue, flags: Flags): [string, string][] {
  const all = withNeeds(catalogue, flags);
  return all.flatMap((first, index) =>
    all
      .slice(index + 1)
      .filter((second) => areRivals(catalogue, first, second))
      .map((second): [string, string] => [first, second]),
  );
}

/** The flags that a list of steps' flags and preset names stands for. */
export function expand(names: Flags, presets: Track['presets']): string[] {
  const flatten = (name: string): string[] =>
    Object.hasOwn(presets, name) ? presets[name].flatMap(flatten) : [name];
  return turnEachOn(ONLY_STEPS, [], names.flatMap(flatten));
}

/** The flags that a piece of work is shown with, its own included. */
export function presetOf(catalogue: Catalogue, { feature, flag, track }: Work): string[] {
  const preset = expand(feature.preset, track.presets);
  return feature.given ? preset : turnOn(catalogue, preset, flag);
}
