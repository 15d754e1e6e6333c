// Every file that `npm run grade` gives, and the marks in a form to copy into a site.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import * as names from '../../../grading/file-names.ts';
import { toCopyTable } from '../../../grading/output/to-copy.tsx';
import { downloadEverything, downloadFeedback, downloadFile } from '../downloads.ts';
import { progress, type Finished } from '../running/marked.ts';
import { attempt } from '../telling.ts';

/** Where the browser will not copy, the text is left selected for the teacher's own Ctrl+C. */
async function copyFrom(button: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(button.textContent ?? '');
    return true;
  } catch {
    getSelection()?.selectAllChildren(button);
    return false;
  }
}

function ToCopy({ text }: { text: string }): JSX.Element | null {
  const said = useSignal('');
  if (!text) return null;
  async function copy(button: HTMLElement): Promise<void> {
    said.value = (await copyFrom(button)) ? 'Copied' : 'Press Ctrl+C';
  }
  return (
    <>
      <button class="copies" onClick={(event) => void copy(event.currentTarget)}>
        {text}
      </button>{' '}
      <small role="status">{said.value}</small>
    </>
  );
}

export function HandBack({ result, folder }: Finished): JSX.Element {
  const files = [
    [names.UPLOAD, result.upload],
    [names.FEEDBACK_ZIP, result.feedbackZip],
    [names.TO_COPY, 'has the table below.'],
    [names.SIMILAR, result.copies.length > 0 && 'lists the similar work.'],
    [names.OVERRIDES, 'lists the marks and comments that you gave by hand.'],
  ].filter((it): it is string[] => Boolean(it[1]) && folder.has(String(it[0])));
  return (
    <>
      <h2>Files</h2>
      <ul class="downloads">
        <li>
          <button onClick={() => attempt(downloadFeedback)}>Download feedback</button> gives one
          page for each student, under their name. Send each student their own.
        </li>
        <li>
          <button onClick={() => attempt(downloadEverything)}>Download all files</button> is for
          your records: the feedback, the marks, a report on the class, and the files below.
        </li>
        {files.map(([name, words]) => (
          <li key={name}>
            <button class="link" onClick={() => attempt(() => downloadFile(name))}>
              {name}
            </button>{' '}
            {words}
          </li>
        ))}
      </ul>
      <h2>Marks to copy</h2>
      <p class="quiet">
        For a site where marks are typed in, such as Google Classroom. One click copies a mark or a
        comment.
      </p>
      {progress.value.stage === 'done' ? (
        toCopyTable(result, (text) => <ToCopy key={text} text={text} />)
      ) : (
        <p>They are shown when the class is all marked.</p>
      )}
    </>
  );
}
