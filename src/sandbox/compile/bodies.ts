// Makes other versions of a file. It needs no parser, so the page itself can use it.
import type { Compiled } from '../types.ts';

type Body = Compiled['functions'][number];

/** The text with each of these functions' bodies replaced. */
export function withBodies<Given extends Body>(
  text: string,
  functions: Given[],
  bodyOf: (it: Given) => string,
): string {
  return functions.reduceRight(
    (rest, it) => `${rest.slice(0, it.start)}${bodyOf(it)}${rest.slice(it.end)}`,
    text,
  );
}

/** The text with these functions put back to `todo()`. */
export function withTodos(text: string, functions: Body[], trackName: string): string {
  return `${withBodies(text, functions, () => '{ notWrittenYet(); }')}\nimport { todo as notWrittenYet } from '#${trackName}';`;
}
