import type { SimonFeature } from '#simon';

export const feature: SimonFeature = {
  flag: 'keep-score',
  title: 'Keep the score',
  rule: 'The hub shows how far into the sequence you have got.',
  hooks: ['updateScore', 'scoreboard'],
  preset: ['simon-says'],
  points: 20,
  minutes: 15,
};
