import type { Track } from '../rules/track-type.ts';
import { NEXT } from './hooks.ts';
import * as simon from './index.ts';
import { COLORS, isColor } from './state.ts';

export const track: Track = {
  name: 'simon',
  title: 'Simon',
  prefix: 'simon',
  module: simon,
  presets: {
    'simon-says': [],
    simon: ['keep-score', 'time-outs', 'player-says', 'choose-your-color'],
  },
  basePreset: 'simon-says',
  finishedPreset: 'simon',
  levels: [1, 4],
  menus: ['game', 'mode', 'players'],
  reference: ['docs/simon.md'],
  advice: {
    words: (features) => [...COLORS, ...NEXT, 'ready', ...features.map(({ flag }) => flag)],
    parameters: { randomInt: 'game, min, max', pickRandom: 'game, list', todo: '' },
    hookParameters: {
      isRightPress: 'game, color',
      afterRightPress: 'game, color',
      afterMistake: 'game, pressed',
    },
    questions: ['randomInt', 'pickRandom'],
  },
  values: {
    hidden: ['random'],
    routine: ['timeLeft', 'countdown', 'scoreboard', 'turnText', 'greeting'],
    spotsOf: (value) => [value].flat().filter(isColor),
  },
};
