import * as v from 'valibot';
import { InputError } from '../../base/input-error.ts';
import { fields, listOf, oneOf, parseJson, version, wholeNumber } from '../../base/json.ts';
import { decodeText } from '../../base/text.ts';
import { flagSteps } from '../../course/catalogue.ts';
import { rivalPairs, withNeeds } from '../../course/flags.ts';
import { LARGEST_SEED } from '../../rules/random.ts';
import { DIRECTIONS } from '../cells.ts';
import { LAST_LEVEL, SIDES } from '../state.ts';
import { track as snakeTrack } from '../track.ts';
import { snakeKinds, snakeRules } from './rules.ts';

export const SCENARIO_LIMITS = { bytes: 5 * 1024 * 1024, ticks: 1_000_000 };

const flags = listOf(oneOf(flagSteps(snakeTrack).map((step) => step.flag)));
const coordinate = wholeNumber(0, SIDES.largest - 1);
const isPair = (input: unknown): boolean => Array.isArray(input) && input.length === 2;
const cell = v.pipe(
  v.custom<[number, number]>(isPair, 'a cell, such as [2, 5]'),
  v.tuple([coordinate, coordinate]),
);
const count = wholeNumber(0, 1_000_000_000);
const tick = wholeNumber(1, SCENARIO_LIMITS.ticks);
const item = { kind: oneOf([...snakeKinds.keys()]), at: cell };
const key = { player: v.optional(wholeNumber(1, 2)), direction: oneOf(DIRECTIONS) };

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

const schema = fields({
  version: version(1),
  features: v.optional(flags),
  mine: v.optional(flags),
  seed: v.optional(wholeNumber(0, LARGEST_SEED)),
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
  ticks: wholeNumber(0, SCENARIO_LIMITS.ticks),
});

/** A whole game, as its file holds it. docs/scenarios.md describes each field. */
export type Scenario = v.InferOutput<typeof schema>;

export function checkScenarioSize(bytes: number): void {
  if (bytes > SCENARIO_LIMITS.bytes) throw new InputError('The file is over the limit of 5 MB.');
}

export function flagsOf(scenario: Pick<Scenario, 'features' | 'mine'>): string[] {
  return withNeeds([...(scenario.features ?? []), ...(scenario.mine ?? [])]);
}

export function sizeOf(scenario: Scenario): { width: number; height: number } {
  return { width: scenario.width ?? SIDES.usual, height: scenario.height ?? SIDES.usual };
}

export function playersOf(scenario: Omit<Scenario, 'ticks'>): number {
  return scenario.snakes?.length ?? snakeRules(flagsOf(scenario)).call('playerCount');
}

export function parseScenario(bytes: Uint8Array): Scenario {
  checkScenarioSize(bytes.length);
  const scenario = parseJson(schema, decodeText(bytes));
  checkRivals(scenario);
  checkBoard(scenario);
  checkItems(scenario);
  checkPlayers(scenario);
  return scenario;
}

function checkRivals(scenario: Scenario): void {
  const [rivals] = rivalPairs(flagsOf(scenario));
  if (!rivals) return;
  const isInFeatures = rivals.every((flag) => withNeeds(scenario.features ?? []).includes(flag));
  const where = isInFeatures ? '"features" has' : '"features" and "mine" have';
  throw new InputError(`${where} both ${rivals.join(' and ')}, which are rivals. Keep one.`);
}

function checkBoard(scenario: Scenario): void {
  const { snakes, items, puts } = scenario;
  const { width, height } = sizeOf(scenario);
  for (const [field, side] of Object.entries({ width, height })) {
    if (!snakes && side < SIDES.smallest) {
      throw new InputError(`"${field}" is ${side}. Below ${SIDES.smallest}, give "snakes" too.`);
    }
  }
  const check = (field: string, [x, y]: [number, number]): void => {
    if (x < width && y < height) return;
    throw new InputError(
      `"${field}" is [${x}, ${y}], which is off the ${width} by ${height} board.`,
    );
  };
  snakes?.forEach(({ body }, s) => body.forEach((at, i) => check(`snakes[${s}].body[${i}]`, at)));
  items?.forEach(({ at }, index) => check(`items[${index}].at`, at));
  puts?.forEach(({ at }, index) => check(`puts[${index}].at`, at));
}

function checkItems({ items = [] }: Scenario): void {
  const kindsAt = new Map<string, string>();
  for (const [index, { kind, at }] of items.entries()) {
    if (snakeKinds.get(kind)?.nature === 'flier') continue;
    const place = `[${at.join(', ')}]`;
    const other = kindsAt.get(place) ?? kind;
    if (other !== kind) {
      throw new InputError(`"items[${index}].at" is ${place}, where the ${other} already lies.`);
    }
    kindsAt.set(place, kind);
  }
}

function checkPlayers(scenario: Scenario): void {
  const players = playersOf(scenario);
  for (const field of ['keys', 'lastKeys'] as const) {
    const index = scenario[field]?.findIndex(({ player = 1 }) => player > players) ?? -1;
    if (index >= 0) {
      throw new InputError(`"${field}[${index}].player" is 2, but this game has one snake.`);
    }
  }
}
