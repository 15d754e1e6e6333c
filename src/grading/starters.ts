import { withoutSpaces } from '../workspace/files.ts';

const TODO = /\btodo\(\);/g;
const COMMENT_LINE = /^[ \t]*\/\/.*\n/gm;
/** A top-level function as Prettier lays it out. The group is all that comes before its body. */
const FUNCTION = /^((?:export )?function \w+\([\s\S]*?\{\n)[\s\S]*?^\}/gm;

/**
 * The files that can be made from a starter by deleting alone: the starter, the starter without
 * its `todo()` calls, and that with each function emptied, and with all of them. The solution with
 * one function emptied is not among them, as its other functions are real work.
 */
export function filesWithNoWork(starter: string): string[] {
  const hollow = starter.replace(COMMENT_LINE, '').replace(TODO, '');
  const eachEmptied = [...hollow.matchAll(FUNCTION)].map(([whole, head]) =>
    hollow.replace(whole, () => `${head}}`),
  );
  const files = [starter, hollow, ...eachEmptied, hollow.replace(FUNCTION, '$1}')];
  return [...new Map(files.map((text) => [withoutSpaces(text), text])).values()];
}
