// Every student, in the order in which they joined, so that no one moves.
import type { JSX } from 'preact';
import type { Seen } from '../../workspace/class-protocol.ts';
import type { RoomProps } from './above.tsx';
import { nameOf, namesOfWork, stepCount } from './course.ts';

/** The minutes without getting further after which a student stands out. */
const MINUTES = { slow: 5, stuck: 10 };
/** More than this get smaller tiles. */
const ROOMY = 36;

function stateOf({ isAway, place, sinceFurther }: Seen): { state: string; words: string } {
  if (isAway) return { state: 'away', words: 'away' };
  if (place && place.solved >= stepCount) return { state: 'finished', words: 'finished' };
  const state =
    sinceFurther >= MINUTES.stuck ? 'stuck' : sinceFurther >= MINUTES.slow ? 'slow' : 'going';
  return { state, words: `${sinceFurther} min` };
}

function Tile({
  student,
  wantsHelp,
  onOpen,
}: { student: Seen; wantsHelp: boolean } & Pick<RoomProps, 'onOpen'>): JSX.Element {
  const { id, place } = student;
  const { state, words } = stateOf(student);
  const sign = place?.failure ? '✗' : place?.status === 'passed' && '✓';
  const { heading, title } = place ? namesOfWork(place.work) : { heading: 'Starting', title: '' };
  return (
    <li>
      <button
        class={`tile is-${state}`}
        data-student={id}
        title={`${nameOf(student)}: ${heading} ${title}`}
        onClick={() => onOpen(id)}
      >
        <span class="tile-row">
          <bdi class="who">{nameOf(student)}</bdi>{' '}
          {wantsHelp && <span class="wants-help">help</span>}
        </span>{' '}
        <span class="tile-row">
          <span class="where">
            {heading}{' '}
            {sign && (
              <span role="img" aria-label={place?.status}>
                {sign}
              </span>
            )}
          </span>{' '}
          <span class="minutes">{words}</span>
        </span>{' '}
        <span class="tile-title">{title}</span>
        <span
          class="solved"
          style={{ width: `${Math.min(100, ((place?.solved ?? 0) / stepCount) * 100)}%` }}
        />
      </button>
    </li>
  );
}

export function Tiles({ students, queue, onOpen }: RoomProps): JSX.Element {
  if (students.length === 0)
    return (
      <p class="no-one">
        No one has joined yet. "Invite students" shows the address and the class code.
      </p>
    );
  const waiting = new Set(queue.map(({ student }) => student));
  return (
    <>
      <ul class={students.length > ROOMY ? 'tiles is-crowded' : 'tiles'} aria-label="Students">
        {students.map((student) => (
          <Tile key={student.id} {...{ student, onOpen }} wantsHelp={waiting.has(student.id)} />
        ))}
      </ul>
      <p class="key muted">
        The minutes are since a student last passed a new test: yellow from {MINUTES.slow}, and red
        from {MINUTES.stuck}. The green line is their share of the course's steps.
      </p>
    </>
  );
}
