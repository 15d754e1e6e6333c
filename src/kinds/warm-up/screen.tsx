import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { courseSteps } from '../../course/settings.ts';
import type { ScreenProps } from '../../page/common/kind-page.ts';
import { Markdown } from '../../page/common/markdown.tsx';
import { isSkippingWarmUps, skipWarmUps } from '../../page/common/path.ts';
import { statusLine } from '../../page/common/status-line.ts';
import { go } from '../../page/frame/address.tsx';
import { Boards } from './boards.tsx';
import { foundIn, type Found } from './found.ts';
import { Outcome } from './outcome.tsx';
import { Order, Predict, textOfFile, Write } from './tasks.tsx';
import { answerIn } from './text.ts';
import './warm-up.css';
import type { WarmUpWork } from './warm-ups.ts';

/** A warm-up has one thing to do: its words and its code on one side, and its boards on the other. */
export function Screen(props: ScreenProps<WarmUpWork>): JSX.Element {
  const { work, settings, checked, history } = props;
  const { warmUp } = work;
  const title = useRef<HTMLHeadingElement>(null);
  const [chosen, onChoose] = useState(() => answerIn(textOfFile(work)));
  const verdict = checked?.verdict;
  const hasRun = !warmUp.predict || (verdict !== undefined && verdict.status !== 'not-started');
  // A check that was stopped from outside finds nothing, and the last boards then stay.
  const lastFound = useRef<Found>(undefined);
  const found = (lastFound.current = (verdict && foundIn(verdict)) ?? lastFound.current);
  const question = warmUp.predict && !warmUp.predict.choices ? warmUp.predict.question : undefined;

  // The link that led here has gone, and a screen reader should begin at the new warm-up.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) title.current?.focus({ preventScroll: true });
  }, []);

  function skip(): void {
    skipWarmUps(true);
    go(`step=${(work.leadsTo ?? courseSteps(settings)[0]).urlName}`);
    statusLine.value = 'The warm-ups are hidden. The list of steps can bring them back.';
  }

  return (
    <div class="warm-up">
      <section class="words" aria-labelledby="warm-up-title">
        <h2 id="warm-up-title" ref={title} tabIndex={-1}>
          <small>{work.heading}</small> {warmUp.title}
        </h2>
        <Markdown text={warmUp.says} />
      </section>
      <section class="boards" aria-label="The game" data-games={warmUp.boards.length}>
        {found ? (
          <Boards
            {...{ work, found, hasRun }}
            picking={question ? { question, chosen, onPick: onChoose } : undefined}
          />
        ) : (
          <p class="not-yet">The board is coming…</p>
        )}
      </section>
      <section class="doing" aria-label="Your task">
        <div class="panel">
          {warmUp.write && (
            <Write work={work} isUntouched={!verdict || verdict.status === 'not-started'} />
          )}
          {warmUp.order && <Order work={work} />}
          {warmUp.predict && verdict && <Predict {...{ work, verdict, chosen, onChoose }} />}
        </div>
        {checked && <Outcome {...props} checked={checked} />}
      </section>
      <div class="aside">
        {warmUp.write && history}
        {!isSkippingWarmUps.value && (
          <button class="link" onClick={skip}>
            I have programmed before
          </button>
        )}
      </div>
    </div>
  );
}
