import { featuresOf, type Catalogue } from '../../course/catalogue.ts';
import { DIRECTIONS, sameCell, step } from '../cells.ts';
import { ask, type Rules } from '../context.ts';
import { draftOf, pressInPlace, startGame, tickInPlace } from '../engine.ts';
import { fitBoard } from '../fit-board.ts';
import { addItem } from '../items.ts';
import type { Cell, Direction, Game, Setup } from '../state.ts';
import type { RulesInPlay } from './rules.ts';
import { flagsOf, playersOf, sizeOf } from './scenario-setup.ts';
import type { Scenario } from './scenario.ts';

export const toCell = ([x, y]: [number, number]): Cell => ({ x, y });
export const toPair = ({ x, y }: Cell): [number, number] => [x, y];

/** The way that a body points: from its neck to its head. */
export function headingOf([head, neck]: Cell[]): Direction {
  return DIRECTIONS.find((way) => neck && sameCell(step(neck, way), head)) ?? 'right';
}

export function setupOf(catalogue: Catalogue, scenario: Scenario): Setup {
  const size = sizeOf(scenario);
  const { width, height } = scenario.snakes
    ? size
    : fitBoard(featuresOf(catalogue, flagsOf(catalogue, scenario)), size);
  return {
    seed: scenario.seed ?? 1,
    keepSeed: scenario.keepSeed ?? true,
    width,
    height,
    level: scenario.level ?? 0,
    apples: scenario.apples ?? 0,
    snakes: scenario.snakes?.map((snake) => {
      const body = snake.body.map(toCell);
      return { ...snake, body, direction: snake.direction ?? headingOf(body) };
    }),
    items: scenario.items && distinctItems(scenario.items),
  };
}

/** An item that is listed twice, as where two walls cross, is there once. */
function distinctItems(items: NonNullable<Scenario['items']>): Setup['items'] {
  const distinct = new Map(items.map((item) => [`${item.kind} ${item.at.join()}`, item]));
  return [...distinct.values()].map(({ kind, at }) => ({ kind, at: toCell(at) }));
}

/** The game with its oldest item of a kind moved to a cell, or with a new one there. */
export function putItem(before: Game, rules: Rules, kind: string, at: Cell): Game {
  return putInPlace(draftOf(before), rules, kind, at);
}

function putInPlace(game: Game, rules: Rules, kind: string, at: Cell): Game {
  const item = game.items.find((it) => it.kind === kind);
  if (item) item.at = at;
  else addItem(game, kind, at, rules.kinds.get(kind)?.lifeMs);
  return game;
}

function byTick<T extends { tick: number }>(list: T[] = []): Map<number, T[]> {
  const groups = new Map<number, T[]>();
  for (const entry of list) {
    const group = groups.get(entry.tick);
    if (group) group.push(entry);
    else groups.set(entry.tick, [entry]);
  }
  return groups;
}

type Key = Omit<RecordedKey, 'tick'>;

function afterKeys(before: Game, keys: Key[] = []): Game {
  let game = before;
  for (const { player = 1, direction, button } of keys) {
    if (direction) pressInPlace(game, player, direction);
    else if (button !== undefined) game = ask(game, 'afterButton', game, button);
  }
  return game;
}

/** Whether a frame follows the one at `position`. Only a button can bring back a game that is over. */
export function goesOn(scenario: Scenario, game: Game, position: number): boolean {
  const { keys = [], lastKeys = [], ticks } = scenario;
  if (position >= ticks + (lastKeys.length > 0 ? 1 : 0)) return false;
  if (game.status === 'playing') return true;
  const next = position < ticks ? keys.filter(({ tick }) => tick === position + 1) : lastKeys;
  return next.some(({ button }) => button !== undefined);
}

/**
 * Plays a scenario: the game at the start, after each tick, and after any last keys. Each is the
 * one before, changed in place.
 */
export function* playThrough(scenario: Scenario, rules: RulesInPlay): Generator<Game, void> {
  const [keys, puts] = [byTick(scenario.keys), byTick(scenario.puts)];
  let game = startGame(rules, setupOf(rules.catalogue, scenario));
  yield game;
  for (let now = 1; goesOn(scenario, game, now - 1); now++) {
    if (now > scenario.ticks) {
      yield afterKeys(game, scenario.lastKeys);
      return;
    }
    for (const { kind, at } of puts.get(now) ?? []) putInPlace(game, rules, kind, toCell(at));
    game = afterKeys(game, keys.get(now));
    yield tickInPlace(game);
  }
}

/** The same, as frames that may be kept. */
export function* framesOf(scenario: Scenario, rules: RulesInPlay): Generator<Game, void> {
  for (const game of playThrough(scenario, rules)) yield draftOf(game);
}

export function playScenario(scenario: Scenario, rules: RulesInPlay): Game {
  let last: Game | undefined;
  for (const game of playThrough(scenario, rules)) last = game;
  return last as Game;
}

export type RecordedKey = NonNullable<Scenario['keys']>[number];

/** Completes a scenario with the keys pressed so far, each noted with the tick that followed it. */
export function recording(
  catalogue: Catalogue,
  start: Omit<Scenario, 'ticks'>,
  keys: RecordedKey[],
  ticks: number,
): Scenario {
  const players = playersOf(catalogue, start);
  const heard = keys.filter(({ player = 1 }) => player <= players);
  const lastKeys = heard
    .filter((key) => key.tick > ticks)
    .map(({ player, direction, button }) => (direction ? { player, direction } : { button }));
  return {
    ...start,
    keys: heard.filter((key) => key.tick <= ticks),
    ...(lastKeys.length > 0 && { lastKeys }),
    ticks,
  };
}
