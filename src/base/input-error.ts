/** Something that a person typed or supplied is wrong. The message is all that they need see. */
export class InputError extends Error {}

/** Keeps a stranger's text short enough to quote in a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}
