import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import '../../grading/output/styles/results.css';
import '../../grading/output/styles/report.css';
import { openTab } from '../tabs.ts';
import { addGiven } from './intake/adding.ts';
import { droppedFiles } from './intake/dropped.ts';
import { catchUp, files, openLastClass } from './keeping/classes.ts';
import './marking.css';
import { followClass } from './running/grading.ts';
import { attempt } from './telling.ts';
import { ClassBar } from './views/class-bar.tsx';
import { ClassViews } from './views/class-views.tsx';
import { DropPlace } from './views/drop-place.tsx';
import { Asked, News, Notices, NoWork, ProgressLine } from './views/notices.tsx';
import { StudentDialog } from './views/student-dialog.tsx';
import { ToSettle } from './views/to-settle.tsx';

let started: Promise<void> | undefined;

async function start(): Promise<void> {
  followClass();
  addEventListener('focus', () => void catchUp());
  await openLastClass();
}

const holdsFiles = ({ dataTransfer }: DragEvent): boolean =>
  Boolean(dataTransfer?.types.includes('Files'));

export function MarkingTab(): JSX.Element {
  const isReady = useSignal(false);
  const isDraggedOver = useSignal(false);
  // A teacher who has come only for the course is not kept waiting by a class.
  useSignalEffect(() => {
    if (openTab.value === 'Marking') void (started ??= start()).then(() => (isReady.value = true));
  });

  function onDragOver(event: DragEvent): void {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    isDraggedOver.value = true;
  }

  function onDrop(event: DragEvent): void {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    isDraggedOver.value = false;
    const dropped = droppedFiles(event.dataTransfer as DataTransfer);
    attempt(async () => addGiven(await dropped));
  }

  if (!isReady.value) return <div class="marking" />;
  const hasFiles = files.value.length > 0;
  return (
    <div
      class={isDraggedOver.value ? 'marking dragged-over' : 'marking'}
      onDragOver={onDragOver}
      onDragLeave={() => (isDraggedOver.value = false)}
      onDrop={onDrop}
    >
      <ClassBar />
      <News />
      <Notices />
      {hasFiles ? (
        <>
          <ProgressLine />
          <NoWork />
          <ToSettle />
          <ClassViews />
          <StudentDialog />
        </>
      ) : (
        <DropPlace />
      )}
      <Asked />
    </div>
  );
}
