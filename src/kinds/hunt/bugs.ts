// A hunt's bugs are its step's wrong answers. A handout and a page lack those, and carry the bugs sealed.
import { answersFile, fileWith, type Answers } from '../../course/answers.ts';
import { withoutMarkers } from '../../course/starter.ts';
import type { Step } from '../../course/work.ts';
import { projectText, textIn, type Store } from '../../workspace/store.ts';
import { hunts } from './hunts.ts';

/** The step's file with a mistake in it. */
export interface Bug {
  /** Finishes the sentence "It …". */
  mistake: string;
  text: string;
}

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
export function sealedBugs(store: Store, edit: (code: string) => string): [string, string][] {
  return hunts.map(({ step }) => {
    const bugs = bugsOf(store, step).map((it) => ({ ...it, text: edit(it.text) }));
    return [bugsFile(step), `${FORMAT}${shifted(JSON.stringify(bugs), SHIFT)}\n`];
  });
}

function bugsFromAnswers(store: Store, step: Step): Bug[] {
  const { wrong = [] }: Partial<Answers> = store.load?.(answersFile(step)) ?? {};
  return wrong
    .filter(({ isHunted }) => isHunted !== false)
    .map((answer) => {
      const file = fileWith(step, projectText(store, step.files.solution), answer);
      return { mistake: answer.mistake, text: `${withoutMarkers(file).trimEnd()}\n` };
    });
}

export function bugsOf(store: Store, step: Step): Bug[] {
  const text = textIn(store, bugsFile(step));
  return text?.startsWith(FORMAT)
    ? (JSON.parse(shifted(text.slice(FORMAT.length), COUNT - SHIFT)) as Bug[])
    : bugsFromAnswers(store, step);
}

export function bugHint(store: Store, step: Step, number: number): string {
  return `Bug ${number} ${bugOf(store, step, number).mistake}.`;
}

/** `number` counts from 1. A student may still have a repair of a bug that the instructor has removed. */
export function bugOf(store: Store, step: Step, number: number): Bug {
  return bugsOf(store, step)[number - 1] ?? { mistake: 'is no longer in the hunt', text: '' };
}
