// What a teacher can do about one student: look up their code, rename them, or take them out.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { once } from '../../ui/once.ts';
import type { Seen } from '../../workspace/class-protocol.ts';
import { LONGEST_NAME } from '../../workspace/handin.ts';
import { act } from './link.ts';

const selectOnArrival = (field: HTMLInputElement | null): void => {
  field?.focus();
  field?.select();
};

export function Manage({
  student: { id: student, name },
  onRemoved,
}: {
  student: Seen;
  onRemoved(this: void): void;
}): JSX.Element {
  const doing = useSignal<'nothing' | 'code' | 'rename' | 'remove'>('nothing');
  const code = useSignal('');
  const stop = (): void => void (doing.value = 'nothing');

  async function showCode(isNew: boolean): Promise<void> {
    const answer = await act('teacher/code', { student, isNew });
    if (answer) [code.value, doing.value] = [answer.personalCode, 'code'];
  }

  function rename(event: SubmitEvent): void {
    event.preventDefault();
    const typed = new FormData(event.currentTarget as HTMLFormElement).get('name') as string;
    void act('teacher/rename', { student, name: typed }).then((done) => done && stop());
  }

  const remove = (): void =>
    void act('teacher/remove', { student, isRemoved: true }).then((done) => done && onRemoved());

  if (doing.value === 'code')
    return (
      <span class="choices" key="code">
        <b class="personal-code">{code.value}</b>
        <button
          title="For a code that someone else has seen. The student must sign in again."
          onClick={once(() => void showCode(true))}
        >
          Replace it
        </button>
        <button onClick={once(stop)}>Hide the code</button>
      </span>
    );
  if (doing.value === 'rename')
    return (
      <form class="choices" onSubmit={rename}>
        <input
          ref={selectOnArrival}
          name="name"
          aria-label="New name"
          maxLength={LONGEST_NAME}
          defaultValue={name}
          autocomplete="off"
        />
        <button class="primary">Use this name</button>
        <button type="button" onClick={once(stop)}>
          Cancel
        </button>
      </form>
    );
  if (doing.value === 'remove')
    return (
      <span class="choices" key="remove" role="alert">
        Their work is kept, but not marked. You can bring them back.
        <button onClick={once(remove)}>Yes, remove</button>
        <button onClick={once(stop)}>Cancel</button>
      </span>
    );
  return (
    <span class="choices">
      <button onClick={once(() => void showCode(false))}>Personal code</button>
      <button onClick={once(() => (doing.value = 'rename'))}>Rename</button>
      <button onClick={once(() => (doing.value = 'remove'))}>Remove</button>
    </span>
  );
}
