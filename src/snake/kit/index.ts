// `#kit/snake`: what a Snake step's tests are written with. See docs/writing-a-step.md.
import { workOfFlag } from '../../course/catalogue.ts';
import { turnAllOn } from '../../course/flags.ts';
import type { CodeFor } from '../../course/parts.ts';
import type { Work } from '../../course/work.ts';
import { borrowedCode, catalogueUnderTest, codeForTestOf } from '../../kit/code-under-test.ts';
import { Memo } from '../../kit/memo.ts';
import { spend } from '../../rules/meter.ts';
import { toPair } from '../play/playback.ts';
import { snakeRules, type RulesInPlay } from '../play/rules.ts';
import type { Scenario } from '../play/scenario.ts';
import type { Options } from './options.ts';
import { Play } from './play.ts';
import { bodiesIn, readBoard } from './read-board.ts';
import { warmUpKit } from './warm-ups.ts';

export { alone } from '../../kit/alone.ts';
export { expectThat, expectValue } from '../../kit/assertions.ts';
export { forMany, type Any } from '../../kit/cases.ts';
export { freeCells, isFree, itemAt } from '../board.ts';
export { DIRECTIONS, distance, isOnBoard, sameCell, showCell, step } from '../cells.ts';
export { PLAYER_COLORS, sameColor } from '../colors.ts';
export { anyBoard, anyGame } from './any-game.ts';
export type { WarmUp } from './warm-ups.ts';
export { Play, type Options };

/** Starts a game: from a drawing, or without one as the page would. */
export interface Start {
  (board: string, options?: Options): Play;
  (options?: Options): Play;
}

const featureLists = new Memo<string[]>();

/** `tested` is the work whose flag is always on, and plays the code under test. */
function starter(codeFor: CodeFor, tested?: Work): Start {
  const mine = tested ? [tested.flag] : [];
  // Making the rules takes as long as a short game, so they are kept while the code is the same.
  const known = new Map<string, { features: string[]; part: unknown; rules: RulesInPlay }>();
  function rulesWith(flags: string[]): { features: string[]; rules: RulesInPlay } {
    const part = tested && codeFor(tested);
    const named = mine.concat(flags);
    const key = JSON.stringify(named);
    const kept = known.get(key);
    if (kept && part && kept.part === part) return kept;
    const catalogue = catalogueUnderTest();
    const features = featureLists
      .get(catalogue, key, () => turnAllOn(catalogue, [], named))
      .slice();
    const made = { features, part, rules: snakeRules(catalogue, features, codeFor) };
    known.set(key, made);
    return made;
  }

  return (first?: string | Options, more?: Options) => {
    const options = (typeof first === 'string' ? more : first) ?? {};
    const { flags = [], snake, second, items, player, ...setup } = options;
    const { features, rules } = rulesWith(flags);
    const scenario: Scenario = { version: 1, features, mine, ...setup, ticks: 0 };
    const drawing = typeof first === 'string' ? readBoard(first, rules.kinds) : undefined;
    if (drawing) {
      scenario.width = drawing.width;
      scenario.height = drawing.height;
    }
    const given = drawing?.items ?? items;
    if (given) scenario.items = given.map(({ kind, at }) => ({ kind, at: toPair(at) }));
    const drawn = drawing ? bodiesIn(drawing) : [];
    if (!drawing && (snake || second) && !snake?.body) {
      // Counts alone are given to the snakes that the game would start with.
      const { width, height, snakes: usual } = new Play(scenario, rules).state;
      Object.assign(scenario, { width, height });
      drawn.push(...usual.map(({ body }) => body));
    }
    const snakes = [snake, second].flatMap((given, index) => {
      const body = given?.body ?? drawn[index];
      if (given && !body) throw new Error('A snake needs a drawing, or a body in its options.');
      return body ? [{ ...given, body: body.map(toPair) }] : [];
    });
    if (snakes.length > 0) scenario.snakes = snakes;
    return new Play(scenario, rules, player);
  };
}

/** Games with this step's flag on, played by the code under test. */
export function gamesWith(flag: string): Start {
  const tested = workOfFlag(catalogueUnderTest(), flag);
  return starter(codeForTestOf(tested), tested.feature.given ? undefined : tested);
}

export const forWarmUps = warmUpKit(gamesWith);

/** A game that plays only solutions, for the project's own tests. */
export const startGame: Start = starter(borrowedCode);

/** The numbers from 1 to `count`, as seeds. */
export function seeds(count: number): number[] {
  spend(count * 64);
  return Array.from({ length: count }, (_, index) => index + 1);
}
