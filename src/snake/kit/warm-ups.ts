// How Snake sets up and pictures the small games of a warm-up.
import type { WarmUpKit, WarmUpOf } from '../../course/warm-up.ts';
import { stillScene } from '../play/scene.ts';
import type { Shows, WarmUpPicture } from '../play/warm-up-picture.ts';
import type { Direction } from '../state.ts';
import type { Options } from './options.ts';
import { Play } from './play.ts';

export interface Board extends Options {
  /** The board, drawn as in a test. */
  drawn: string;
  /** A key that the player presses before the game is played. */
  key?: Direction;
}

export interface WarmUp extends WarmUpOf<Board, Play>, Shows {}

/** Warm-ups quote the snake's colour, so it is one that a beginner can read. */
const BODY_COLOR = 'blue';

export function warmUpKit(
  gamesWith: (flag: string) => (drawn: string, options: Options) => Play,
): WarmUpKit<Board, Play> {
  return {
    start: (flag, { drawn, key: _key, ...options }) => gamesWith(flag)(drawn, options),

    act(game, { key }) {
      // A drawn board has only the items that are drawn, so what `onLevelStart` adds is added now.
      game.state = game.draft();
      game.call('onLevelStart', game.state);
      if (key) game.press(key);
    },

    pictureOf(
      game,
      { showsGreeting, showsScore, numbersParts, numbersCells }: WarmUp,
    ): WarmUpPicture {
      // No time passes in a picture, so an item's countdown is left out.
      const items = game.state.items.map((item) => ({ ...item, expiresAt: undefined }));
      const scene = stillScene({ ...game.state, items });
      for (const figure of scene.figures)
        figure.colors = figure.colors.map((_, index) =>
          game.call('segmentColor', index, BODY_COLOR),
        );
      const greeting = showsGreeting ? game.call('greeting') : undefined;
      return { scene, greeting, showsScore, numbersParts, numbersCells };
    },

    captionOf: ({ key }) => key && `The player wants to turn ${key}.`,
  };
}
