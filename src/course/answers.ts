// The wrong and right answers that a step's author writes. They prove its tests fair, and are its hunt's bugs.
import { InputError } from '../base/input-error.ts';
import { regionsOf } from './starter.ts';
import type { Step } from './work.ts';

/** What a student might write in a starter. */
export interface Answer {
  /** The code for each TODO, in order. `null` keeps the solution's. */
  fills: (string | null)[];
  /** Names to import from the game's module, beyond the starter's. */
  imports?: string[];
  /** Code for the end of the file. */
  after?: string;
}

export interface Answers {
  /** `says` must appear in the message of the first failure. Each is a bug of the step's hunt, unless it says not. */
  wrong: (Answer & { mistake: string; says: string; isHunted?: false })[];
  right: (Answer & { style: string })[];
  /** Why each mutant that the tests do not kill is still a right answer. */
  survivors: Record<string, string>;
  /** The same for those that behave exactly as the solution does, and so are not counted. */
  equivalent: Record<string, string>;
}

export function answersFile(step: Step): string {
  return `tests/fairness/answers/${step.track.name}/${step.slug}.ts`;
}

/** The file of a student who wrote this answer. */
export function fileWith(step: Step, solution: string, answer: Answer): string {
  const regions = regionsOf(solution).filter((region) => region.hasTask);
  if (answer.fills.length !== regions.length) {
    throw new InputError(`${answersFile(step)}: each answer needs ${regions.length} fills.`);
  }
  const filled = regions.reduceRight((text, { start, end }, index) => {
    const fill = answer.fills[index];
    if (fill === null) return text;
    const indent = /^[ \t]*/.exec(text.slice(start))?.[0] ?? '';
    return `${text.slice(0, start)}${indented(fill, indent)}\n${text.slice(end)}`;
  }, solution);
  const imports = answer.imports
    ? `import { ${answer.imports.join(', ')} } from '#${step.track.name}';\n`
    : '';
  return `${filled.replace(/^(?=import |export |\/\*\*)/m, imports)}\n${answer.after ?? ''}`;
}

/** A fill's later lines are indented to suit the file of answers. */
function indented(fill: string, indent: string): string {
  const margin = Math.min(...[...fill.matchAll(/\n( *)\S/g)].map(([, it]) => it.length));
  const lines = fill.split('\n').map((line, at) => (at > 0 ? line.slice(margin) : line));
  return lines.map((line) => indent + line).join('\n');
}
