import { plural } from '../../base/text.ts';
import { featuresOf, type Catalogue } from '../../course/catalogue.ts';
import type { Replayer } from '../../course/replayer.ts';
import { fitBoard } from '../fit-board.ts';
import type { Game } from '../state.ts';
import { drawBoard } from '../text-board.ts';
import { playThrough, toPair } from './playback.ts';
import { snakeKinds, snakeRules } from './rules.ts';
import { flagsOf, sizeOf } from './scenario-setup.ts';
import { parseScenario, type Scenario } from './scenario.ts';

export const replayer: Replayer<Scenario> = {
  read(catalogue, text) {
    const scenario = parseScenario(catalogue, text);
    const { mine = [] } = scenario;
    return {
      scenario,
      flags: flagsOf(catalogue, scenario),
      mine,
      warning: raisedSides(catalogue, scenario),
    };
  },
  play(catalogue, scenario, codeFor, onProgress) {
    let game!: Game;
    const progress = (): string => `Tick ${game.ticks} of ${scenario.ticks}`;
    for (game of playThrough(
      scenario,
      snakeRules(catalogue, flagsOf(catalogue, scenario), codeFor),
    ))
      onProgress(progress);
    return { data: resultOf(game), text: describe(catalogue, game) };
  },
};

function raisedSides(catalogue: Catalogue, scenario: Scenario): string | undefined {
  return scenario.snakes
    ? undefined
    : fitBoard(featuresOf(catalogue, flagsOf(catalogue, scenario)), sizeOf(scenario)).message;
}

function resultOf(game: Game): object {
  const { status, ticks, timeMs, level, reason, winner } = game;
  return {
    status,
    ticks,
    timeMs,
    level,
    snakes: game.snakes.map(({ body, direction, alive, score, applesEaten, lives }) => ({
      body: body.map(toPair),
      direction,
      alive,
      score,
      applesEaten,
      lives,
    })),
    items: game.items.map(({ kind, at }) => ({ kind, at: toPair(at) })),
    ...(status !== 'playing' && { reason, winner }),
  };
}

function describe(catalogue: Catalogue, game: Game): string {
  const isDuel = game.snakes.length > 1;
  const won = isDuel ? `Won by player ${game.winner}` : 'Won';
  const outcome = { playing: 'Still playing', lost: isDuel ? 'A draw' : 'Lost', won }[game.status];
  const time = `${plural(game.ticks, 'tick')} (${game.timeMs / 1000} s)`;
  const reason = game.status === 'playing' ? '' : ` ${game.reason}`;
  const snakes = game.snakes.map(
    ({ player, score, applesEaten, lives, body, direction }) =>
      `${isDuel ? `Player ${player}: score` : 'Score'} ${score}, apples ${applesEaten}, ` +
      `lives ${lives}, length ${body.length}, heading ${direction}.`,
  );
  const summary = `${outcome} after ${time}, on level ${game.level}.${reason}`;
  return [drawBoard(game, snakeKinds(catalogue)), '', summary, ...snakes].join('\n');
}
