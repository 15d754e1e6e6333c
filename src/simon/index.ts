// `#simon`: everything that a Simon exercise may import. docs/simon.md describes each name.
export { todo } from '../rules/fault.ts';
export { pickRandom, randomInt } from '../rules/random.ts';
export { COLORS } from './state.ts';
export type { SimonFeature } from './feature.ts';
export type { Scoreboard } from './hooks.ts';
export type { Color, Game, Next } from './state.ts';
