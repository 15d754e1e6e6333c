import type { SimonFeature } from '#simon';

export const feature: SimonFeature = {
  flag: 'player-says',
  title: 'Player Says',
  rule: 'A second game: repeat the sequence, then add a signal of your own.',
  hooks: ['isRightPress', 'afterRightPress', 'turnText'],
  preset: ['keep-score', 'time-outs'],
  points: 50,
  minutes: 30,
  mode: {
    title: 'Player Says',
    how: 'Simon gives one signal. Each round, repeat them all and add one.',
    players: [1],
  },
};
