import type { KindPage } from '../../page/common/kind-page.ts';
import { Markdown } from '../../page/common/markdown.tsx';
import { isShowingAllTools } from '../../page/common/tools.ts';
import { statusOf } from '../../page/common/work-link.tsx';
import { store } from '../../page/common/workshop.ts';
import { Link } from '../../page/frame/address.tsx';
import { readLesson } from '../../workspace/hints.ts';
import { Bugs } from './bugs-view.tsx';
import { huntOf, type Hunt } from './hunts.ts';

/** Before this step, a student has enough that is new. The list of steps still has every hunt. */
const FIRST_INVITATION = 7;

export const page: KindPage<Hunt> = {
  Lesson: ({ work: { step }, children }) => (
    <>
      <p>
        <b>The rule:</b> {step.feature.rule}
      </p>
      {children}
      <details>
        <summary>The lesson of step {step.number}</summary>
        <Markdown text={readLesson(store, step).intro} />
      </details>
    </>
  ),

  Results: ({ work, verdict }) => (verdict.fault ? null : <Bugs hunt={work} verdict={verdict} />),

  beforeFailure: ({ fault }) =>
    fault ? undefined : 'That is not true of the real game, so it catches nothing.',

  aboveGame: () => 'This is the real game, with no bugs.',

  AfterStepPasses({ step }) {
    const hunt = huntOf(step);
    if (!hunt || (step.number < FIRST_INVITATION && !isShowingAllTools.value)) return null;
    return (
      <p>
        Extra: a bug is a mistake in code. Can you make examples that catch wrong answers to this
        step? <Link to={`step=${hunt.urlName}`}>Hunt its bugs</Link>
      </p>
    );
  },

  BesideStep({ step, choice, onFollow }) {
    const hunt = huntOf(step);
    if (!hunt) return null;
    const isPassed = statusOf(hunt) === 'passed';
    return (
      <Link
        class={`to-hunt ${isPassed ? 'passed' : ''}`}
        to={`step=${hunt.urlName}`}
        isCurrent={choice.work?.step === step}
        onFollow={onFollow}
      >
        hunt<span class="unseen"> {step.number}</span>
        {isPassed && ' ✓'}
      </Link>
    );
  },
};
