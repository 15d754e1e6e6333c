import { fail, mismatch } from '../../kit/assertions.ts';
import type { Failure } from '../../kit/failure.ts';
import { FaultError } from '../../rules/fault.ts';
import { readyGame } from '../engine.ts';
import type { Scoreboard } from '../hooks.ts';
import { simonRules } from '../play/rules.ts';
import type { SimonScenario } from '../play/scenario.ts';
import type { Rules } from '../rules.ts';
import { simonsTurnMs } from '../signals.ts';
import type { Color, Game } from '../state.ts';
import { countdownOf, scoreboardOf, statusOf } from '../view.ts';
import { PHASE_NAMES, picturesOf, replayed, Timeline } from './timeline.ts';

/** How long a test's player takes over each press, so that its game can be watched in the page. */
const THINKING_MS = 400;

/** A game that a test is playing. A failure sets it beside the solution's, press for press. */
export class Play {
  private readonly scenario: SimonScenario;
  private readonly rules: Rules;
  private readonly timeline: Timeline;

  constructor(scenario: SimonScenario, rules: Rules) {
    this.scenario = scenario;
    this.rules = rules;
    this.timeline = this.blaming(() => new Timeline(rules, scenario));
  }

  /** The model as it is now. */
  get state(): Game {
    return this.timeline.game;
  }

  /** The pad that should be pressed next. */
  get due(): Color {
    return this.state.sequence[this.state.position];
  }

  /** A pad in play that is not the one due. */
  get wrongPad(): Color {
    return this.state.colors.findLast((color) => color !== this.due) ?? this.due;
  }

  get scoreboard(): Scoreboard | undefined {
    return this.blaming(() => scoreboardOf(this.rules, this.state));
  }

  get countdown(): string {
    return this.blaming(() => countdownOf(this.rules, this.state));
  }

  /** The words under the board. */
  get status(): string {
    return this.blaming(() => statusOf(this.rules, this.state));
  }

  /** The words that were under the board before Start. */
  get greeting(): string {
    const { rules, scenario } = this;
    return this.blaming(() => statusOf(rules, readyGame(rules, scenario, scenario.seed)));
  }

  wait(ms: number): this {
    this.scenario.endMs += ms;
    this.blaming(() => this.timeline.wait(ms));
    return this;
  }

  /** Waits until Simon has shown the whole sequence, if it is Simon's turn. */
  watch(): this {
    const { state } = this;
    if (state.phase !== 'simon') return this;
    return this.wait(state.buzzMs + simonsTurnMs(state) - state.waitedMs);
  }

  /** Presses a pad and lets it go, with no time passing. */
  pressNow(color: Color): this {
    this.scenario.presses.push({ atMs: this.scenario.endMs, color });
    this.blaming(() => this.timeline.tap(color));
    return this;
  }

  /** Presses these pads, taking a moment before each. */
  press(...colors: Color[]): this {
    for (const color of colors) this.wait(THINKING_MS).pressNow(color);
    return this;
  }

  /** Watches Simon and presses the whole sequence, for this many rounds. */
  repeat(rounds = 1, tip = ''): this {
    for (let round = 0; round < rounds; round++) {
      for (const color of this.watch().state.sequence) this.expectPhase('player', tip).press(color);
    }
    return this;
  }

  expectPhase(phase: Game['phase'], tip = ''): this {
    const [wanted, found] = [PHASE_NAMES[phase], PHASE_NAMES[this.state.phase]];
    const subject = phase === 'won' || phase === 'lost' ? 'The game' : 'It';
    const message = `${subject} should be ${wanted} now. In yours it is ${found}. ${tip}`;
    return this.expectThat(phase === this.state.phase, message);
  }

  /** Fails, showing the timeline, unless the values are equal. `tip` is added to the sentence. */
  expectValue(what: string, actual: unknown, expected: unknown, tip = ''): this {
    const message = mismatch(what, actual, expected);
    return this.expectThat(!message, `${message} ${tip}`);
  }

  /** Fails, showing the timeline, with this sentence unless the condition holds. */
  expectThat(condition: unknown, otherwise: string): this {
    if (condition) return this;
    const expected = replayed(simonRules(this.scenario.features), this.scenario);
    const pictures = picturesOf(this.timeline.allRows(), expected.allRows());
    return this.fail({ message: otherwise.trim(), pictures });
  }

  private blaming<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof FaultError)) throw error;
      const pictures = this.timeline && picturesOf(this.timeline.allRows());
      return this.fail({ message: error.message, fault: error.fault, pictures });
    }
  }

  private fail(failure: Failure): never {
    return fail({ ...failure, scenario: this.scenario });
  }
}
