// `#kit/simon`: what a Simon step's tests are written with. See docs/simon.md.
import { ONLY_STEPS, stepOfFlag } from '../../course/catalogue.ts';
import { turnAllOn } from '../../course/flags.ts';
import type { CodeFor } from '../../course/parts.ts';
import { codeForTestOf } from '../../kit/code-under-test.ts';
import type { SimonFeature } from '../feature.ts';
import { simonRules } from '../play/rules.ts';
import type { SimonScenario } from '../play/scenario.ts';
import { FIRST_SETUP } from '../rules.ts';
import type { Setup } from '../state.ts';
import { Play } from './play.ts';

export { alone } from '../../kit/alone.ts';
export { expectThat, expectValue } from '../../kit/assertions.ts';
export { forMany, type Any } from '../../kit/cases.ts';
export { COLORS } from '../state.ts';
export type { Play };

export interface Options extends Partial<Setup> {
  seed?: number;
  /** More flags to switch on. They play their solutions. */
  flags?: string[];
}

/** Chooses a game, and presses Start. */
export type Start = (options?: Options) => Play;

function starter(mine: string[], usual: Setup, codeFor?: CodeFor): Start {
  return ({ flags = [], seed = 1, ...chosen } = {}) => {
    const features = turnAllOn(ONLY_STEPS, [], [...mine, ...flags]);
    const game = { ...usual, ...chosen, seed, presses: [], endMs: 0 };
    const scenario: SimonScenario = { version: 1, features, mine, ...game };
    return new Play(scenario, simonRules(features, codeFor));
  };
}

/** Games with this step's flag on, played by the code under test: its own game, if it adds one. */
export function gamesWith(flag: string): Start {
  const step = stepOfFlag(flag);
  const { mode, given } = step.feature as SimonFeature;
  const usual = mode ? { ...FIRST_SETUP, mode: flag, players: mode.players[0] } : FIRST_SETUP;
  return starter(given ? [] : [flag], usual, codeForTestOf(step));
}

/** A game that plays only solutions, for the project's own tests. */
export const startGame: Start = starter([], FIRST_SETUP);
