import { rmSync } from 'node:fs';
import { fileWith } from '../src/course/answers.ts';
import { steps } from '../src/course/catalogue.ts';
import type { Step } from '../src/course/work.ts';
import { answersOf } from '../src/node/answers.ts';
import { readText } from '../src/node/project.ts';
import { packZip } from '../src/workspace/zip.ts';
import { memoryOf, timeCommand, type Figure, type Workshop } from './measure.ts';

/** One file in three is a wrong answer. No two files are the same, so none can be skipped. */
function fileOf(step: Step, student: number): string {
  const { wrong, right } = answersOf(step);
  const answers = (student + step.number) % 3 === 0 ? wrong : right;
  const text = fileWith(step, readText(step.files.solution), answers[student % answers.length]);
  return `${text}\nconst student = ${student};\n`;
}

export function handinOf(student: number): Promise<Uint8Array> {
  return packZip(
    steps
      .filter((step) => !step.feature.given)
      .map((step) => [step.files.exercise, fileOf(step, student)] as const),
  );
}

async function handIn(workshop: Workshop, folder: string, student: number): Promise<void> {
  workshop.write(`${folder}/student ${student}.zip`, await handinOf(student));
}

/** The large class is a zip as Canvas gives it, which is more work than a folder. */
export async function gradeClass(
  workshop: Workshop,
  size: number,
  isZip = false,
): Promise<{ ms: number; mb: number }> {
  const folder = isZip ? `./class-of-${size}.zip` : `class-of-${size}`;
  const zipped = new Map<string, Uint8Array>();
  for (let student = 0; student < size; student++) {
    if (isZip) zipped.set(`student_${student}_${size + student}_work.zip`, await handinOf(student));
    else await handIn(workshop, folder, student);
  }
  if (isZip) workshop.write(folder, await packZip(zipped));
  rmSync(workshop.pathOf('.cache'), { recursive: true, force: true });
  let mb = 0;
  let sampling: NodeJS.Timeout | undefined;
  const ms = await timeCommand(
    `npm run grade -- ${folder} grades-of-${size}`,
    workshop.root,
    0,
    (pid) => {
      sampling = setInterval(() => (mb = Math.max(mb, memoryOf(pid))), 500);
    },
  ).finally(() => clearInterval(sampling));
  return { ms, mb };
}

export async function benchGrading(
  workshop: Workshop,
  cold: Figure['against'],
  isLarge: boolean,
): Promise<Figure[]> {
  const small = await gradeClass(workshop, 30);
  const again = async (): Promise<number> => {
    await handIn(workshop, 'class-of-30', 30);
    return timeCommand('npm run grade -- class-of-30 grades-of-30', workshop.root);
  };
  const figures = [
    { name: 'Grading 30 students', value: small.ms, unit: 'ms', against: cold, most: 12 },
    {
      name: 'The same, after one new hand-in',
      value: await again(),
      unit: 'ms',
      against: cold,
      most: 4,
    },
  ];
  if (!isLarge) return figures;
  const large = await gradeClass(workshop, 300, true);
  const thirty = (value: number): Figure['against'] => ({ name: '30 students', value });
  return [
    ...figures,
    {
      name: 'Grading 300 students, from one zip',
      value: large.ms,
      unit: 'ms',
      against: thirty(small.ms),
      most: 11,
    },
    {
      name: 'Peak memory, 300 students',
      value: large.mb,
      unit: 'MB',
      against: thirty(small.mb),
      most: 1.5,
    },
  ];
}
