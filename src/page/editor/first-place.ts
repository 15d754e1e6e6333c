/**
 * Where the cursor starts in a file: after the first `todo();`, ready for Backspace. With none
 * left, it is at the end of the first line that the student wrote, or else of the first line of
 * code inside a function.
 */
export function firstPlace(text: string, starter: string): number {
  const todo = /^ *todo\(\);/m.exec(text);
  if (todo) return todo.index + todo[0].length;
  const given = new Set(starter.split('\n').map((line) => line.trim()));
  const code = [...text.replaceAll(/^import [^;]*;/gm, blanked).matchAll(CODE_LINE)];
  const line =
    code.find(([words]) => !given.has(words.trim())) ?? code.find(([words]) => /^\s/.test(words));
  return line ? line.index + line[0].length : 0;
}

/** A line that is neither empty nor a comment. */
const CODE_LINE = /^[ \t]*(?!\/[/*]|\*)\S.*/gm;

const blanked = (text: string): string => text.replaceAll(/./g, ' ');
