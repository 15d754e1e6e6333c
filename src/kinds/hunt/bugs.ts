// A handout and a page have no wrong answers to make a hunt's bugs from, so they carry them sealed.
import type { Step } from '../../course/catalogue.ts';
import { hunts } from '../../course/inventions.ts';
import { textIn, type Bug, type Store } from '../../workspace/store.ts';

const FORMAT = 'sealed bugs, version 1\n';
const [FIRST, COUNT, SHIFT] = [32, 95, 65];

const bugsFile = ({ files }: Step): string => files.lesson.replace('lesson.md', 'bugs.txt');

/** Like minifying, this keeps code from a reader's eye, and not from someone who sets out to get it. */
function shifted(text: string, by: number): string {
  return text.replaceAll(/[ -~]/g, (sign) =>
    String.fromCharCode(FIRST + ((sign.charCodeAt(0) - FIRST + by) % COUNT)),
  );
}

/** The file of each hunt, with its text. `edit` is applied to each bug's code first. */
export function sealedBugs(store: Store, edit = (text: string) => text): [string, string][] {
  return hunts.map((hunt) => {
    const step = hunt.of as Step;
    const bugs = bugsOf(store, step).map((it) => ({ ...it, text: edit(it.text) }));
    return [bugsFile(step), `${FORMAT}${shifted(JSON.stringify(bugs), SHIFT)}\n`];
  });
}

/** Of a step that has a hunt. */
export function bugsOf(store: Store, step: Step): Bug[] {
  const text = textIn(store, bugsFile(step));
  const bugs = text?.startsWith(FORMAT)
    ? (JSON.parse(shifted(text.slice(FORMAT.length), COUNT - SHIFT)) as Bug[])
    : store.makeBugs?.(step);
  return bugs ?? [];
}

/** `number` counts from 1. A repair outlasts a bug that the instructor takes away. */
export function bugOf(store: Store, step: Step, number: number): Bug {
  return bugsOf(store, step)[number - 1] ?? { mistake: 'is no longer in the hunt', text: '' };
}
