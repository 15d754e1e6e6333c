import * as v from 'valibot';
import { fields, listOf, oneOf, version, wholeNumber } from '../../base/json.ts';
import { flaggedIn, type Catalogue } from '../../course/catalogue.ts';
import { LARGEST_SEED } from '../../rules/random.ts';
import { DIRECTIONS } from '../cells.ts';
import { LAST_LEVEL, SIDES } from '../state.ts';
import { track as snakeTrack } from '../track.ts';
import { snakeKinds } from './rules.ts';

const MOST_TICKS = 1_000_000;

const coordinate = wholeNumber(0, SIDES.largest - 1);
const isPair = (input: unknown): boolean => Array.isArray(input) && input.length === 2;
const cell = v.pipe(
  v.custom<[number, number]>(isPair, 'a cell, such as [2, 5]'),
  v.tuple([coordinate, coordinate]),
);
const count = wholeNumber(0, 1_000_000_000);
const tick = wholeNumber(1, MOST_TICKS);
const key = {
  player: v.optional(wholeNumber(1, 2)),
  direction: v.optional(oneOf(DIRECTIONS)),
  /** A click, in place of a direction. */
  button: v.optional(v.string("a button's label, in quotes")),
};

const LONGEST_BODY = SIDES.largest ** 2;
const BODY = `a list of 1 to ${LONGEST_BODY} cells`;

const snake = fields({
  body: v.pipe(listOf(cell), v.minLength(1, BODY), v.maxLength(LONGEST_BODY, BODY)),
  direction: v.optional(oneOf(DIRECTIONS)),
  score: v.optional(count),
  applesEaten: v.optional(count),
  lives: v.optional(wholeNumber(1, 1_000_000)),
});

const ONE_OR_TWO = 'a list of one or two snakes';

/** The fields that are the same whatever the student has invented. */
const fixedFields = {
  seed: v.optional(wholeNumber(0, LARGEST_SEED)),
  /** False if a button that begins a fresh game draws a new seed for it. */
  keepSeed: v.optional(v.boolean('true or false')),
  width: v.optional(wholeNumber(2, SIDES.largest)),
  height: v.optional(wholeNumber(2, SIDES.largest)),
  level: v.optional(wholeNumber(0, LAST_LEVEL)),
  apples: v.optional(count),
  snakes: v.optional(v.pipe(listOf(snake), v.minLength(1, ONE_OR_TWO), v.maxLength(2, ONE_OR_TWO))),
  keys: v.optional(listOf(fields({ tick, ...key }))),
  /** Pressed after the last tick. */
  lastKeys: v.optional(listOf(fields(key))),
  ticks: wholeNumber(0, MOST_TICKS),
};

/** A whole game, as its file holds it. docs/scenarios.md describes each field. */
export interface Scenario extends v.InferOutput<v.ObjectSchema<typeof fixedFields, undefined>> {
  version: number;
  track?: string;
  features?: string[];
  mine?: string[];
  items?: { kind: string; at: [number, number] }[];
  /** Before that tick, the oldest item of the kind moves to the cell; with none, one appears. */
  puts?: { tick: number; kind: string; at: [number, number] }[];
}

/** Flags and kinds of item come and go with the student's inventions. */
export function schemaFor(catalogue: Catalogue): v.GenericSchema<unknown, Scenario> {
  const flags = listOf(oneOf(flaggedIn(catalogue, snakeTrack).map(({ flag }) => flag)));
  const item = { kind: oneOf([...snakeKinds(catalogue).keys()]), at: cell };
  return fields({
    version: version(1),
    track: v.optional(oneOf([snakeTrack.name])),
    features: v.optional(flags),
    mine: v.optional(flags),
    ...fixedFields,
    items: v.optional(listOf(fields(item))),
    puts: v.optional(listOf(fields({ tick, ...item }))),
  });
}
