// The grader with no disk but the project's own, on a course whose marks tell whose work they are for.
import { afterAll } from 'vitest';
import { parse } from 'csv-parse/sync';
import { minifiedSolution } from '../../src/authoring/minify.ts';
import { gradeClass } from '../../src/grading/grade-class.ts';
import { treeOf } from '../../src/grading/intake/entry.ts';
import { currentEdition } from '../../src/node/current-edition.ts';
import { disk } from '../../src/node/disk.ts';
import { createRunner } from '../../src/node/runner.ts';
import { solutionText, stepNamed } from '../support/workshop.ts';
import { zip } from './class.ts';

const POINTS = { step1: 1, step2: 2, step3: 4, step7: 8 };
const runner = createRunner();
afterAll(() => runner.close());
export const edition = currentEdition(disk);

const made = new Map();
function cache(about, make) {
  if (about[0] === 'submission') return make();
  const key = JSON.stringify(about);
  if (!made.has(key)) made.set(key, make());
  return made.get(key);
}

/** By their names, the files that earn this many of the course's 15 points. */
export const filesWorth = (mark) =>
  Object.fromEntries(
    Object.entries(POINTS)
      .filter(([, points]) => mark & points)
      .map(([id]) => [`${stepNamed(id).slug}.ts`, solutionText(id)]),
  );

/** A hand-in that earns `mark`. With a name, it has a handin.json. */
export function handin(mark, name = '', more = {}) {
  const manifest = { version: 1, name, madeAt: '2030-01-31T09:00:00.000Z', ...more };
  return zip(
    { ...filesWorth(mark), ...(name && { 'handin.json': JSON.stringify(manifest) }) },
    { level: 0 },
  );
}

export const csv = (...lines) => `${lines.join('\r\n')}\r\n`;

/** `files` are by their paths in the class. `out` is the folder of grades, and can be passed again. */
export async function grade(
  files,
  { list, words = [], out = new Map(), points = {} }: { list?; words?; out?; points? } = {},
) {
  const settings = JSON.stringify({ steps: Object.keys(POINTS), points: { ...POINTS, ...points } });
  const zipped = Object.entries(files).map(([path, content]) => {
    const bytes = new Uint8Array(Buffer.from(content as string));
    return { path, size: bytes.length, isLink: false, read: async () => bytes };
  });
  const result = await gradeClass(
    {
      title: 'class',
      entries: treeOf(zipped),
      words,
      list: list && { name: 'list.csv', bytes: Buffer.from(list) },
    },
    {
      store: {
        ...disk,
        read: (file) => (file === 'workshop.json' ? Buffer.from(settings) : disk.read(file)),
      },
      edition,
      minifiedSolution,
      runners: [runner],
      cache,
      out: {
        read: (name) => (out.has(name) ? Buffer.from(out.get(name)) : undefined),
        write: (name, content) => void out.set(name, content),
      },
    },
  );
  const table = (name) =>
    parse(out.get(name), { bom: true, relax_column_count: true, delimiter: [',', ';'] });
  return {
    ...result,
    out,
    table,
    /** By row of grades.csv. */
    totals: Object.fromEntries(result.rows.map(({ student, total }) => [student.name, total])),
    /** By name in the class list, of those who have a mark. */
    marks: () =>
      Object.fromEntries(
        table('marks-to-copy.csv')
          .slice(1)
          .filter(([, mark]) => mark)
          .map(([name, mark]) => [name, +mark]),
      ),
    /** By hand-in, the likeliest row. */
    asked: Object.fromEntries(
      result.matching?.questions.map(({ student, row }) => [student.label, row.likeliest]) ?? [],
    ),
    /** All that the report says. */
    said: out
      .get('report.html')
      .replace(/<style>[^]*<\/style>/, '')
      .replaceAll(/(<[^>]*>|\s)+/g, ' ')
      .replaceAll('&quot;', '"'),
  };
}
