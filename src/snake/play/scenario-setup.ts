// What a scenario plays, apart from its file's checks, which tests need not load.
import { stepOfFlag } from '../../course/catalogue.ts';
import { withNeeds } from '../../course/flags.ts';
import { SIDES } from '../state.ts';
import { snakeRules } from './rules.ts';
import type { Scenario } from './scenario-schema.ts';

export function flagsOf(scenario: Pick<Scenario, 'features' | 'mine'>): string[] {
  return withNeeds([...(scenario.features ?? []), ...(scenario.mine ?? [])]);
}

export function sizeOf(scenario: Scenario): { width: number; height: number } {
  return { width: scenario.width ?? SIDES.usual, height: scenario.height ?? SIDES.usual };
}

export function playersOf(scenario: Omit<Scenario, 'ticks'>): number {
  if (scenario.snakes) return scenario.snakes.length;
  const flags = flagsOf(scenario);
  // An invention has no solution to ask, so it may have either number.
  const isOpen = flags
    .map(stepOfFlag)
    .some(({ kind, feature }) => kind === 'invention' && feature.hooks.includes('playerCount'));
  return isOpen ? 2 : snakeRules(flags).call('playerCount');
}
