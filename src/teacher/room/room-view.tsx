import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import '../../grading/output/styles/results.css';
import { LookButtons, TopBar } from '../../page/frame/top-bar.tsx';
import type { Room } from '../../workspace/class-protocol.ts';
import { Failures, Queue } from './above.tsx';
import { nameOf, settings } from './course.ts';
import { InviteDialog } from './invite-dialog.tsx';
import { act, followRoom, refusal, room, trouble } from './link.ts';
import { HideNames } from './hide-names.tsx';
import './room.css';
import { StudentDialog } from './student-dialog.tsx';
import { Tiles } from './tiles.tsx';

document.title = `The room · ${settings.title ?? 'Snake Workshop'}`;
void followRoom();

function Removed({ students }: Room): JSX.Element | null {
  const removed = students.filter(({ isRemoved }) => isRemoved);
  if (removed.length === 0) return null;
  return (
    <details class="removed">
      <summary>{removed.length} removed</summary>
      <ul>
        {removed.map((student) => (
          <li key={student.id}>
            <bdi>{nameOf(student)}</bdi>{' '}
            <button
              onClick={() => void act('teacher/remove', { student: student.id, isRemoved: false })}
            >
              Bring back
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}

export function RoomView(): JSX.Element {
  const openId = useSignal('');
  const isInviting = useSignal(false);
  const now = room.value;
  const students = now?.students.filter(({ isRemoved }) => !isRemoved) ?? [];
  const open = students.find(({ id }) => id === openId.value);
  const onOpen = (id: string): void => {
    refusal.value = '';
    openId.value = id;
  };
  const words = trouble.value || (!open && refusal.value);
  return (
    <div class="room">
      <TopBar title={[now?.name, settings.title ?? 'Snake Workshop'].filter(Boolean).join(' · ')}>
        {now && (
          <>
            <span class="muted">
              {students.filter(({ isAway }) => !isAway).length} of {students.length} here
            </span>
            <button
              class={students.length === 0 ? 'primary' : undefined}
              onClick={() => (isInviting.value = true)}
            >
              Invite students
            </button>
            <button onClick={() => void act('teacher/joining', { isOpen: !now.isOpen })}>
              {now.isOpen ? 'Close joining' : 'Open joining'}
            </button>
            <HideNames />
          </>
        )}
        <LookButtons />
      </TopBar>
      {words && (
        <p class="messages" role="alert">
          {words}
        </p>
      )}
      {now && (
        <main>
          <div class="above">
            <Queue {...{ students, onOpen }} queue={now.queue} />
            <Failures {...{ students, onOpen }} />
          </div>
          <Tiles {...{ students, onOpen }} queue={now.queue} />
          <Removed {...now} />
        </main>
      )}
      {now && isInviting.value && (
        <InviteDialog room={now} onClose={() => (isInviting.value = false)} />
      )}
      {open && <StudentDialog key={open.id} student={open} onClose={() => (openId.value = '')} />}
    </div>
  );
}
