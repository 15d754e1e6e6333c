// What a student's page has only in a served class: asking for help, the personal code, and leaving.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { ClassStore } from '../../browser/class-store.ts';
import { countTests, headlineOf } from '../../checker/verdict.ts';
import { gradedSteps, type Settings } from '../../course/settings.ts';
import type { Work } from '../../course/work.ts';
import { once } from '../../ui/once.ts';
import { recall, remember } from '../../ui/remembered.ts';
import { LONGEST_FAILURE, type Member, type Place } from '../../workspace/class-protocol.ts';
import type { CheckedFile } from '../../workspace/queue.ts';
import { statusIn } from '../common/work-link.tsx';
import { checks } from '../common/workshop.ts';
import './class.css';
import { MemberDialog } from './member-dialog.tsx';

function queueWords({ ahead, isClaimed }: NonNullable<Member['help']>): string {
  if (isClaimed) return 'Someone is coming.';
  return ahead === 0 ? 'You are next.' : `You are number ${ahead + 1} in the queue.`;
}

function HelpButton({ store }: { store: ClassStore }): JSX.Element {
  const { help } = store.member.value;
  const hasFailed = useSignal(false);
  const isInTrouble = Boolean(store.trouble.value);
  useEffect(() => {
    if (!isInTrouble) hasFailed.value = false;
  }, [isInTrouble]);
  function ask(): void {
    hasFailed.value = false;
    store.askForHelp(!help).catch(() => (hasFailed.value = true));
  }
  return (
    <span class="help">
      <span role="status">
        {hasFailed.value ? 'Not sent. Put your hand up.' : help && queueWords(help)}
      </span>
      <button onClick={once(ask)}>{help ? 'I do not need help now' : 'Ask for help'}</button>
    </span>
  );
}

function resultIn(work?: Work, checked?: CheckedFile): Omit<Place, 'work' | 'solved'> {
  if (!work || !checked) return { status: 'not-started', passed: 0 };
  const status = statusIn(work, checked);
  return {
    status,
    // A step 0 passes its tests untouched, and the student's first change must still count as getting further.
    passed: countTests([checked.verdict]).passed + Number(status === 'passed'),
    failure:
      status === 'failed' ? headlineOf(checked.verdict)?.slice(0, LONGEST_FAILURE) : undefined,
  };
}

interface Props {
  store: ClassStore;
  work: Work | undefined;
  settings: Settings;
  solved: string[];
}

/** For the top bar. It also tells the teacher's view where the student is. */
export function ClassButtons({ store, work, settings, solved }: Props): JSX.Element {
  const isOpen = useSignal(false);
  const checked = work && checks.shown.value[work.id];
  const count = gradedSteps(settings).filter(({ id }) => solved.includes(id)).length;
  useEffect(() => {
    // A student who is only playing is still at their last work, but is failing nothing.
    const id = work?.id ?? store.member.peek().work;
    if (id) store.report({ work: id, solved: count, ...resultIn(work, checked) });
  }, [work?.id, checked, count]);

  return (
    <>
      <HelpButton store={store} />
      <button class="member" title="Your personal code" onClick={() => (isOpen.value = true)}>
        <bdi translate={false}>{store.member.value.name}</bdi>
      </button>
      <button onClick={() => (isOpen.value = true)}>Leave</button>
      {isOpen.value && <MemberDialog store={store} onClose={() => (isOpen.value = false)} />}
    </>
  );
}

/** Above the panes, for a student who has just joined. It stays until they have answered it. */
export function Welcome({ store }: { store: ClassStore }): JSX.Element | null {
  const welcome = useSignal(recall('welcome'));
  if (!welcome.value) return null;
  const { name, personalCode } = store.member.value;
  const hasNamesake = welcome.value === 'namesake' && name.endsWith(')');
  return (
    <div class="messages notice welcome" role="status">
      <p>
        Your personal code is{' '}
        <b class="code-letters" translate={false}>
          {personalCode}
        </b>
        . Write it down: it opens your work on another day, or on another computer. Click your name
        to see it again.
        {hasNamesake &&
          ' Someone here has your name already. If that was you, choose "Leave", and then "I have been here before".'}
      </p>
      <button onClick={() => remember('welcome', (welcome.value = ''))}>
        I have written it down
      </button>
    </div>
  );
}
