import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { hasInteracted, playTones } from '../../ui/audio.ts';
import type { StageProps } from '../../ui/stage.ts';
import { useTransport, type Transport } from '../../ui/transport.tsx';
import { ask, type Rules } from '../context.ts';
import { draftOf } from '../engine.ts';
import { snakeRules } from '../play/rules.ts';
import type { Scenario } from '../play/scenario.ts';
import { SceneKeeper } from '../play/scene-keeper.ts';
import { withHeadsMarked, type Scene } from '../play/scene.ts';
import { boardOf } from '../play/session.ts';
import type { Ticker } from '../play/ticker.ts';
import type { GameEvent } from '../state.ts';
import { Painter } from './painter.ts';

export interface Stage {
  keeper: SceneKeeper;
  rules: Rules;
  transport: Transport;
  canvas: RefObject<HTMLCanvasElement | null>;
  /** The box that the board and all that surrounds it must fit in. */
  room: RefObject<HTMLDivElement | null>;
}

/** Below this, rounding a cell down to whole pixels would waste too much of the room. */
const SMALLEST_WHOLE_CELL = 8;

/** The largest cell, in the screen's own pixels, at which the board and its surround fit. */
function fittingCell(room: HTMLElement, canvas: HTMLElement, { game }: Scene): number {
  const surround = room.firstElementChild as HTMLElement;
  const field = canvas.parentElement as HTMLElement;
  const width = room.clientWidth - 2 * parseFloat(getComputedStyle(surround).paddingLeft);
  const height = room.clientHeight - (surround.offsetHeight - field.offsetHeight);
  const side = Math.min(width / game.width, height / game.height) * devicePixelRatio;
  return side < SMALLEST_WHOLE_CELL ? Math.max(side, 0.5) : Math.floor(side);
}

function sound(ticker: Ticker, events: GameEvent[], muted: boolean): void {
  const game = draftOf(ticker.game);
  if (!ask(game, 'shouldPlay', muted, hasInteracted())) return;
  // Two snakes that crash together make one sound.
  const distinct = new Map(events.map((event) => [`${event.type} ${event.kind}`, event]));
  playTones([...distinct.values()].flatMap((it) => ask(game, 'notesFor', structuredClone(it))));
}

/** Runs, paints and sounds a game. While `isHeld`, as under the help screen, no time passes. */
export function useStage(props: StageProps, muted: boolean, isHeld: boolean): Stage {
  const { flags, board, codeFor, fault, playback } = props;
  const latest = useRef(props);
  latest.current = props;
  const [keeper] = useState(
    () =>
      new SceneKeeper(boardOf(board), playback as Scenario | undefined, (it) =>
        latest.current.onError(it),
      ),
  );
  const [, setReadout] = useState(keeper.readout);
  const [lessMotion] = useState(() => matchMedia('(prefers-reduced-motion: reduce)'));
  const canvas = useRef<HTMLCanvasElement>(null);
  const room = useRef<HTMLDivElement>(null);
  const easel = useRef<{ painter: Painter; scene?: Scene; look?: string; cell: number }>(undefined);

  const rules = useMemo(
    () => snakeRules(flags, codeFor, (...todo) => latest.current.onTodo(...todo)),
    [codeFor],
  );

  function paint(mustMeasure = false): void {
    if (!canvas.current || !room.current) return;
    const now = (easel.current ??= { painter: new Painter(canvas.current), cell: 1 });
    const { scene } = keeper;
    const look = [devicePixelRatio, transport.showState].join();
    if (mustMeasure || look !== now.look) {
      now.cell = fittingCell(room.current, canvas.current, scene);
      canvas.current.style.width = `${(scene.game.width * now.cell) / devicePixelRatio}px`;
      canvas.current.style.height = `${(scene.game.height * now.cell) / devicePixelRatio}px`;
    } else if (scene === now.scene) return;
    // A game that a student's own colours play is shown as it is: the head may be what is wrong.
    const marksHeads = playback && !rules.isFilled('segmentColor');
    now.painter.paint(
      marksHeads ? withHeadsMarked(scene) : scene,
      Math.ceil(now.cell),
      transport.showState,
    );
    Object.assign(now, { scene, look });
  }

  const isResized = useRef(true);
  function frame(ms: number): void {
    const events = fault ? [] : keeper.frame(isHeld ? 0 : ms, lessMotion.matches);
    if (events.length > 0) keeper.attempt(() => sound(keeper.ticker as Ticker, events, muted));
    paint(isResized.current);
    isResized.current = false;
    setReadout(keeper.readout);
  }
  const transport = useTransport(frame, () => keeper.ticker?.isRunning ?? false);

  const isFaulty = fault !== undefined;
  useLayoutEffect(() => {
    if (!isFaulty) keeper.takeRules(rules);
    frame(0);
  }, [rules, isFaulty]);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => (isResized.current = true));
    for (const box of [room.current, room.current?.firstElementChild]) observer.observe(box!);
    return () => observer.disconnect();
  }, []);

  return { keeper, rules, transport, canvas, room };
}
