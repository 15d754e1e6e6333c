import * as v from 'valibot';
import { InputError, quote } from '../base/input-error.ts';
import { fields, listOf, parseJson, version } from '../base/json.ts';
import { didYouMean } from '../base/nearest.ts';
import { stepOfFlag, steps } from './catalogue.ts';
import { expand } from './flags.ts';
import { findStep, noSuchStep } from './step-names.ts';
import { tracks } from './tracks.ts';
import type { Step } from './work.ts';

/** `workshop.json`, checked and completed. It is plain data, so the page can be given it. */
export interface Settings {
  /** The name under which a browser keeps this course's work. */
  course?: string;
  /** The ids of the steps in the course, in order. */
  steps: string[];
  /** By step id, and by the id of any other mark that is given points, such as `hunt7`. */
  points: Record<string, number>;
  /** Every named preset, the built-in ones included. */
  presets: Record<string, { track: string; flags: string[] }>;
}

const name = v.string('a name, in quotes');
const POINTS = 'a number from 0 to 10000';

const schema = fields({
  version: v.optional(version(1)),
  course: v.optional(
    v.pipe(name, v.trim(), v.nonEmpty('a name'), v.maxLength(100, 'a shorter name')),
  ),
  steps: v.optional(listOf(v.union([v.string(), v.number()], 'a step, such as "step3"'))),
  points: v.optional(
    v.record(
      name,
      v.pipe(v.number(POINTS), v.minValue(0, POINTS), v.maxValue(10_000, POINTS)),
      'an object such as { "step3": 2 }',
    ),
  ),
  presets: v.optional(v.record(name, listOf(name), 'an object such as { "easy": ["classic"] }')),
});

function stepIn(field: string, typed: string | number): Step {
  const step = findStep(String(typed));
  if (!step) throw new InputError(`In "${field}": ${noSuchStep(String(typed))}`);
  return step;
}

/** Reads `Hunt 7` as `hunt7`, if that is one of the ids. */
export function idAmong(ids: string[], typed: string): string | undefined {
  const squeezed = (word: string): string => word.toLowerCase().replaceAll(/[\s_-]/g, '');
  return ids.find((id) => squeezed(id) === squeezed(typed));
}

function readPresets(added: Record<string, string[]>): Settings['presets'] {
  const presets: Settings['presets'] = {};
  for (const track of tracks) {
    for (const preset of Object.keys(track.presets)) {
      presets[preset] = { track: track.name, flags: expand([preset], track.presets) };
    }
  }
  const flags = steps.filter((step) => !step.feature.given).map((step) => step.flag);
  for (const [written, names] of Object.entries(added)) {
    const preset = written.trim().toLowerCase();
    const refuse = (why: string): InputError => new InputError(`Preset ${quote(written)} ${why}`);
    const known = [...flags, ...Object.keys(presets)];
    if (preset === 'mine' || known.includes(preset)) throw refuse('has a name that is taken.');
    const unknown = names.find((it) => !known.includes(it));
    if (unknown !== undefined) {
      throw refuse(
        `lists ${quote(unknown)}, which is not a flag or an earlier preset. ` +
          didYouMean(unknown, known),
      );
    }
    const [track = tracks[0].name, other] = new Set(
      names.map((it) => presets[it]?.track ?? stepOfFlag(it).track.name),
    );
    if (other) throw refuse(`mixes ${track} and ${other}.`);
    const listed = names.flatMap((it) => presets[it]?.flags ?? [it]);
    presets[preset] = { track, flags: expand(listed, {}) };
  }
  return presets;
}

/** `otherMarks` are the ids that can be given points beyond the steps', such as `hunt7`. */
export function parseSettings(text = '{}', otherMarks: string[] = []): Settings {
  const file = parseJson(schema, text);
  const chosen = file.steps ? file.steps.map((typed) => stepIn('steps', typed)) : steps;
  if (chosen.length === 0) throw new InputError('"steps" is empty. Leave it out to use them all.');
  const points = Object.fromEntries(steps.map((step) => [step.id, step.feature.points]));
  const named = new Set<string>();
  for (const [typed, value] of Object.entries(file.points ?? {})) {
    const id = idAmong(otherMarks, typed) ?? stepIn('points', typed).id;
    if (named.has(id)) throw new InputError(`"points" names ${id} twice. Keep only one.`);
    named.add(id);
    points[id] = value;
  }
  const isInCourse = (step: Step): boolean =>
    step.feature.given ? chosen.some((it) => it.track === step.track) : chosen.includes(step);
  return {
    course: file.course,
    steps: steps.filter(isInCourse).map((step) => step.id),
    points,
    presets: readPresets(file.presets ?? {}),
  };
}

/** The steps that the instructor chose, with the step 0 of each track that they use. */
export function courseSteps(settings: Settings): Step[] {
  return steps.filter((step) => settings.steps.includes(step.id));
}

/** The steps of the course that earn points: all but those that come finished. */
export function gradedSteps(settings: Settings): Step[] {
  return courseSteps(settings).filter((step) => !step.feature.given);
}
