import { effect, useComputed } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Remote } from '../../course/live.ts';
import { hasInteracted, playTones } from '../../ui/audio.ts';
import type { StageProps } from '../../ui/stage.ts';
import { useTransport, type Transport } from '../../ui/transport.tsx';
import type { LiveSnake, View } from '../play/live.ts';
import type { Readout } from '../play/readout.ts';
import { snakeKinds } from '../play/rules.ts';
import { withHeadsMarked, type Scene } from '../play/scene.ts';
import { Painter } from './painter.ts';

export interface Stage {
  remote: Remote<LiveSnake, View>;
  readout: Readout;
  has: View['has'];
  isRunning: boolean;
  transport: Transport;
  canvas: RefObject<HTMLCanvasElement | null>;
  /** The box that the board and all that surrounds it must fit in. */
  room: RefObject<HTMLDivElement | null>;
}

/** Below this, rounding a cell down to whole pixels would waste too much of the room. */
const SMALLEST_WHOLE_CELL = 8;

/** A board lower than this has no room for a banner, which goes under it. */
const THIN_PX = 170;

/**
 * The largest cell, in the screen's own pixels, at which the board and its surround fit.
 * It tells the style sheet how much room that leaves for a card.
 */
function fit(room: HTMLElement, canvas: HTMLElement, { game }: Scene): number {
  const surround = room.firstElementChild as HTMLElement;
  const field = canvas.parentElement as HTMLElement;
  const width = room.clientWidth - 2 * parseFloat(getComputedStyle(surround).paddingLeft);
  const height = room.clientHeight - (surround.offsetHeight - field.offsetHeight);
  const side = Math.min(width / game.width, height / game.height);
  room.style.setProperty('--tallest', `${height}px`);
  room.toggleAttribute('data-thin', side * game.height < Math.min(THIN_PX, height - THIN_PX));
  const cell = side * devicePixelRatio;
  return cell < SMALLEST_WHOLE_CELL ? Math.max(cell, 0.5) : Math.floor(cell);
}

/** Runs, paints and sounds a game. While `isHeld`, as under the help screen, no time passes. */
export function useStage(props: StageProps, muted: boolean, isHeld: boolean): Stage {
  const { fault, playback } = props;
  const remote = props.remote as Stage['remote'];
  const readout = useComputed(() => remote.view.readout).value;
  const has = useComputed(() => remote.view.has).value;
  const isRunning = useComputed(() => remote.view.isRunning).value;
  const [lessMotion] = useState(() => matchMedia('(prefers-reduced-motion: reduce)'));
  const canvas = useRef<HTMLCanvasElement>(null);
  const room = useRef<HTMLDivElement>(null);
  const easel = useRef<{ painter: Painter; scene?: Scene; look?: string; cell: number }>(undefined);

  const isResized = useRef(true);

  function paint(): void {
    if (!canvas.current || !room.current) return;
    const now = (easel.current ??= { painter: new Painter(canvas.current), cell: 1 });
    const { scene } = remote.view;
    const look = [devicePixelRatio, transport.showState].join();
    if (isResized.current || look !== now.look) {
      isResized.current = false;
      now.cell = fit(room.current, canvas.current, scene);
      canvas.current.style.width = `${(scene.game.width * now.cell) / devicePixelRatio}px`;
      canvas.current.style.height = `${(scene.game.height * now.cell) / devicePixelRatio}px`;
      room.current.style.setProperty('--board-width', canvas.current.style.width);
    } else if (scene === now.scene) return;
    // A game that a student's own colours play is shown as it is: the head may be what is wrong.
    const marksHeads = playback && !remote.view.has.colors;
    now.painter.paint(
      marksHeads ? withHeadsMarked(scene) : scene,
      snakeKinds(props.catalogue),
      Math.ceil(now.cell),
      transport.showState,
    );
    Object.assign(now, { scene, look });
  }

  function frame(ms: number): void {
    // The room may have changed size while the game stands still.
    paint();
    if (fault) return;
    const senses = { reducedMotion: lessMotion.matches, muted, hasInteracted: hasInteracted() };
    void remote.call('frame', isHeld ? 0 : ms, senses).then((notes) => playTones(notes ?? []));
  }
  const transport = useTransport(remote, frame, () => remote.view.isRunning);

  // Each answer is painted as it arrives, and not a frame later.
  const latestPaint = useRef(paint);
  latestPaint.current = paint;
  useLayoutEffect(() => effect(() => latestPaint.current()), []);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => (isResized.current = true));
    for (const box of [room.current, room.current?.firstElementChild]) observer.observe(box!);
    return () => observer.disconnect();
  }, []);

  return { remote, readout, has, isRunning, transport, canvas, room };
}
