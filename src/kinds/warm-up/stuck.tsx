// A student who keeps failing a step is offered its warm-up, and later its own lines to put in order.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { withPath } from '../../course/path.ts';
import type { Settings } from '../../course/settings.ts';
import type { Step, Work } from '../../course/work.ts';
import { statusLine } from '../../page/common/status-line.ts';
import { checks } from '../../page/common/workshop.ts';
import { Link } from '../../page/frame/address.tsx';
import { store } from '../../page/start/open-store.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { replaceExercise } from '../../workspace/backups.ts';
import { settingsOrUsual, starterOf } from '../../workspace/files.ts';
import type { CheckedFile } from '../../workspace/queue.ts';
import { LineOrder } from './line-order.tsx';
import { starterWithLines, stepLinesOf, type StepLines } from './step-lines.ts';
import { warmUps } from './warm-ups.ts';

/** How many failing versions of the file bring each offer. */
const TRIES = { warmUp: 4, lines: 8 };
/** A version counts as a try once the student has stayed with it for this long. */
const TRY_MS = 2500;

/** By step id, for as long as the page is open. */
const tries = signal<Record<string, number>>({});

/** The last warm-up that names the step has the idea that is newest in it. */
function warmUpFor({ flag }: Step, settings: Settings): Work | undefined {
  const { work } = withPath(checks.catalogue.value, settings);
  const { id } = warmUps().findLast(({ warmUp }) => warmUp.before?.includes(flag)) ?? {};
  return work.find((it) => it.id === id && it.leadsTo);
}

function OrderDialog({
  step,
  mixed,
  onClose,
}: {
  step: Step;
  mixed: StepLines;
  onClose(this: void): void;
}): JSX.Element {
  const [parts, setParts] = useState(mixed);
  const starter = starterOf(store, step);
  const code = starter.replaceAll(/^ *(\/\/|\/\*\*|\*).*\n/gm, '');
  const around = code.split('todo();');
  /** The first line of the function that a part is in, and the lines between there and the part. */
  const headOf = (at: number): string =>
    around[at].slice(around[at].search(/^.*\bfunction\b(?![^]*\bfunction\b)/m));

  function use(): void {
    replaceExercise(store, step, 'lines', starterWithLines(starter, parts));
    statusLine.value = 'These lines are now your code. What you had written is in History.';
    onClose();
  }

  return (
    <Dialog title="Put the lines in order" onClose={onClose}>
      <p>These lines solve the step, but they are mixed up. Move them, and then try your order.</p>
      {parts.map((lines, at) => (
        <LineOrder
          key={at}
          above={headOf(at)}
          lines={lines}
          below=""
          onOrder={(order) => setParts(parts.with(at, order))}
        />
      ))}
      <button class="primary" onClick={use}>
        Try this order
      </button>
    </Dialog>
  );
}

export function StuckOffer({
  step,
  checked,
}: {
  step: Step;
  checked: CheckedFile;
}): JSX.Element | null {
  const [isOrdering, setOrdering] = useState(false);
  useEffect(() => {
    const count = (): void =>
      void (tries.value = { ...tries.value, [step.id]: (tries.value[step.id] ?? 0) + 1 });
    const timer = setTimeout(count, TRY_MS);
    return () => clearTimeout(timer);
  }, [checked.revision]);
  const count = tries.value[step.id] ?? 0;
  if (count < TRIES.warmUp) return null;

  const warmUp = warmUpFor(step, settingsOrUsual(store));
  const mixed = count >= TRIES.lines ? stepLinesOf(store, step) : undefined;
  if (!warmUp && !mixed) return null;
  return (
    <div class="offer">
      Stuck?{' '}
      {warmUp && (
        <Link to={`step=${warmUp.urlName}`}>
          Practise with the warm-up "{warmUp.feature.title}"
        </Link>
      )}{' '}
      {mixed && (
        <button onClick={() => setOrdering(true)}>Give me the lines to put in order</button>
      )}
      {mixed && isOrdering && (
        <OrderDialog {...{ step, mixed }} onClose={() => setOrdering(false)} />
      )}
    </div>
  );
}
