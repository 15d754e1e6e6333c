// What stands above the students: who has asked for help, and what most of them are failing.
import type { JSX } from 'preact';
import { plural } from '../../base/text.ts';
import { groupedBy } from '../../grading/intake/repeats.ts';
import { once } from '../../ui/once.ts';
import type { Place, Room, Seen, Sent } from '../../workspace/class-protocol.ts';
import { nameOf, namesOfWork } from './course.ts';
import { act, helper } from './link.ts';

const MOST_FAILURES = 3;

export interface RoomProps {
  students: Seen[];
  queue: Room['queue'];
  onOpen(this: void, id: string): void;
}

export function Queue({ students, queue, onOpen }: RoomProps): JSX.Element {
  const waiting = queue.filter((it) => !it.helper);
  // Those whom someone else has gone to need nothing of this teacher, so they come last.
  const inOrder = [
    ...queue.filter((it) => it.helper === helper),
    ...waiting,
    ...queue.filter((it) => it.helper && it.helper !== helper),
  ];
  const rows = inOrder.flatMap(({ student: id, waited, helper: claimer }) => {
    const student = students.find((it) => it.id === id);
    if (!student) return [];
    const button = (label: string, move: Sent<'teacher/help'>['move']): JSX.Element => (
      <button
        key={move}
        onClick={once(() => void act('teacher/help', { student: id, helper, move }))}
      >
        {label}
      </button>
    );
    const going = claimer === helper ? 'you are going' : 'someone is going';
    return (
      <li key={id} class={claimer ? 'is-claimed' : undefined}>
        <button class="link" onClick={() => onOpen(id)}>
          <bdi>{nameOf(student)}</bdi>
        </button>
        <span class="muted">{claimer ? going : `${waited} min`}</span>
        {claimer
          ? [button('Done', 'done'), button('Put back', 'release')]
          : button('I will go', 'claim')}
      </li>
    );
  });
  return (
    <section class="panel queue" aria-labelledby="queue-title">
      <h2 id="queue-title">
        Asked for help{' '}
        <small role="status">{waiting.length > 0 && `${waiting.length} waiting`}</small>
      </h2>
      {rows.length > 0 ? <ol>{rows}</ol> : <p class="muted">No one is waiting.</p>}
    </section>
  );
}

export function Failures({ students, onOpen }: Omit<RoomProps, 'queue'>): JSX.Element {
  const failing = students.filter(({ isAway, place }) => !isAway && place?.failure);
  const commonest = groupedBy(failing, ({ place }) => `${place?.work} ${place?.failure}`)
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_FAILURES);
  const rows = commonest.map((same) => {
    const { work, failure } = same[0].place as Place;
    return (
      <li key={`${work} ${failure}`}>
        <button title="Show an example" onClick={() => onOpen(same[0].id)}>
          <b>{plural(same.length, 'student')}</b>{' '}
          <span class="muted">{namesOfWork(work).heading}</span> <span>{failure}</span>
        </button>
      </li>
    );
  });
  return (
    <section class="panel failures" aria-labelledby="failures-title">
      <h2 id="failures-title">Commonest failing tests now</h2>
      {rows.length > 0 ? <ol>{rows}</ol> : <p class="muted">No test is failing for anyone.</p>}
    </section>
  );
}
