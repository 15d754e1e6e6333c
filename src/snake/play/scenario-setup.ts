// What a scenario plays, apart from its file's checks, which tests need not load.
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
  return scenario.snakes?.length ?? snakeRules(flagsOf(scenario)).call('playerCount');
}
