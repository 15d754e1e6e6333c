import type { Track } from '../rules/track-type.ts';
import * as simon from './index.ts';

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
  reference: ['docs/simon.md'],
};
