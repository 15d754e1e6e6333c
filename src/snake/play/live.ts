import type { Catalogue } from '../../course/catalogue.ts';
import type { LiveGame, LiveSetup, OpenLive, Recording } from '../../course/live.ts';
import { codeInPlay, type CodeFor } from '../../course/parts.ts';
import type { OnTodo } from '../../rules/hook-set.ts';
import { ask } from '../context.ts';
import { draftOf } from '../engine.ts';
import type { Note, Score, Screen } from '../page-hooks.ts';
import type { Direction, GameEvent } from '../state.ts';
import { helpOf, type Readout } from './readout.ts';
import type { Replay } from './replay.ts';
import { snakeRules, type RulesInPlay } from './rules.ts';
import type { Scenario } from './scenario.ts';
import { SceneKeeper } from './scene-keeper.ts';
import type { Scene } from './scene.ts';
import { boardOf, type Session } from './session.ts';

export interface View {
  scene: Scene;
  readout: Readout;
  isRunning: boolean;
  /** What the code offers. It is a new object for each version of the code. */
  has: { help?: boolean; sound?: boolean; scores?: boolean; colors?: boolean };
}

/** What the player's computer is like just now. */
export interface Senses {
  reducedMotion: boolean;
  muted: boolean;
  hasInteracted: boolean;
}

/** A game or a playback, as the page works it. */
export class LiveSnake implements LiveGame<View> {
  private readonly flags: string[];
  private readonly keeper: SceneKeeper;
  private rules: RulesInPlay;
  private codeFor: CodeFor = () => undefined;
  private has: View['has'] = {};
  private sent: Partial<View> = {};
  private reducedMotion = false;
  /** What has happened since the last frame. */
  private unheard: GameEvent[] = [];

  constructor(
    catalogue: Catalogue,
    { flags, board, playback }: LiveSetup,
    onError: (error: unknown) => void,
  ) {
    this.flags = flags;
    this.rules = snakeRules(catalogue, [], () => undefined);
    this.keeper = new SceneKeeper(
      this.rules,
      boardOf(board),
      playback as Scenario | undefined,
      onError,
    );
  }

  get timeMs(): number {
    return this.keeper.ticker?.game.timeMs ?? 0;
  }

  takeCode(catalogue: Catalogue, codeFor: CodeFor, onTodo: OnTodo): void {
    const rules = (this.rules = snakeRules(catalogue, this.flags, codeFor, onTodo));
    this.codeFor = codeFor;
    this.has = {
      help: rules.isFilled('helpScreen'),
      sound: rules.isFilled('notesFor'),
      scores: rules.isFilled('bestScores'),
      colors: rules.isFilled('segmentColor'),
    };
    this.keeper.takeRules(rules);
    this.keeper.frame(0, this.reducedMotion);
  }

  changes(): Partial<View> {
    const { scene, readout, ticker } = this.keeper;
    const before = this.sent;
    this.sent = { scene, readout, isRunning: ticker?.isRunning ?? false, has: this.has };
    return Object.fromEntries(
      Object.entries(this.sent).filter(([name, now]) => now !== before[name as keyof View]),
    );
  }

  /** Lets time pass. Gives the notes to play for what happened. */
  frame(ms: number, { reducedMotion, muted, hasInteracted }: Senses): Note[] {
    this.reducedMotion = reducedMotion;
    const events = [...this.unheard.splice(0), ...this.keeper.frame(ms, reducedMotion)];
    if (events.length === 0 || !this.session) return [];
    const game = draftOf(this.session.game);
    if (!ask(game, 'shouldPlay', muted, hasInteracted)) return [];
    // Two snakes that crash together make one sound.
    const distinct = new Map(events.map((event) => [`${event.type} ${event.kind}`, event]));
    return [...distinct.values()].flatMap((it) => ask(game, 'notesFor', structuredClone(it)));
  }

  step(): void {
    this.keeper.ticker?.step();
  }

  steer(player: number, direction: Direction): void {
    this.session?.steer(player, direction);
    // The answer carries the new picture, which from a Worker saves a frame.
    this.unheard.push(...this.keeper.frame(0, this.reducedMotion, false));
  }

  playAgainIfOver(): void {
    if (this.session?.game.status !== 'playing') this.session?.playAgain();
  }

  /** Says whether the game now waits for a key. */
  clickButton(label: string): boolean {
    this.session?.clickButton(label);
    return this.session?.game.waiting ?? false;
  }

  help(): Screen | undefined {
    return this.session && helpOf(this.session.game);
  }

  bestScores(scores: Score[]): Score[] {
    return this.rules.call('bestScores', scores);
  }

  isHighScore(scores: Score[], points: number): boolean {
    return this.rules.call('isHighScore', [...this.bestScores(scores)], points);
  }

  recording(): Recording<Scenario> | undefined {
    const { features, mine } = codeInPlay(this.rules.catalogue, this.flags, this.codeFor);
    const { session } = this;
    return (
      session && {
        scenario: session.scenario(this.rules.catalogue, features, mine),
        hasChangedCode: session.hasChangedCode,
      }
    );
  }

  stepBack(): void {
    this.replay?.seek(this.replay.position - 1);
  }

  rewindIfOver(): void {
    if (!this.replay?.isRunning) this.replay?.seek(0);
  }

  /** Missing until the code has started a game. */
  private get session(): Session | undefined {
    return this.keeper.ticker as Session | undefined;
  }

  private get replay(): Replay | undefined {
    return this.keeper.ticker as Replay | undefined;
  }
}

export const openLive: OpenLive = (catalogue, setup, onError) =>
  new LiveSnake(catalogue, setup, onError);
