import { copyOf } from '../rules/copy.ts';
import { timeLeft } from './engine.ts';
import type { Scoreboard } from './hooks.ts';
import type { Rules } from './rules.ts';
import type { Game } from './state.ts';

// The view's hooks are handed a copy, so that nothing they do can reach the model.

export function scoreboardOf(rules: Rules, game: Game): Scoreboard | undefined {
  return rules.of(game).call('scoreboard', copyOf(game));
}

export function countdownOf(rules: Rules, game: Game): string {
  const msLeft = timeLeft(rules, game);
  return msLeft === Infinity ? '' : rules.of(game).call('countdown', msLeft);
}

/** What is going on, in words: all that the lights and the buzz say, for those who miss them. */
export function statusOf(rules: Rules, game: Game): string {
  const { call } = rules.of(game);
  const [winner] = game.colors;
  switch (game.phase) {
    case 'ready':
      return rules.modes.get(game.mode)?.how ?? call('greeting', copyOf(game));
    case 'simon':
      return `${mistakeText(game)}Watch Simon.`;
    case 'player':
      return call('turnText', copyOf(game));
    case 'won':
      if (game.players === 1) return `You win level ${game.level}!`;
      return `${mistakeText(game)}${capital(winner)} wins!`;
    case 'lost':
      return `${mistakeText(game)}Game over.`;
  }
}

function mistakeText({ mistake, colors }: Game): string {
  if (!mistake) return '';
  const { pressed, due } = mistake;
  const cause = pressed ? 'Wrong pad' : 'Too slow';
  const out = [pressed, due].find((color) => color && !colors.includes(color));
  if (out) return `${cause}: ${out} is out. `;
  return due ? `${cause}: it was ${due}. ` : `${cause}. `;
}

function capital(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}
