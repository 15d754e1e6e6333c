import { featuresOf } from '../../course/catalogue.ts';
import { DIRECTIONS, sameCell, step } from '../cells.ts';
import type { Rules } from '../context.ts';
import { draftOf, pressInPlace, startGame, tickInPlace } from '../engine.ts';
import { fitBoard } from '../fit-board.ts';
import { addItem } from '../items.ts';
import type { Cell, Direction, Game, Setup } from '../state.ts';
import { flagsOf, playersOf, sizeOf } from './scenario-setup.ts';
import type { Scenario } from './scenario.ts';

export const toCell = ([x, y]: [number, number]): Cell => ({ x, y });
export const toPair = ({ x, y }: Cell): [number, number] => [x, y];

/** The way that a body points: from its neck to its head. */
export function headingOf([head, neck]: Cell[]): Direction {
  return DIRECTIONS.find((way) => neck && sameCell(step(neck, way), head)) ?? 'right';
}

export function setupOf(scenario: Scenario): Setup {
  const size = sizeOf(scenario);
  const { width, height } = scenario.snakes ? size : fitBoard(featuresOf(flagsOf(scenario)), size);
  return {
    seed: scenario.seed ?? 1,
    keepSeed: true,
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

/**
 * Plays a scenario: the game at the start, after each tick, and after any last keys. It is one
 * and the same object every time, changed in place.
 */
export function* playThrough(scenario: Scenario, rules: Rules): Generator<Game, void> {
  const [keys, puts] = [byTick(scenario.keys), byTick(scenario.puts)];
  const game = startGame(rules, setupOf(scenario));
  yield game;
  for (let now = 1; now <= scenario.ticks && game.status === 'playing'; now++) {
    for (const { kind, at } of puts.get(now) ?? []) putInPlace(game, rules, kind, toCell(at));
    for (const { player = 1, direction } of keys.get(now) ?? []) {
      pressInPlace(game, player, direction);
    }
    yield tickInPlace(game);
  }
  if (!scenario.lastKeys?.length || game.status !== 'playing') return;
  for (const { player = 1, direction } of scenario.lastKeys) pressInPlace(game, player, direction);
  yield game;
}

/** The same, as frames that may be kept. */
export function* framesOf(scenario: Scenario, rules: Rules): Generator<Game, void> {
  for (const game of playThrough(scenario, rules)) yield draftOf(game);
}

export function playScenario(scenario: Scenario, rules: Rules): Game {
  let last: Game | undefined;
  for (const game of playThrough(scenario, rules)) last = game;
  return last as Game;
}

export type RecordedKey = NonNullable<Scenario['keys']>[number];

/** Completes a scenario with the keys pressed so far, each noted with the tick that followed it. */
export function recording(
  start: Omit<Scenario, 'ticks'>,
  keys: RecordedKey[],
  ticks: number,
): Scenario {
  const players = playersOf(start);
  const heard = keys.filter(({ player = 1 }) => player <= players);
  const lastKeys = heard
    .filter((key) => key.tick > ticks)
    .map(({ player, direction }) => ({ player, direction }));
  return {
    ...start,
    keys: heard.filter((key) => key.tick <= ticks),
    ...(lastKeys.length > 0 && { lastKeys }),
    ticks,
  };
}
