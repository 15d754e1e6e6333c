// One student's work, opened from a cell of the grid.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { TOTAL } from '../../../grading/by-hand/overrides.ts';
import type { Student } from '../../../grading/intake/student.ts';
import { outcomeOf, OUTCOMES, type Mark } from '../../../grading/marking/mark.ts';
import { sum } from '../../../grading/marking/rubric.ts';
import type { Plan } from '../../../grading/plan.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { topOf } from '../intake/handed-files.ts';
import { change, files } from '../keeping/classes.ts';
import { traceOf, triedFile } from '../running/closer-look.ts';
import { marked, type MarkedStudent } from '../running/marked.ts';
import { warmUps } from '../running/warm-ups.ts';
import { ask, attempt } from '../telling.ts';
import { AskAloud, TheirGame } from './closer-looks.tsx';
import { HandMarkForm } from './hand-mark-form.tsx';
import { openCell } from './open-cell.ts';
import './student.css';
import { AddPartner } from './to-settle.tsx';
import { WorkCode, WorkResults } from './work-view.tsx';

const LOOKS = ['Work', 'Play their game', 'Questions to ask'] as const;

async function removeHandin({ label, entries }: Student): Promise<void> {
  const names = entries.map(({ name }) => name);
  const words = `${names.join(', ')} will be taken out of this class. Your marks by hand are kept, in case you add it again.`;
  if (!(await ask(`Remove the hand-in of ${label}?`, words, ['Yes, remove it']))) return;
  openCell.value = undefined;
  await change({ files: (old) => old.filter((it) => !names.includes(topOf(it))) });
}

function Overview({ row, marks }: MarkedStudent): JSX.Element {
  const { student, notes } = row;
  const practice = warmUps.value;
  // A student in a download from Teams has no file of their own at the top of the class.
  const isRemovable = files.value.some((it) => topOf(it) === student.entries[0].name);
  return (
    <div class="code-box">
      {notes.map((it) => (
        <p class="note">{it}</p>
      ))}
      {practice && (
        <p>
          Warm-ups: {practice.done.get(student.name) ?? 0} of {practice.count} done.
        </p>
      )}
      <ul class="parts">
        {marks.map((mark) => (
          <li key={mark.step.id}>
            <button
              class="link"
              onClick={() => (openCell.value = { name: student.name, part: mark.step.id })}
            >
              {mark.step.id} {mark.step.title}
            </button>
            <span class={`tag ${outcomeOf(mark)}`}>{OUTCOMES[outcomeOf(mark)]}</span>
            {mark.points} / {mark.worth}
          </li>
        ))}
      </ul>
      <p class="buttons">
        <AddPartner name={student.name} />
        {isRemovable && (
          <button onClick={() => attempt(() => removeHandin(student))}>Remove this hand-in</button>
        )}
      </p>
    </div>
  );
}

interface WorkProps extends MarkedStudent {
  plan: Plan;
  part: string;
  mark?: Mark;
  onNext(this: void): void;
}

function Work({ row, marks, plan, part, mark, onNext }: WorkProps): JSX.Element {
  const isTotal = part === TOTAL;
  const earned = isTotal
    ? sum(marks.map(({ points }) => points))
    : (mark?.byHand?.earned ?? mark?.points ?? 0);
  const worth = isTotal ? plan.rubric.total : (plan.worth.get(part) ?? 0);
  return (
    <div class="work">
      <div class="work-code">
        {isTotal && <Overview {...{ row, marks }} />}
        {mark && (
          <WorkCode mark={mark} traceOf={triedFile(mark) && ((test) => traceOf(mark, test))} />
        )}
        {!isTotal && !mark && <p class="quiet">This student has not begun {part}.</p>}
      </div>
      <div class="work-side">
        {isTotal || plan.worth.has(part) ? (
          <HandMarkForm student={row.student} {...{ part, earned, worth, onNext }} />
        ) : (
          <p>To give a mark for this, mark the whole course.</p>
        )}
        {mark && (
          <div class="work-results" tabIndex={0} role="region" aria-label="Tests">
            <span class={`tag ${outcomeOf(mark)}`}>
              {mark.summary ?? OUTCOMES[outcomeOf(mark)]}
            </span>
            <WorkResults mark={mark} />
          </div>
        )}
      </div>
    </div>
  );
}

export function StudentDialog(): JSX.Element | null {
  const look = useSignal<(typeof LOOKS)[number]>('Work');
  const cell = openCell.value;
  if (!cell || !marked.value) return null;
  const { plan, students } = marked.value;
  const at = students.findIndex(({ row }) => row.student.name === cell.name);
  if (at < 0) return null;
  const { row, marks } = students[at];
  const { student } = row;
  const { part } = cell;
  const mark = marks.find(({ step }) => step.id === part);
  const sentAs = student.sender?.label ?? student.name;

  function move(by: number): void {
    const next = students[at + by];
    if (next) openCell.value = { name: next.row.student.name, part };
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    move(event.shiftKey ? -1 : 1);
  }

  function close(): void {
    openCell.value = undefined;
    look.value = 'Work';
  }

  return (
    <div class="student" onKeyDown={onKeyDown}>
      <Dialog
        title={student.label.includes(sentAs) ? student.label : `${student.label} (${sentAs})`}
        onClose={close}
      >
        <div class="student-bar">
          <select
            aria-label="Step"
            value={part}
            onChange={(event) => (openCell.value = { ...cell, part: event.currentTarget.value })}
          >
            <option value={TOTAL}>The whole hand-in</option>
            {marks.map(({ step }) => (
              <option value={step.id}>
                {step.id} {step.title}
              </option>
            ))}
            {!mark && part !== TOTAL && <option>{part}</option>}
          </select>
          <div class="views" role="group" aria-label="Views of the student">
            {LOOKS.map((it) => (
              <button aria-pressed={it === look.value} onClick={() => (look.value = it)}>
                {it}
              </button>
            ))}
          </div>
          <div class="buttons">
            <span class="quiet" role="status">
              <span class="unseen">{student.label}, </span>
              {at + 1} of {students.length}
            </span>
            <button aria-disabled={at === 0} title="Ctrl+Shift+Enter" onClick={() => move(-1)}>
              Student before
            </button>
            <button
              class="primary"
              aria-disabled={at === students.length - 1}
              aria-keyshortcuts="Control+Enter"
              onClick={() => move(1)}
            >
              Next student <kbd aria-hidden="true">Ctrl+Enter</kbd>
            </button>
          </div>
        </div>
        {look.value === 'Work' && (
          <Work {...{ row, marks, plan, part, mark }} onNext={() => move(1)} />
        )}
        {look.value === 'Play their game' && (
          <TheirGame {...{ student, marks, plan }} open={mark} />
        )}
        {look.value === 'Questions to ask' && <AskAloud {...{ student, marks }} open={mark} />}
      </Dialog>
    </div>
  );
}
