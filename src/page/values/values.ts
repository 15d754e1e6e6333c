// The one owner of the values beside the code: which are on show, and where in them the student is.
import { signal } from '@preact/signals';
import type { GameTrace } from '../../browser/live-host.ts';
import type { TestTrace } from '../../checker/trace.ts';
import { firstFailure, type TestResult, type Verdict } from '../../checker/verdict.ts';
import type { Failure } from '../../kit/failure.ts';
import type { Call } from '../../sandbox/trace/types.ts';
import { openingOf } from '../../sandbox/trace/view.ts';
import { recall, remember } from '../../ui/remembered.ts';
import { checks } from '../common/workshop.ts';

/** A test's place, or the paused game. */
export type Subject = number | 'game';

export interface Pointed {
  moment: number;
  spots: unknown[];
}

/** A game that stands still, because it is paused or has met an error. */
export interface StillGame {
  isPaused: boolean;
  /** False while the solution plays in place of the student's code, or the flag is off. */
  isMine: boolean;
  trace?: GameTrace;
}

export interface ValuesView {
  isOn: boolean;
  verdict?: Verdict;
  subject?: Subject;
  trace?: TestTrace;
  /** True from when a test is chosen until its trace comes. The last one stays on show meanwhile. */
  isWaiting?: boolean;
  callAt: number;
  momentAt: number;
  /** True once the student works the controls. The board then shows the moment, in place of the game. */
  isStepping: boolean;
  pointed?: Pointed;
  game?: StillGame;
  /** The place of the test that the student chose. It lasts through edits and pauses. */
  chosenTest?: number;
  /** The last test that was traced, with its pictures. */
  drawn?: { test: TestResult; failure?: Failure };
}

export const callIn = ({ trace, callAt }: ValuesView): Call | undefined => trace?.calls[callAt];

/** The calls of a game that stands still, if it has made any of the code that is on show. */
export function gameTraceIn({ game, verdict }: ValuesView): GameTrace | undefined {
  const trace = game?.trace;
  return trace?.calls.length && trace.text === verdict?.compiled?.text ? trace : undefined;
}

/** The test that the results should tell of: the one that the student chose, or the first to fail. */
export function testOnShow(verdict: Verdict): TestResult | undefined {
  const first = verdict.status === 'failed' ? firstFailure(verdict) : undefined;
  const { isOn, chosenTest = -1, drawn, verdict: valued } = values.view.value;
  const test = first && isOn && valued === verdict && verdict.tests[chosenTest];
  if (!test || test === first) return first;
  const failure = test.failure && drawn?.test === test && drawn.failure;
  return failure ? { ...test, failure } : test;
}

class Values {
  readonly view = signal<ValuesView>({
    isOn: recall('values') !== 'off',
    callAt: 0,
    momentAt: 0,
    isStepping: false,
  });
  private workId: string | undefined;
  /** True from a pause until the game goes on, the code changes, or a test is chosen. */
  private isGameChosen = false;
  /** Counts the requests for a trace, so that only the last one's answer is shown. */
  private asked = 0;

  switchOn(isOn: boolean): void {
    remember('values', isOn ? 'on' : 'off');
    this.open({ isOn });
  }

  follow(workId: string | undefined, verdict: Verdict | undefined): void {
    const isOtherWork = workId !== this.workId;
    this.workId = workId;
    const { chosenTest = -1 } = this.now;
    // An invention's tests can be deleted.
    const isGone = verdict?.compiled && !verdict.tests[chosenTest];
    const isDone = isOtherWork || isGone || verdict?.status === 'passed';
    // The game takes an edit up at once, and that is what the student wants to see.
    this.isGameChosen = false;
    this.open({
      verdict,
      isStepping: false,
      ...(isDone && { chosenTest: undefined }),
      ...(isOtherWork && { trace: undefined, game: undefined }),
    });
  }

  hearGame(game: StillGame | undefined): void {
    const hasCalls = gameTraceIn({ ...this.now, game });
    // An error in the game does not take the place of a failing test.
    const isWanted = game?.isPaused || this.now.verdict?.status === 'passed';
    const wasShown = this.now.subject === 'game';
    this.isGameChosen = Boolean(hasCalls && (isWanted || this.isGameChosen));
    if (this.isGameChosen || wasShown) this.open({ game });
    else this.change({ game, pointed: this.now.pointed });
  }

  choose(subject: Subject): void {
    this.isGameChosen = subject === 'game';
    this.open({ isStepping: true, ...(subject !== 'game' && { chosenTest: subject }) });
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
    const view = { ...this.now, ...news };
    const { isOn, verdict, chosenTest } = view;
    const inGame = gameTraceIn(view);
    const failed = verdict?.status === 'failed' ? firstFailure(verdict) : undefined;
    const usual = failed ? verdict?.tests.indexOf(failed) : inGame && 'game';
    const wanted = this.isGameChosen ? 'game' : (chosenTest ?? usual);
    const subject = isOn ? wanted : undefined;
    const test = typeof subject === 'number' ? verdict?.tests[subject] : undefined;
    const ticket = ++this.asked;
    const show = (trace?: TestTrace): void => {
      if (ticket !== this.asked) return;
      const call = trace?.calls[trace.opensAt];
      const momentAt = call ? openingOf(call) : 0;
      const drawn = test ? { test, failure: trace?.failure } : this.now.drawn;
      this.change({ trace, drawn, isWaiting: false, callAt: trace?.opensAt ?? 0, momentAt });
    };
    this.change({ ...news, subject, isWaiting: true });
    if (typeof subject === 'number' && verdict) void checks.trace(verdict, subject).then(show);
    else show(subject === 'game' ? inGame : undefined);
  }

  private change(news: Partial<ValuesView>): void {
    this.view.value = { ...this.now, pointed: undefined, ...news };
  }
}

export const values = new Values();
