import { InputError } from '../../base/input-error.ts';
import { parseJson } from '../../base/json.ts';
import { decodeText } from '../../base/text.ts';
import { rivalPairs, withNeeds } from '../../course/flags.ts';
import { SIDES } from '../state.ts';
import { snakeKinds } from './rules.ts';
import { flagsOf, playersOf, sizeOf } from './scenario-setup.ts';

import { SCENARIO_LIMITS, schema, type Scenario } from './scenario-schema.ts';

export type { Scenario };

export function checkScenarioSize(bytes: number): void {
  if (bytes > SCENARIO_LIMITS.bytes) throw new InputError('The file is over the limit of 5 MB.');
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
