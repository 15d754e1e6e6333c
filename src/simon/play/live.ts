import { ONLY_STEPS, type Catalogue } from '../../course/catalogue.ts';
import type { LiveGame, LiveSetup, OpenLive, Recording } from '../../course/live.ts';
import { codeInPlay, type CodeFor } from '../../course/parts.ts';
import type { OnTodo } from '../../rules/hook-set.ts';
import { LARGEST_SEED } from '../../rules/random.ts';
import { advance, press, readyGame, release, startGame } from '../engine.ts';
import type { Mode } from '../feature.ts';
import type { Scoreboard } from '../hooks.ts';
import { createRules, FIRST_SETUP } from '../rules.ts';
import { litPad } from '../signals.ts';
import { isPlaying, type Color, type Game, type Setup } from '../state.ts';
import { track } from '../track.ts';
import { countdownOf, scoreboardOf, statusOf } from '../view.ts';
import { simonRules } from './rules.ts';
import { gameAt, playOn, type SimonScenario } from './scenario.ts';

const STEP = { grainMs: 10, longestMs: 1000 };
/** How long a recorded press lights its pad. */
const TAP_MS = 200;

/** The model, and what the view's hooks make of it. Drawing it runs none of the student's code. */
export interface Scene {
  game: Game;
  lit?: Color;
  status: string;
  countdown: string;
  scoreboard?: Scoreboard;
}

export interface View {
  scene: Scene;
  isRunning: boolean;
  modes: Map<string, Mode>;
  /** The nearest to the wanted setup that the code offers. */
  setup: Setup;
}

/** A game or a playback, as the page works it. If a hook throws, the game stays as it was. */
export class LiveSimon implements LiveGame<View> {
  private readonly given: LiveSetup;
  private readonly scenario: SimonScenario | undefined;
  private rules = createRules([]);
  private wanted = FIRST_SETUP;
  private scene: Scene = { game: readyGame(this.rules, FIRST_SETUP, 0), status: '', countdown: '' };
  private spareMs = 0;
  private codeFor: CodeFor = () => undefined;
  /** What would play this game again. Missing before Start. */
  private tape: (Pick<SimonScenario, 'seed' | 'presses'> & { hasChangedCode: boolean }) | undefined;

  constructor(setup: LiveSetup) {
    this.given = setup;
    this.scenario = setup.playback as SimonScenario | undefined;
  }

  get timeMs(): number {
    return this.scene.game.timeMs;
  }

  takeCode(_catalogue: Catalogue, codeFor: CodeFor, onTodo: OnTodo): void {
    const rules = (this.rules = simonRules(this.given.flags, codeFor, onTodo));
    const { game } = this.scene;
    this.codeFor = codeFor;
    if (this.tape) this.tape.hasChangedCode = true;
    if (this.scenario) this.seek(game.timeMs);
    else if (game.phase === 'ready' || !rules.modes.has(game.mode)) this.choose(this.wanted);
    else this.show({ ...game, held: undefined });
  }

  changes(): View {
    const { scene, rules } = this;
    return {
      scene,
      isRunning: this.isRunning(scene.game),
      modes: rules.modes,
      setup: this.offered(),
    };
  }

  choose(wanted: Setup): void {
    this.wanted = wanted;
    this.tape = undefined;
    this.show(readyGame(this.rules, this.offered(), 0));
  }

  start(): void {
    const seed = this.given.board.seed ?? Math.floor(Math.random() * LARGEST_SEED);
    this.show(startGame(this.rules, this.offered(), seed));
    this.tape = { seed, presses: [], hasChangedCode: false };
  }

  down(color: Color): void {
    const before = this.scene.game;
    this.show(press(this.rules, before, color));
    if (isPlaying(before) && this.scene.game !== before) {
      this.tape?.presses.push({ atMs: before.timeMs, color });
    }
  }

  up(color: Color): void {
    const { game } = this.scene;
    const pressed = this.tape?.presses.findLast((it) => it.color === color);
    if (pressed) pressed.heldMs ??= game.timeMs - pressed.atMs;
    this.show(release(game, color));
  }

  recording(): Recording<SimonScenario & { track: string }> | undefined {
    if (!this.tape) return undefined;
    const { mode, level, players, timeMs: endMs } = this.scene.game;
    const { seed, hasChangedCode } = this.tape;
    const presses = this.tape.presses.map((it) => ({
      ...it,
      heldMs: it.heldMs ?? endMs - it.atMs,
    }));
    const code = codeInPlay(ONLY_STEPS, this.given.flags, this.codeFor);
    const played = { seed, mode, level, players, presses, endMs };
    return { scenario: { version: 1, track: track.name, ...code, ...played }, hasChangedCode };
  }

  frame(ms: number): void {
    // The model counts whole milliseconds, so a frame's fraction is kept for the next.
    const whole = Math.floor(this.spareMs + ms);
    this.spareMs += ms - whole;
    const { game } = this.scene;
    if (whole > 0 && this.isRunning(game)) this.show(this.later(game, whole));
  }

  /** Moves on to the next thing that shows, or by a second if nothing does. */
  step(): void {
    const look = (game: Game): string =>
      [this.litIn(game), game.phase, game.position, game.buzzMs > 0].join();
    let { game } = this.scene;
    for (let ms = 0; ms < STEP.longestMs && this.isRunning(game); ms += STEP.grainMs) {
      game = this.later(game, STEP.grainMs);
      if (look(game) !== look(this.scene.game)) break;
    }
    this.show(game);
  }

  seek(ms: number): void {
    if (this.scenario) this.show(gameAt(this.rules, this.scenario, ms));
  }

  private offered(): Setup {
    const { wanted } = this;
    const counts = this.rules.modes.get(wanted.mode)?.players;
    if (!counts) return { ...FIRST_SETUP, level: wanted.level };
    return counts.includes(wanted.players) ? wanted : { ...wanted, players: counts[0] };
  }

  private isRunning(game: Game): boolean {
    return this.scenario ? game.timeMs < this.scenario.endMs : isPlaying(game) || game.buzzMs > 0;
  }

  private later(game: Game, ms: number): Game {
    return this.scenario
      ? playOn(this.rules, this.scenario, game, ms)
      : advance(this.rules, game, ms);
  }

  private litIn(game: Game): Color | undefined {
    const isTapped = ({ atMs }: { atMs: number }): boolean =>
      atMs <= game.timeMs && game.timeMs < atMs + TAP_MS;
    return litPad(game) ?? this.scenario?.presses.findLast(isTapped)?.color;
  }

  private show(game: Game): void {
    this.scene = {
      game,
      lit: this.litIn(game),
      status: statusOf(this.rules, game),
      countdown: countdownOf(this.rules, game),
      scoreboard: scoreboardOf(this.rules, game),
    };
  }
}

export const openLive: OpenLive = (_catalogue, setup) => new LiveSimon(setup);
