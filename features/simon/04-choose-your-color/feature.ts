import type { SimonFeature } from '#simon';

export const feature: SimonFeature = {
  flag: 'choose-your-color',
  title: 'Choose Your Color',
  rule: 'A third game, with a pad each: a wrong or late press is out, and the last color wins.',
  hooks: ['playerColors', 'afterRightPress', 'afterMistake'],
  preset: ['keep-score', 'time-outs', 'player-says'],
  points: 30,
  minutes: 30,
  mode: {
    title: 'Choose Your Color',
    how: 'Take a pad each, and press yours in its turn. The last color wins.',
    players: [2, 3, 4],
  },
};
