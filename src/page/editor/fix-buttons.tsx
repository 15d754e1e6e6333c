import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Cause } from '../../checker/try-fixes.ts';
import { withEdits } from '../../sandbox/advice/fixes.ts';
import type { CheckedFile } from '../../workspace/queue.ts';
import { editor } from './editor.ts';

interface Props {
  checked: CheckedFile;
  cause: Cause | undefined;
}

/** Offers to mend a slip of spelling or punctuation. Until the student types again, it offers to undo that. */
export function FixButtons({ checked: { source }, cause }: Props): JSX.Element {
  const [last, setLast] = useState<{ fixed: string; line: number }>();
  const text = 'text' in source ? source.text : '';

  function fix({ edits, line }: Cause): void {
    if (editor.edit(text, edits)) setLast({ fixed: withEdits(text, edits), line });
  }

  return (
    <>
      {cause?.isSpelling && <button onClick={() => fix(cause)}>Fix line {cause.line}</button>}
      {last?.fixed === text && (
        <button class="link" onClick={() => editor.undo(text)}>
          Undo the fix
        </button>
      )}
    </>
  );
}
