import * as v from 'valibot';
import { InputError, quote } from '../base/input-error.ts';
import { fields, listOf, parseJson, version, wholeNumber } from '../base/json.ts';
import { didYouMean } from '../base/nearest.ts';
import { stepOfFlag, steps } from './catalogue.ts';
import { arrangeCourse, type CourseLesson } from './course-order.ts';
import { expand } from './flags.ts';
import { findStep, noSuchStep } from './step-names.ts';
import { tracks } from './tracks.ts';
import type { Step } from './work.ts';

/** `workshop.json`, checked and completed. It is plain data, so the page can be given it. */
export interface Settings {
  /** The name under which a browser keeps this course's work. */
  course?: string;
  /** What students see the course called. It has no effect on where their work is kept. */
  title?: string;
  /** The ids of the steps in the course, in the order in which students meet them. */
  steps: string[];
  /** In the teacher's order, or empty. Steps that are in no lesson come last in `steps`. */
  lessons: CourseLesson<string>[];
  /** The teacher's own words on a step, by step id, as plain text. */
  notes: Record<string, string>;
  /** How many hints of each step a handout keeps. */
  hints: number;
  warmUps: boolean;
  /** By step id, and by the id of any other mark that is given points, such as `hunt7`. */
  points: Record<string, number>;
  /** Every named preset, the built-in ones included. */
  presets: Record<string, { track: string; flags: string[] }>;
}

/** The most characters that each of the teacher's texts may have. */
export const LONGEST = { title: 100, end: 500, note: 1000 };
export const MOST_POINTS = 10_000;

const name = v.string('a name, in quotes');
const POINTS = `a number from 0 to ${MOST_POINTS}`;
const NOTES = 'an object such as { "step3": "Work in pairs." }';

const stepNames = listOf(v.union([v.string(), v.number()], 'a step, such as "step3"'));

function words(longest: number): v.GenericSchema<string> {
  return v.pipe(
    v.string('text, in quotes'),
    v.trim(),
    v.nonEmpty('some words, not empty text'),
    v.maxLength(longest, ({ received }) => `at most ${longest} characters long, not ${received}`),
  );
}

const schema = fields({
  version: v.optional(version(1)),
  course: v.optional(
    v.pipe(name, v.trim(), v.nonEmpty('a name'), v.maxLength(100, 'a shorter name')),
  ),
  title: v.optional(words(LONGEST.title)),
  steps: v.optional(stepNames),
  lessons: v.optional(
    listOf(
      fields({
        title: words(LONGEST.title),
        steps: stepNames,
        end: v.optional(words(LONGEST.end)),
      }),
    ),
  ),
  notes: v.optional(
    v.pipe(
      // `v.record` alone would read a list as notes on step 0, step 1 and so on.
      v.custom((input) => !Array.isArray(input), NOTES),
      v.record(name, words(LONGEST.note), NOTES),
    ),
  ),
  hints: v.optional(wholeNumber(0, 9), 2),
  warmUps: v.optional(v.boolean('true or false, without quotes'), true),
  points: v.optional(
    v.record(
      name,
      v.pipe(v.number(POINTS), v.minValue(0, POINTS), v.maxValue(MOST_POINTS, POINTS)),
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

const idsOf = (list: Step[]): string[] => list.map(({ id }) => id);

/** Turns a field whose keys name steps, in any spelling, into one whose keys are ids. */
function byId<Value>(
  field: string,
  written: Record<string, Value> = {},
  otherIds: string[] = [],
): Record<string, Value> {
  const values: Record<string, Value> = {};
  for (const [typed, value] of Object.entries(written)) {
    const id = idAmong(otherIds, typed) ?? stepIn(field, typed).id;
    if (id in values) throw new InputError(`"${field}" names ${id} twice. Keep only one.`);
    values[id] = value;
  }
  return values;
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
  const { order, lessons } = arrangeCourse(
    file.steps?.map((typed) => stepIn('steps', typed)),
    file.lessons?.map((lesson, index) => ({
      ...lesson,
      steps: lesson.steps.map((typed) => stepIn(`lessons[${index}].steps`, typed)),
    })),
  );
  return {
    course: file.course,
    title: file.title,
    steps: idsOf(order),
    lessons: lessons.map((lesson) => ({ ...lesson, steps: idsOf(lesson.steps) })),
    notes: byId('notes', file.notes),
    hints: file.hints,
    warmUps: file.warmUps,
    points: {
      ...Object.fromEntries(steps.map((step) => [step.id, step.feature.points])),
      ...byId('points', file.points, otherMarks),
    },
    presets: readPresets(file.presets ?? {}),
  };
}

/** The steps that the instructor chose, in the course's order, with the step 0 of each track that they use. */
export function courseSteps(settings: Settings): Step[] {
  return settings.steps.flatMap((id) => steps.filter((step) => step.id === id));
}

/** The steps of the course that earn points: all but those that come finished. */
export function gradedSteps(settings: Settings): Step[] {
  return courseSteps(settings).filter((step) => !step.feature.given);
}
