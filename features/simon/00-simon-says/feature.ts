import type { SimonFeature } from '#simon';

export const feature: SimonFeature = {
  flag: 'simon-says',
  title: 'Meet Simon',
  rule: 'Simon shows a sequence, you repeat it, and it grows by one.',
  hooks: ['greeting'],
  preset: ['simon-says'],
  points: 0,
  minutes: 10,
  given: true,
};
