// The one owner of the values beside the code: which are on show, and where in them the student is.
import { signal } from '@preact/signals';
import { LiveLink } from '../../browser/live-link.ts';
import { firstFailure, type Verdict } from '../../checker/verdict.ts';
import type { Call, Trace } from '../../sandbox/trace/types.ts';
import { openingOf } from '../../sandbox/trace/view.ts';
import { recall, remember } from '../../ui/remembered.ts';
import { checks } from '../common/workshop.ts';

/** A test's place, or the paused game. */
export type Subject = number | 'game';

export interface Pointed {
  moment: number;
  spots: unknown[];
}

export interface ValuesView {
  isOn: boolean;
  verdict?: Verdict;
  subject?: Subject;
  trace?: Trace;
  callAt: number;
  momentAt: number;
  /** True once the student works the controls. The board then shows the moment, in place of the game. */
  isStepping: boolean;
  pointed?: Pointed;
  /** The calls of the live game, while it is paused. */
  inGame?: Trace;
}

export const callIn = ({ trace, callAt }: ValuesView): Call | undefined => trace?.calls[callAt];

class Values {
  readonly view = signal<ValuesView>({
    isOn: recall('values') !== 'off',
    callAt: 0,
    momentAt: 0,
    isStepping: false,
  });
  private workId: string | undefined;
  /** A subject that the student chose lasts through edits. */
  private chosen: Subject | undefined;
  /** Counts the requests for a trace, so that only the last one's answer is shown. */
  private asked = 0;

  switchOn(isOn: boolean): void {
    remember('values', isOn ? 'on' : 'off');
    this.open({ isOn });
  }

  follow(workId: string | undefined, verdict: Verdict | undefined): void {
    const isOtherWork = workId !== this.workId;
    this.workId = workId;
    if (isOtherWork || this.chosen === 'game' || verdict?.status === 'passed')
      this.chosen = undefined;
    // The game takes an edit up at once, and that is what the student wants to see.
    this.open({
      verdict,
      isStepping: false,
      ...(isOtherWork && { trace: undefined, inGame: undefined }),
    });
  }

  hearGame({ trace: { value: trace }, isPaused, troubles }: LiveLink): void {
    const inGame = (isPaused || troubles.value.fault) && trace?.calls.length ? trace : undefined;
    if (inGame === this.now.inGame) return;
    // An error in the game does not take the place of a failing test.
    if (inGame && (isPaused || this.now.verdict?.status === 'passed')) this.chosen = 'game';
    if (this.chosen !== 'game') return this.change({ inGame });
    if (!inGame) this.chosen = undefined;
    this.open({ inGame });
  }

  choose(subject: Subject | undefined): void {
    this.chosen = subject;
    this.open({ isStepping: true });
  }

  goToCall(callAt: number): void {
    const call = this.now.trace?.calls[callAt];
    if (call) this.change({ callAt, momentAt: openingOf(call), isStepping: true });
  }

  /** Past either end of a call, this leads into the call next to it. */
  goToMoment(momentAt: number): void {
    const { now } = this;
    const length = callIn(now)?.moments.length ?? 0;
    const callAt = now.callAt + (momentAt < 0 ? -1 : Number(momentAt >= length));
    const call = now.trace?.calls[callAt];
    if (!call) return this.change({ isStepping: true });
    const within = callAt === now.callAt ? momentAt : momentAt < 0 ? call.moments.length - 1 : 0;
    this.change({ callAt, momentAt: within, isStepping: true });
  }

  point(pointed?: Pointed): void {
    this.change({ pointed });
  }

  backToGame(): void {
    if (this.now.isStepping || this.now.pointed) this.change({ isStepping: false });
  }

  private get now(): ValuesView {
    return this.view.peek();
  }

  /** Makes a change, and then shows the chosen subject, or else the first failing test. */
  private open(news: Partial<ValuesView>): void {
    const { isOn, verdict, inGame } = { ...this.now, ...news };
    const failed = verdict?.status === 'failed' ? firstFailure(verdict) : undefined;
    const subject = isOn ? (this.chosen ?? (failed && verdict?.tests.indexOf(failed))) : undefined;
    const ticket = ++this.asked;
    const show = (trace?: Trace): void => {
      if (ticket !== this.asked) return;
      const call = trace?.calls[trace.opensAt];
      this.change({ trace, callAt: trace?.opensAt ?? 0, momentAt: call ? openingOf(call) : 0 });
    };
    this.change({ ...news, subject });
    if (typeof subject === 'number' && verdict) void checks.trace(verdict, subject).then(show);
    else show(subject === 'game' ? inGame : undefined);
  }

  private change(news: Partial<ValuesView>): void {
    this.view.value = { ...this.now, pointed: undefined, ...news };
  }
}

export const values = new Values();
