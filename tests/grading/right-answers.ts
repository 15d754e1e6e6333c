// Honest right answers, which must never be listed as copies. All are model-labelled.
import { fileWith } from '../../src/course/answers.ts';
import { answersOf } from '../../src/node/answers.ts';
import { disk } from '../../src/node/disk.ts';
import { readText } from '../../src/node/project.ts';
import { starterOf } from '../../src/workspace/files.ts';
import { solutionText } from '../support/workshop.ts';

const written = [
  ...`${readText('tests/grading/fixtures/answers-from-lessons.txt')}===`.matchAll(
    /^=== (\w+)\n([^]*?)(?=^===)/gm,
  ),
];

/** The files that were written from the lessons alone. Steps 1 to 8 have five each. */
export function answersFromLessons(step): string[] {
  const imports = starterOf(disk, step).match(/^import [^;]*;/gm) ?? [];
  return written
    .filter(([, id]) => id === step.id)
    .map(([, , code]) => `${imports.join('\n')}\n\n${code}`);
}

export function fairnessAnswers(step): string[] {
  return answersOf(step).right.map((answer) => fileWith(step, solutionText(step.id), answer));
}
