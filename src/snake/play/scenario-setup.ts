// The flags, board and players of a scenario. Tests need these, and not the checks on a scenario's file.
import { workOfFlag, type Catalogue } from '../../course/catalogue.ts';
import { withNeeds } from '../../course/flags.ts';
import { SIDES } from '../state.ts';
import { snakeRules } from './rules.ts';
import type { Scenario } from './scenario-schema.ts';

export function flagsOf(
  catalogue: Catalogue,
  scenario: Pick<Scenario, 'features' | 'mine'>,
): string[] {
  return withNeeds(catalogue, [...(scenario.features ?? []), ...(scenario.mine ?? [])]);
}

export function sizeOf(scenario: Scenario): { width: number; height: number } {
  return { width: scenario.width ?? SIDES.usual, height: scenario.height ?? SIDES.usual };
}

export function playersOf(catalogue: Catalogue, scenario: Omit<Scenario, 'ticks'>): number {
  if (scenario.snakes) return scenario.snakes.length;
  const flags = flagsOf(catalogue, scenario);
  // An invention has no solution to ask, so it may have either number.
  const isOpen = flags
    .map((flag) => workOfFlag(catalogue, flag))
    .some(({ files, feature }) => !files.solution && feature.hooks.includes('playerCount'));
  return isOpen ? 2 : snakeRules(catalogue, flags).call('playerCount');
}
