import type { SimonFeature } from '#simon';

export const feature: SimonFeature = {
  flag: 'time-outs',
  title: 'Time-outs',
  rule: 'Each press is due within 5, 4, 3 or 2 seconds, at levels 1 to 4.',
  hooks: ['timeLeft', 'countdown'],
  preset: ['keep-score'],
  points: 30,
  minutes: 20,
};
