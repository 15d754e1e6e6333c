import type { Student } from '../../../grading/intake/student.ts';
import type { Plan } from '../../../grading/plan.ts';

/** By hand-in, what the class list calls whoever sent it. A teacher knows that name better than a file's. */
export function listedNames({ matching }: Plan): Map<Student['name'], string> {
  const known = [...(matching?.people ?? [])].filter(([, people]) => people.length > 0);
  return new Map(
    known.map(([{ name }, people]) => [
      name,
      people.map((it) => matching?.labels.get(it)).join(' + '),
    ]),
  );
}
