import * as v from 'valibot';
import { fields, listOf, oneOf, version, wholeNumber } from '../../base/json.ts';
import { flagSteps } from '../../course/catalogue.ts';
import { LARGEST_SEED } from '../../rules/random.ts';
import { DIRECTIONS } from '../cells.ts';
import { LAST_LEVEL, SIDES } from '../state.ts';
import { track as snakeTrack } from '../track.ts';
import { snakeKinds } from './rules.ts';

const MOST_TICKS = 1_000_000;

// Flags and kinds of item come and go with the student's inventions.
const flags = listOf(v.lazy(() => oneOf(flagSteps(snakeTrack).map((step) => step.flag))));
const coordinate = wholeNumber(0, SIDES.largest - 1);
const isPair = (input: unknown): boolean => Array.isArray(input) && input.length === 2;
const cell = v.pipe(
  v.custom<[number, number]>(isPair, 'a cell, such as [2, 5]'),
  v.tuple([coordinate, coordinate]),
);
const count = wholeNumber(0, 1_000_000_000);
const tick = wholeNumber(1, MOST_TICKS);
const item = { kind: v.lazy(() => oneOf([...snakeKinds().keys()])), at: cell };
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

export const schema = fields({
  version: version(1),
  track: v.optional(oneOf([snakeTrack.name])),
  features: v.optional(flags),
  mine: v.optional(flags),
  seed: v.optional(wholeNumber(0, LARGEST_SEED)),
  /** False if a button that begins a fresh game draws a new seed for it. */
  keepSeed: v.optional(v.boolean('true or false')),
  width: v.optional(wholeNumber(2, SIDES.largest)),
  height: v.optional(wholeNumber(2, SIDES.largest)),
  level: v.optional(wholeNumber(0, LAST_LEVEL)),
  apples: v.optional(count),
  snakes: v.optional(v.pipe(listOf(snake), v.minLength(1, ONE_OR_TWO), v.maxLength(2, ONE_OR_TWO))),
  items: v.optional(listOf(fields(item))),
  keys: v.optional(listOf(fields({ tick, ...key }))),
  /** Pressed after the last tick. */
  lastKeys: v.optional(listOf(fields(key))),
  /** Before that tick, the oldest item of the kind moves to the cell; with none, one appears. */
  puts: v.optional(listOf(fields({ tick, ...item }))),
  ticks: wholeNumber(0, MOST_TICKS),
});

/** A whole game, as its file holds it. docs/scenarios.md describes each field. */
export type Scenario = v.InferOutput<typeof schema>;
