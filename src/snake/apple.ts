import type { ItemKind, Layer } from './feature.ts';

const SKIN = 'M50 29C33 16 10 26 11 53c1 24 19 43 39 36 20 7 38-12 39-36 1-27-22-37-39-24z';

const look: Layer[] = [
  { path: 'M20 89a30 8 0 1 0 60 0 30 8 0 1 0-60 0', fill: '#00000022' },
  { path: SKIN, fill: '#3d9e23', stroke: '#24691a', width: 5 },
  {
    path: 'M50 32C34 20 14 28 14 52c1 17 14 29 30 28 22 0 36-14 36-34 0-18-15-25-30-14z',
    fill: '#62c62f',
  },
  { path: 'M24 50q0-11 10-14', stroke: '#e3fbc4', width: 7 },
  { path: 'M50 32q0-13-7-21', stroke: '#6b4220', width: 6 },
  { path: 'M52 21Q56 2 78 5 74 25 52 21z', fill: '#2b8a3e', stroke: '#1c5e2a', width: 3 },
];

export const APPLE: ItemKind = {
  symbol: 'A',
  size: 1.2,
  look: look.map((layer) => ({ ...layer, motion: 'pulse' })),
};
