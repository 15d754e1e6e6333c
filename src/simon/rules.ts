import { createHookSet, type HookSet, type OnTodo, type Part } from '../rules/hook-set.ts';
import { findDamage } from './damage.ts';
import type { Mode, SimonFeature } from './feature.ts';
import { hookSpecs, type Hooks } from './hooks.ts';
import type { Setup } from './state.ts';

/** The game that needs no feature: every hook's fallback plays it. */
export const FIRST_SETUP: Setup = { mode: 'simon-says', level: 1, players: 1 };
const FIRST_MODE: Mode = { title: 'Simon Says', players: [1] };

/** The features that are on, and the code that plays them. */
export interface Rules {
  /** The games on offer, each under the flag that adds it. */
  modes: Map<string, Mode>;
  /** The hooks as they are filled in the chosen game. */
  of(setup: Setup): HookSet<Hooks>;
}

export function createRules(parts: Part<SimonFeature>[], onTodo?: OnTodo): Rules {
  const modes = new Map([[FIRST_SETUP.mode, FIRST_MODE]]);
  for (const { feature } of parts) if (feature.mode) modes.set(feature.flag, feature.mode);

  const hookSets = new Map<string, HookSet<Hooks>>();
  function of({ mode }: Setup): HookSet<Hooks> {
    let hooks = hookSets.get(mode);
    if (!hooks) {
      const playing = parts.filter(({ feature }) => !feature.mode || feature.flag === mode);
      hooks = createHookSet<Hooks>({ specs: hookSpecs, parts: playing, findDamage, onTodo });
      hookSets.set(mode, hooks);
    }
    return hooks;
  }
  return { modes, of };
}
