import * as v from 'valibot';
import { InputError } from '../../base/input-error.ts';
import { fields, listOf, oneOf, parseJson, version, wholeNumber } from '../../base/json.ts';
import { flaggedIn, ONLY_STEPS } from '../../course/catalogue.ts';
import { withNeeds } from '../../course/flags.ts';
import type { Replayer } from '../../course/replayer.ts';
import { LARGEST_SEED } from '../../rules/random.ts';
import { FIRST_SETUP } from '../rules.ts';
import { COLORS } from '../state.ts';
import { track } from '../track.ts';
import { statusOf } from '../view.ts';
import { simonRules } from './rules.ts';
import { gameAt, seconds, type SimonScenario } from './scenario.ts';

const MOST_PRESSES = 10_000;
const LONGEST_MS = 24 * 60 * 60 * 1000;

const time = wholeNumber(0, LONGEST_MS);
const flagList = v.optional(
  listOf(oneOf(flaggedIn(ONLY_STEPS, track).map(({ flag }) => flag))),
  [],
);
const presses = v.pipe(
  listOf(fields({ atMs: time, color: oneOf(COLORS), heldMs: v.optional(time) })),
  v.maxLength(MOST_PRESSES, `a list of at most ${MOST_PRESSES}`),
);

const schema = fields({
  version: version(1),
  track: oneOf([track.name]),
  features: flagList,
  mine: flagList,
  seed: v.optional(wholeNumber(0, LARGEST_SEED), 1),
  mode: v.optional(v.string("a game's flag, in quotes"), FIRST_SETUP.mode),
  level: v.optional(wholeNumber(...track.levels), FIRST_SETUP.level),
  players: v.optional(wholeNumber(1, COLORS.length)),
  presses: v.optional(presses, []),
  endMs: time,
});

export const replayer: Replayer<SimonScenario> = {
  read(_catalogue, text) {
    const file = parseJson(schema, text);
    const flags = withNeeds(ONLY_STEPS, [...file.features, ...file.mine]);
    const { modes } = simonRules(flags);
    const counts = modes.get(file.mode)?.players;
    if (!counts) {
      throw new InputError(`With these flags, "mode" should be ${[...modes.keys()].join(' or ')}.`);
    }
    const { players = counts[0] } = file;
    if (!counts.includes(players)) {
      throw new InputError(`In ${file.mode}, "players" should be ${counts.join(' or ')}.`);
    }
    return { scenario: { ...file, version: 1, features: flags, players }, flags, mine: file.mine };
  },

  play(_catalogue, scenario, codeFor) {
    const rules = simonRules(scenario.features, codeFor);
    const game = gameAt(rules, scenario, scenario.endMs);
    const { phase, timeMs, level, score, sequence, colors } = game;
    const status = phase === 'won' || phase === 'lost' ? phase : 'playing';
    return {
      data: { status, timeMs, level, score, sequence, colors },
      text: `${sequence.join(' ')}\n\nAfter ${seconds(timeMs)}, with a score of ${score}: ${statusOf(rules, game)}`,
    };
  },
};
