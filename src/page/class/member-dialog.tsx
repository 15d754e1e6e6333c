import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { ClassStore } from '../../browser/class-store.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { once } from '../../ui/once.ts';
import { checks } from '../common/workshop.ts';
import { backToJoining, entry } from '../start/enter-class.tsx';
import { TEACHER_SEES } from '../start/join-form.tsx';
import { endSession, forgetStudent, type Session } from '../start/session.ts';

export function MemberDialog({
  store,
  onClose,
}: {
  store: ClassStore;
  onClose(this: void): void;
}): JSX.Element {
  const stage = useSignal<'staying' | 'sending' | 'unsent'>('staying');
  const { name, personalCode } = store.member.value;

  async function leaveNow(): Promise<void> {
    const session = entry.value as Session;
    document.body.hidden = true;
    store.abandon();
    await endSession(session);
    await forgetStudent(session);
    backToJoining();
  }

  async function leave(): Promise<void> {
    stage.value = 'sending';
    checks.rest();
    if (await store.sendEverything()) await leaveNow();
    else stage.value = 'unsent';
  }

  return (
    <Dialog title="You in this class" isNarrow onClose={onClose}>
      <p>
        You are <bdi translate={false}>{name}</bdi>. Your personal code opens your work on any
        computer, so keep it to yourself:
      </p>
      <p class="code-letters personal-code" translate={false}>
        {personalCode}
      </p>
      <p>{TEACHER_SEES}</p>
      {stage.value === 'unsent' && store.isBehind.value ? (
        <p role="alert">
          <b>Your newest work has not reached your teacher's computer.</b> Stay until it has, or
          download it with "Save or hand in". If you leave now, this computer forgets it.{' '}
          <button ref={(it) => it?.focus()} onClick={once(onClose)}>
            Stay
          </button>{' '}
          <button onClick={once(() => void leaveNow())}>Leave anyway</button>
        </p>
      ) : (
        <p>
          <button
            class="primary"
            aria-disabled={stage.value === 'sending'}
            onClick={once(() => void leave())}
          >
            Leave this computer
          </button>{' '}
          {stage.value === 'sending'
            ? 'Saving first…'
            : 'Your work stays with the class, and none of it here.'}
        </p>
      )}
    </Dialog>
  );
}
