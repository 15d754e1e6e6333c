import type { ItemKind } from './feature.ts';

export const APPLE: ItemKind = {
  symbol: 'A',
  look: [{ path: 'M50 20a35 35 0 1 0 0.1 0z', fill: '#3fae2a' }],
};
