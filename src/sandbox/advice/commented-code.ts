// Finds code that was typed at the end of a comment, as on the line of a TODO.
import type { Edit, Span } from '../types.ts';
import { insertion, put } from './fixes.ts';

/** Code may begin a comment or follow a sentence in it. A keyword may stand anywhere. */
const START = /(?:^\/\/|TODO:?|\.(?= ))\s*(?=[a-z])|\b(?=(?:if|for) ?\(|(?:return|const|let) )/g;
/** These bound the work on a file that is full of comments. */
const [MOST_PLACES, LONGEST_COMMENT] = [12, 300];

export const IN_A_COMMENT = 'This code is inside a comment, so it never runs.';
export const OUT_OF_THE_COMMENT = 'It needs a line of its own, with no // in front.';

/** `offset` is where `text` begins in its file. `isCode` says if the file parses better after an edit. */
export function commentedCode(
  text: string,
  offset: number,
  isCode: (edit: Edit) => boolean,
): (Span & { edit: Edit }) | undefined {
  const places = [...text.matchAll(/^([ \t]+)(\/\/.*[;{})'"])[ \t]*$/gm)].flatMap(
    ({ 1: indent, 2: comment, index }) => {
      const from = offset + index + indent.length;
      const starts = comment.length > LONGEST_COMMENT ? [] : [...comment.matchAll(START)];
      return starts.map((start) => {
        const at = from + start.index + start[0].length;
        const isWholeComment = /^\/\/\s*$/.test(comment.slice(0, at - from));
        const edit = isWholeComment ? put({ from, to: at }, '') : insertion(at, `\n${indent}`);
        return { from: at, to: from + comment.length, edit };
      });
    },
  );
  return places.slice(0, MOST_PLACES).find(({ edit }) => isCode(edit));
}
