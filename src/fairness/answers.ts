import { existsSync } from 'node:fs';
import { load } from '../../bin/load-typescript.js';
import { InputError } from '../base/input-error.ts';
import type { Step } from '../course/catalogue.ts';
import { regionsOf } from '../course/starter.ts';
import { inProject } from '../node/project.ts';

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
  /** `says` must appear in the message of the first failure. */
  wrong: (Answer & { mistake: string; says: string })[];
  right: (Answer & { style: string })[];
  /** Why each mutant that the tests do not kill is still a right answer. */
  survivors: Record<string, string>;
  /** The same for those that behave exactly as the solution does, and so are not counted. */
  equivalent: Record<string, string>;
}

export function answersFile(step: Step): string {
  return `tests/fairness/answers/${step.track.name}/${step.slug}.ts`;
}

export function answersOf(step: Step): Answers {
  const file = inProject(answersFile(step));
  return {
    wrong: [],
    right: [],
    survivors: {},
    equivalent: {},
    ...(existsSync(file) ? load(file) : {}),
  };
}

/** The file of a student who wrote this answer. */
export function fileWith(step: Step, solution: string, answer: Answer): string {
  const regions = regionsOf(solution).filter((region) => region.hasTask);
  if (answer.fills.length !== regions.length) {
    throw new InputError(`${answersFile(step)}: each answer needs ${regions.length} fills.`);
  }
  const filled = regions.reduceRight((text, { start, end }, index) => {
    const fill = answer.fills[index];
    return fill === null ? text : `${text.slice(0, start)}${fill}\n${text.slice(end)}`;
  }, solution);
  const imports = answer.imports
    ? `import { ${answer.imports.join(', ')} } from '#${step.track.name}'; `
    : '';
  return `${imports}${filled}\n${answer.after ?? ''}`;
}
