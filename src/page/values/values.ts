// Which values are on show, and where in them the student has got to.
import type { LiveLink } from '../../browser/live-link.ts';
import { Signal } from '../../browser/signal.ts';
import { firstFailure, type Verdict } from '../../checker/verdict.ts';
import type { Step } from '../../course/catalogue.ts';
import type { Call, Trace } from '../../sandbox/trace/types.ts';
import { openingOf } from '../../sandbox/trace/view.ts';
import { recall, remember } from '../../ui/remembered.ts';

/** A test's place, or the paused game. */
export type Subject = number | 'game';

export interface Pointed {
  moment: number;
  spots: unknown[];
}

export class Following extends Signal {
  isOn = recall('values') !== 'off';
  verdict: Verdict | undefined;
  subject: Subject | undefined;
  trace: Trace | undefined;
  callAt = 0;
  momentAt = 0;
  /** True once the student works the controls. The board then shows the moment, in place of the game. */
  isStepping = false;
  pointed: Pointed | undefined;
  /** The calls of the live game, while it is paused. */
  inGame: Trace | undefined;
  version = 0;
  private step: Step | undefined;
  /** A subject that the student chose lasts through edits. */
  private chosen: Subject | undefined;
  private asked = 0;
  private readonly traceOf: (verdict: Verdict, test: number) => Promise<Trace | undefined>;

  constructor(traceOf: Following['traceOf']) {
    super();
    this.traceOf = traceOf;
  }

  get call(): Call | undefined {
    return this.trace?.calls[this.callAt];
  }

  switchOn(isOn: boolean): void {
    remember('values', isOn ? 'on' : 'off');
    this.isOn = isOn;
    this.open();
  }

  follow(step: Step | undefined, verdict: Verdict | undefined): void {
    if (step !== this.step)
      Object.assign(this, { chosen: undefined, trace: undefined, inGame: undefined });
    // The game takes an edit up at once, and that is what the student wants to see.
    Object.assign(this, { step, verdict, isStepping: false });
    if (this.chosen === 'game' || verdict?.status === 'passed') this.chosen = undefined;
    this.open();
  }

  hearGame({ trace, isPaused, troubles }: LiveLink): void {
    const inGame = (isPaused || troubles.fault) && trace?.calls.length ? trace : undefined;
    if (inGame === this.inGame) return;
    this.inGame = inGame;
    // An error in the game does not take the place of a failing test.
    if (inGame && (isPaused || this.verdict?.status === 'passed')) this.chosen = 'game';
    if (this.chosen !== 'game') return this.change({});
    if (!inGame) this.chosen = undefined;
    this.open();
  }

  choose(subject: Subject | undefined): void {
    this.chosen = subject;
    this.isStepping = true;
    this.open();
  }

  goToCall(callAt: number): void {
    const call = this.trace?.calls[callAt];
    if (call) this.change({ callAt, momentAt: openingOf(call), isStepping: true });
  }

  /** Past either end of a call, this leads into the one next to it. */
  goToMoment(momentAt: number): void {
    const length = this.call?.moments.length ?? 0;
    const callAt = this.callAt + (momentAt < 0 ? -1 : Number(momentAt >= length));
    const call = this.trace?.calls[callAt];
    if (!call) return this.change({ isStepping: true });
    const within = callAt === this.callAt ? momentAt : momentAt < 0 ? call.moments.length - 1 : 0;
    this.change({ callAt, momentAt: within, isStepping: true });
  }

  point(pointed?: Pointed): void {
    this.change({ pointed });
  }

  backToGame(): void {
    if (this.isStepping || this.pointed) this.change({ isStepping: false });
  }

  private open(): void {
    const { verdict } = this;
    const failed = verdict?.status === 'failed' ? firstFailure(verdict) : undefined;
    const subject = this.isOn
      ? (this.chosen ?? (failed && verdict?.tests.indexOf(failed)))
      : undefined;
    const ticket = ++this.asked;
    const show = (trace?: Trace): void => {
      if (ticket !== this.asked) return;
      const call = trace?.calls[trace.opensAt];
      this.change({ trace, callAt: trace?.opensAt ?? 0, momentAt: call ? openingOf(call) : 0 });
    };
    this.change({ subject });
    if (typeof subject === 'number' && verdict) void this.traceOf(verdict, subject).then(show);
    else show(subject === 'game' ? this.inGame : undefined);
  }

  private change(news: Partial<Following>): void {
    Object.assign(this, { pointed: undefined, version: this.version + 1 }, news);
    this.tell();
  }
}
