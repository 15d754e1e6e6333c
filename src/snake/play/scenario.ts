import { InputError } from '../../base/input-error.ts';
import { parseJson } from '../../base/json.ts';
import type { Catalogue } from '../../course/catalogue.ts';
import { rivalPairs, withNeeds } from '../../course/flags.ts';
import { SIDES } from '../state.ts';
import { snakeKinds } from './rules.ts';
import { schemaFor, type Scenario } from './scenario-schema.ts';
import { flagsOf, playersOf, sizeOf } from './scenario-setup.ts';
import { isScoreFile } from './score-file.ts';

export type { Scenario };

export function parseScenario(catalogue: Catalogue, text: string): Scenario {
  if (isScoreFile(text)) {
    throw new InputError('It holds high scores. "Merge scores", by the score table, opens those.');
  }
  const scenario = parseJson(schemaFor(catalogue), text);
  checkRivals(catalogue, scenario);
  checkBoard(scenario);
  checkItems(catalogue, scenario);
  checkKeys(catalogue, scenario);
  return scenario;
}

function checkRivals(catalogue: Catalogue, scenario: Scenario): void {
  const [rivals] = rivalPairs(catalogue, flagsOf(catalogue, scenario));
  if (!rivals) return;
  const isInFeatures = rivals.every((flag) =>
    withNeeds(catalogue, scenario.features ?? []).includes(flag),
  );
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

function checkItems(catalogue: Catalogue, { items = [] }: Scenario): void {
  const kindsAt = new Map<string, string>();
  for (const [index, { kind, at }] of items.entries()) {
    if (snakeKinds(catalogue).get(kind)?.nature === 'flier') continue;
    const place = `[${at.join(', ')}]`;
    const other = kindsAt.get(place) ?? kind;
    if (other !== kind) {
      throw new InputError(`"items[${index}].at" is ${place}, where the ${other} already lies.`);
    }
    kindsAt.set(place, kind);
  }
}

function checkKeys(catalogue: Catalogue, scenario: Scenario): void {
  const players = playersOf(catalogue, scenario);
  for (const field of ['keys', 'lastKeys'] as const) {
    for (const [index, { player = 1, direction, button }] of (scenario[field] ?? []).entries()) {
      const refuse = (why: string): never => {
        throw new InputError(`"${field}[${index}]${why}`);
      };
      if (player > players) refuse('.player" is 2, but this game has one snake.');
      if (button === undefined && !direction) refuse('.direction" is missing.');
      if (button !== undefined && direction) refuse('" has a direction and a button. Keep one.');
    }
  }
}
