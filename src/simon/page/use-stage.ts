import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { StageProps } from '../../ui/stage.ts';
import { useTransport, type Transport } from '../../ui/transport.tsx';
import { readyGame } from '../engine.ts';
import type { Scoreboard } from '../hooks.ts';
import { simonRules } from '../play/rules.ts';
import { createRules, FIRST_SETUP, type Rules } from '../rules.ts';
import { litPad } from '../signals.ts';
import type { Color, Game } from '../state.ts';
import { countdownOf, scoreboardOf, statusOf } from '../view.ts';

const STEP = { grainMs: 10, longestMs: 1000 };

/** The model, and what the view's hooks make of it. Drawing it runs none of the student's code. */
export interface Scene {
  game: Game;
  lit?: Color;
  status: string;
  countdown: string;
  scoreboard?: Scoreboard;
}

/** Where the presses come from: a player, or a recording. */
export interface Source {
  isRunning(game: Game): boolean;
  pass(rules: Rules, game: Game, ms: number): Game;
  /** The game to go on with when the stage opens, and whenever the code changes. */
  renew(rules: Rules, game: Game): Game;
  /** A pad to light for a press that was let go at once. */
  tapped?(game: Game): Color | undefined;
}

export interface Stage {
  scene: Scene;
  rules: Rules;
  transport: Transport;
  /** Replaces the game. If a hook throws, that is reported and the game stays as it was. */
  change(this: void, work: (game: Game) => Game): void;
  /** Moves on to the next thing that shows, or by a second if nothing does. */
  step(this: void): void;
}

const BLANK: Scene = {
  game: readyGame(createRules([]), FIRST_SETUP, 0),
  status: '',
  countdown: '',
};

export function useStage(props: StageProps, source: Source): Stage {
  const { flags, codeFor, onTodo, fault, onError } = props;
  const rules = useMemo(() => simonRules(flags, codeFor, onTodo), [codeFor]);
  const [scene, setScene] = useState(BLANK);
  const current = useRef(scene.game);
  const spareMs = useRef(0);
  const litIn = (game: Game): Color | undefined => litPad(game) ?? source.tapped?.(game);

  function change(work: (game: Game) => Game): void {
    if (fault) return;
    try {
      const game = (current.current = work(current.current));
      setScene({
        game,
        lit: litIn(game),
        status: statusOf(rules, game),
        countdown: countdownOf(rules, game),
        scoreboard: scoreboardOf(rules, game),
      });
    } catch (error) {
      onError(error);
    }
  }

  const isRunning = (): boolean => source.isRunning(current.current);
  const transport = useTransport((ms) => {
    // The model counts whole milliseconds, so a frame's fraction is kept for the next.
    const whole = Math.floor(spareMs.current + ms);
    spareMs.current += ms - whole;
    if (whole > 0 && isRunning()) change((game) => source.pass(rules, game, whole));
  }, isRunning);

  useLayoutEffect(() => change((game) => source.renew(rules, game)), [rules, !fault]);

  function stepFrom(start: Game): Game {
    const look = (game: Game): string =>
      [litIn(game), game.phase, game.position, game.buzzMs > 0].join();
    let game = start;
    for (let ms = 0; ms < STEP.longestMs && source.isRunning(game); ms += STEP.grainMs) {
      game = source.pass(rules, game, STEP.grainMs);
      if (look(game) !== look(start)) break;
    }
    return game;
  }

  return { scene, rules, transport, change, step: () => change(stepFrom) };
}
