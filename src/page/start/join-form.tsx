import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { sleep } from '../../base/sleep.ts';
import { askServer, Refused } from '../../browser/class-server.ts';
import { STATUS } from '../../workspace/class-protocol.ts';
import { LONGEST_NAME } from '../../workspace/handin.ts';
import './joining.css';

export const TEACHER_SEES =
  'Your teacher can see your name, your code and its earlier versions, the step that you are on, and which tests pass. Other students cannot, unless your teacher shows them.';

/** While someone guesses at codes, even a right one waits its turn. */
const JOINING_MS = 60_000;
const AGAIN_MS = 1000;

export function Card({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <main class="joining">
      <h1>{title}</h1>
      {children}
    </main>
  );
}

function Field({
  label,
  name,
  isCode,
  isFirst,
}: {
  label: string;
  name: string;
  isCode?: boolean;
  isFirst?: boolean;
}): JSX.Element {
  return (
    <label>
      {label}
      <input
        name={name}
        class={isCode ? 'code-letters' : undefined}
        ref={isFirst ? focusOnArrival : undefined}
        required
        maxLength={LONGEST_NAME}
        autocomplete="off"
        autocapitalize={isCode ? 'characters' : 'words'}
        spellcheck={false}
      />
    </label>
  );
}

const focusOnArrival = (field: HTMLElement | null): void => field?.focus();

async function tokenFor(form: FormData, onWaiting: (words: string) => void): Promise<string> {
  const [name, classCode, personalCode] = ['name', 'classCode', 'personalCode'].map(
    (it) => form.get(it) as string,
  );
  for (;;) {
    try {
      const { token } = await (personalCode
        ? askServer('resume', { personalCode }, '', JOINING_MS)
        : askServer('join', { name, classCode }, '', JOINING_MS));
      return token;
    } catch (error) {
      if (!(error instanceof Refused && error.status === STATUS.tooFast)) throw error;
      onWaiting('The class is busy. Trying again…');
      await sleep(AGAIN_MS);
    }
  }
}

interface Props {
  title: string;
  /** Why the student is being asked, if they had been in the class. */
  why: string;
  /** `typedName` is set for a student who is new. */
  onToken(this: void, token: string, typedName?: string): void;
}

export function JoinForm({ title, why, onToken }: Props): JSX.Element {
  const isReturning = useSignal(why !== '');
  const isBusy = useSignal(false);
  const words = useSignal(why);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (isBusy.value) return;
    const form = new FormData(event.currentTarget as HTMLFormElement);
    [isBusy.value, words.value] = [true, ''];
    tokenFor(form, (it) => (words.value = it)).then(
      (token) => onToken(token, (form.get('name') as string | null) ?? undefined),
      (error) => {
        isBusy.value = false;
        words.value =
          error instanceof Refused
            ? error.message
            : "Your teacher's computer cannot be reached. Try again, or tell your teacher.";
      },
    );
  }

  function turn(): void {
    [isReturning.value, words.value] = [!isReturning.value, ''];
  }

  return (
    <Card title={title}>
      <form key={String(isReturning.value)} onSubmit={submit}>
        {isReturning.value ? (
          <Field label="Personal code" name="personalCode" isCode isFirst />
        ) : (
          <>
            <Field label="Your name" name="name" isFirst />
            <Field label="Class code" name="classCode" isCode />
          </>
        )}
        <button class="primary" aria-disabled={isBusy.value}>
          {isReturning.value ? 'Go on' : 'Join'}
        </button>
      </form>
      <p role="alert">{words.value}</p>
      <button class="link" onClick={turn}>
        {isReturning.value ? 'I am new to this class' : 'I have been here before'}
      </button>
      <p class="muted">{TEACHER_SEES}</p>
    </Card>
  );
}
