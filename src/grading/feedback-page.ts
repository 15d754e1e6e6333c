import { plural } from '../base/text.ts';
import type { Failure } from '../kit/failure.ts';
import { html, page, type Html } from './html.ts';
import { OUTCOMES, type Mark, type MarkedTest } from './marks.ts';
import { sum } from './rubric.ts';

const MOST_LINES_SHOWN = 400;

/** What one student gets back. It says nothing of anyone else, and shows no solution. */
export function feedbackPage(name: string, marks: Mark[], notes: string[]): string {
  const total = sum(marks.map((mark) => mark.points));
  const worth = sum(marks.map((mark) => mark.worth));
  const passed = marks.filter((mark) => mark.outcome === 'passed').length;
  const body = html`<header>
      <p class="quiet">Snake Workshop feedback</p>
      <h1>${name}</h1>
      <p>
        <strong class="big">${total}</strong> of ${plural(worth, 'point')} · ${passed} of
        ${plural(marks.length, 'step')} passed
      </p>
    </header>
    ${notes.map((note) => html`<p class="note">${note}</p>`)} ${marks.map(stepSection)}
    <p class="quiet">
      A step's points are shared among its tests. A test marked “no points” passes before any code
      is written, so it earns nothing, but full marks need every test to pass.
    </p>`;
  return page(`${name}: feedback`, 'feedback', body);
}

function stepSection(mark: Mark): Html {
  const { step, outcome, points, worth, tests, problem } = mark;
  const passed = tests.filter((test) => !test.failure).length;
  const result = outcome === 'failed' ? `${passed} of ${tests.length} tests` : OUTCOMES[outcome];
  const heading = html`<span class="step"><b>${step.id}</b> ${step.feature.title}</span>
    <span class="tag ${outcome}">${result}</span>
    <span class="points">${points} / ${worth}</span>`;
  if (!problem && tests.length === 0) {
    return html`<div class="card" id="${step.id}"><div class="heading">${heading}</div></div>`;
  }
  const isPassed = outcome === 'passed';
  return html`<details class="card" id="${step.id}" ${!isPassed && 'open'}>
    <summary class="heading">${heading}</summary>
    ${problem && html`<p class="note">${problem}</p>`}
    <ul class="tests">
      ${tests.map((test, at) => testLine(test, problem ?? tests[at - 1]?.failure?.message))}
    </ul>
    ${listing(mark)}
    ${
      !isPassed &&
      outcome !== 'refused' &&
      html`<p class="quiet">See it yourself: <code>npm test -- ${step.id}</code></p>`
    }
  </details>`;
}

/** `justSaid` is a message that the reader has just seen, and need not see again. */
function testLine({ name, failure, isFree }: MarkedTest, justSaid: string | undefined): Html {
  const [sign, label] = failure ? ['✗', 'failed'] : ['✓', 'passed'];
  return html`<li>
    <span class="sign ${label}" role="img" aria-label="${label}">${sign}</span>
    <div>
      ${name} ${isFree && !failure && html`<small class="quiet">no points</small>`}
      ${failure && failure.message !== justSaid && explanation(failure)}
    </div>
  </li>`;
}

function explanation({ message, pictures }: Failure): Html {
  const figures = pictures?.map(
    ({ title, text }) =>
      html`<figure>
        <figcaption>${title}</figcaption>
        <pre>${text}</pre>
      </figure>`,
  );
  return html`${figures && html`<div class="pictures">${figures}</div>`}
    <p class="why">${message}</p>`;
}

function listing({ work }: Mark): Html | undefined {
  if (!work || !('text' in work)) return undefined;
  const lines = work.text.trimEnd().split('\n');
  const shown = lines.slice(0, MOST_LINES_SHOWN).map((line) => html`<span>${`${line}\n`}</span>`);
  return html`<details class="file">
    <summary>The file that was graded: ${work.path}</summary>
    <pre class="listing">${shown}${lines.length > shown.length && '…'}</pre>
  </details>`;
}
