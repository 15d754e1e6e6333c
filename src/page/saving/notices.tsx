// What the student must know about their files, above the panes.
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Dialog } from '../../ui/dialog.tsx';
import { once } from '../../ui/once.ts';
import { CLASHES_FOLDER, clashesIn, settle, type Clash } from '../../workspace/clashes.ts';
import { readExercise } from '../../workspace/files.ts';
import { differences } from '../../workspace/solution-diff.ts';
import { Diff } from '../common/dialogs.tsx';
import { sayOutcomeOf, statusLine } from '../common/status-line.ts';
import { course, store } from '../common/workshop.ts';
import { lastOpening } from './opening.ts';

function ClashNotice({ clash }: { clash: Clash }): JSX.Element {
  const [isComparing, setComparing] = useState(false);
  const source = readExercise(store, clash.work);
  // In a class, both of the computers show this question.
  const isTypedHere = clash.lost === 'typed' && !course.served;
  const lost = isTypedHere ? 'what I typed before' : 'the other version';
  const keep = (wanted: 'file' | 'lost'): ((event: MouseEvent) => void) =>
    once(() =>
      sayOutcomeOf(() => {
        settle(store, clash, wanted);
        return '"History" still has the version that you did not keep.';
      }),
    );
  const choices = (
    <span class="choices">
      <button onClick={keep('file')}>Keep the file as it is</button>
      <button onClick={keep('lost')}>Use {lost}</button>
    </span>
  );
  return (
    <div class="messages notice" role="alert">
      <p>
        {course.served ? <b>{clash.work.feature.title}</b> : <code>{clash.file}</code>} was changed{' '}
        {course.served
          ? 'on two computers, or in two tabs'
          : 'both here and in another editor or tab'}
        . Both versions are kept.
      </p>
      <button onClick={() => setComparing(true)}>Compare</button>
      {!isComparing && choices}
      {isComparing && (
        <Dialog title="Two versions" onClose={() => setComparing(false)}>
          <p>
            Lines marked - are only in the file as it is, and lines marked + only in{' '}
            {isTypedHere ? 'what you typed before' : lost}.
          </p>
          <Diff lines={differences('text' in source ? source.text : '', clash.text)} />
          {choices}
        </Dialog>
      )}
    </div>
  );
}

/** The questions that are open, drawn again as they come and go and as their files change. */
function useClashes(): Clash[] {
  const [clashes, setClashes] = useState(() => clashesIn(store));
  useLayoutEffect(() => {
    const questions = (): string[] =>
      store.list(CLASHES_FOLDER).map((it) => `${CLASHES_FOLDER}/${it}`);
    setClashes(clashesIn(store));
    return store.watch(
      () => (questions().length > 0 ? [...questions(), ...store.ownFiles()] : []),
      () => setClashes(clashesIn(store)),
    );
  }, []);
  return clashes;
}

export function Notices(): JSX.Element {
  const trouble = store.trouble.value;
  const clashes = useClashes();
  const words = statusLine.value;
  const opening = lastOpening.value;
  return (
    <>
      {(trouble || clashes.length > 0) && (
        <div class="lasting-notices">
          {trouble && (
            <p class="messages trouble" role="alert">
              {trouble}
            </p>
          )}
          {clashes.map((clash) => (
            <ClashNotice key={clash.work.id} clash={clash} />
          ))}
        </div>
      )}
      <div class="report" role="status">
        {words && <p>{words}</p>}
        {opening?.words === words && <button onClick={once(opening.undo)}>Undo</button>}
        {words && <button onClick={() => (statusLine.value = '')}>OK</button>}
      </div>
    </>
  );
}
