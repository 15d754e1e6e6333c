// Gives the grader a class on a disk, a folder for the grades, and a child process for each core.
import fs from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { InputError } from '../../base/input-error.ts';
import { currentEdition } from '../../node/current-edition.ts';
import { disk } from '../../node/disk.ts';
import { gradeClass } from '../grade-class.ts';
import type { Host } from '../host.ts';
import type { Job } from '../plan.ts';
import { checkSheetSize } from '../sheets/sheet.ts';
import { entriesOfClass } from './disk-entries.ts';
import { keepEarlierRun } from './earlier-run.ts';
import { graders } from './grader.ts';
import { materialsOnDisk } from './materials.ts';
import { outFolderAt, type OutFolder } from './out-folder.ts';
import { checkOutFolder, realPath } from './out-place.ts';

export interface Places {
  /** A folder or a zip. */
  class: string;
  out: string;
  /** A gradebook or a class list. */
  list?: string;
}

export interface Progress extends Required<Pick<Host, 'onStart' | 'onRow'>> {
  onNote(note: string): void;
}

function listAt(file: string): Job['list'] {
  const name = path.basename(file);
  const found = fs.statSync(file, { throwIfNoEntry: false });
  if (!found?.isFile()) throw new InputError(`There is no file ${file}.`);
  checkSheetSize(name, found.size);
  return { name, bytes: fs.readFileSync(file) };
}

export async function gradeOnDisk(
  places: Places,
  words: string[],
  progress: Progress,
): Promise<{ result: Awaited<ReturnType<typeof gradeClass>>; folder: OutFolder }> {
  const [place, out, listFile] = [places.class, places.out, places.list].map((it) =>
    it ? realPath(it) : '',
  );
  checkOutFolder(out, place);
  const job: Job = {
    title: path.basename(place),
    entries: await entriesOfClass(place, [out, listFile]),
    list: listFile ? listAt(listFile) : undefined,
    words,
  };
  const folder = outFolderAt(out);
  const { runners, warnings } = graders(availableParallelism());
  try {
    const result = await gradeClass(job, {
      ...materialsOnDisk,
      edition: currentEdition(disk),
      runners,
      warnings,
      out: folder,
      onStart(start) {
        const earlier = keepEarlierRun(out, start.students, start.rubric);
        progress.onStart(start);
        if (earlier) progress.onNote(earlier);
      },
      onRow: (row, marks) => progress.onRow(row, marks),
    });
    return { result, folder };
  } finally {
    for (const runner of runners) runner.close();
  }
}
