// A kind of work that looks different from a step in the page has a `src/kinds/KIND/page.tsx`.
import type { ComponentChildren, JSX } from 'preact';
import type { ChosenAdvice } from '../../checker/advice.ts';
import type { Verdict } from '../../checker/verdict.ts';
import type { Choice } from '../../course/choice.ts';
import type { Settings } from '../../course/settings.ts';
import type { Step, Work } from '../../course/work.ts';
import type { Failure } from '../../kit/failure.ts';
import type { CheckedFile } from '../../workspace/queue.ts';

/** Given by the list of steps to whatever is drawn in it. */
export interface ListProps {
  choice: Choice;
  settings: Settings;
  /** Folds the list. Call it when one of its links is followed. */
  onFollow(this: void, isByKeyboard: boolean): void;
}

export interface ScreenProps<Piece extends Work> {
  work: Piece;
  settings: Settings;
  /** Missing until the file has been checked. */
  checked: CheckedFile | undefined;
  /** The advice on that version of the file. */
  advice: ChosenAdvice;
  /** Where the path goes on. */
  next: Work | undefined;
  /** The button that opens the file's history. */
  history: ComponentChildren;
}

/** What such a file exports as `page`. Every part is optional. */
export interface KindPage<Piece extends Work = Work> {
  /** Fills the page under the progress strip, in place of the lesson, code, results and game. */
  Screen?(this: void, props: ScreenProps<Piece>): JSX.Element;
  /** Goes round the lesson's text, to add to it. */
  Lesson?(this: void, props: { work: Piece; children: ComponentChildren }): JSX.Element;
  /** More buttons under the lesson. */
  Tools?(this: void, props: { work: Piece }): JSX.Element | null;
  /** More to say under the tests' result. */
  Results?(this: void, props: { work: Piece; verdict: Verdict }): JSX.Element | null;
  /** A sentence that comes before a failure's own. */
  beforeFailure?(failure: Failure): string | undefined;
  /** Where a pass leads, if not to the next step. `to` is a URL's query. */
  onward?(work: Piece): { to: string; words: string };
  /** What to say above the game, in place of what is said of a step. */
  aboveGame?(work: Piece, choice: Choice): string | undefined;

  /** An offer that is shown when any step passes. */
  AfterStepPasses?(this: void, props: { step: Step; checked: CheckedFile }): JSX.Element | null;
  /** An offer that is shown while any step fails. */
  WhileStepFails?(this: void, props: { step: Step; checked: CheckedFile }): JSX.Element | null;
  /** Shown beside each step in the list of steps. */
  BesideStep?(this: void, props: ListProps & { step: Step }): JSX.Element | null;
  /** More rows for the end of that list. */
  AfterSteps?(this: void, props: ListProps): JSX.Element | null;
}
