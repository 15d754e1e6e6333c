// An invention has two files: the student's feature, and the student's tests of it.
import { whyNotInvention } from '../../course/flag-names.ts';
import { blankFeature, inventionOf, INVENTIONS_FOLDER } from '../../course/inventions.ts';
import type { Work } from '../../course/work.ts';
import type { Kind } from '../../workspace/kind.ts';
import { projectText, type Store } from '../../workspace/store.ts';
import { withoutPassedPlay } from './in-play.ts';

export const MOST_INVENTIONS = 20;

export function testsOf(invention: Work): Work {
  const id = `${invention.id}.test`;
  const files = { exercise: `${INVENTIONS_FOLDER}/${id}.ts`, lesson: invention.files.lesson };
  return { ...invention, id, urlName: id, holds: 'tests', partOf: invention, files };
}

export const kind: Kind = {
  folders: [INVENTIONS_FOLDER],
  offered: [],

  ofFile(file) {
    const [, folder, flag, isTests] = /^(.+)\/([^/.]+)(\.test)?\.ts$/.exec(file) ?? [];
    if (folder !== INVENTIONS_FOLDER || whyNotInvention(flag)) return undefined;
    return isTests ? testsOf(inventionOf(flag)) : inventionOf(flag);
  },

  /** The release before this one removed an invention by leaving both of its files empty. */
  present(store, withFiles) {
    const isEmpty = ({ files }: Work): boolean => store.sizeOf(files.exercise) === 0;
    return withFiles
      .filter((it) => !it.partOf && !(isEmpty(it) && isEmpty(testsOf(it))))
      .flatMap((invention) => [invention, testsOf(invention)]);
  },

  whyNotFile(file) {
    const name = /\/([^/.][^/]*)\.ts$/.exec(file)?.[1];
    const why = name && !name.endsWith('.test') && whyNotInvention(name);
    return why ? `${file} cannot be a feature. ${why} Rename the file.` : undefined;
  },

  starter,

  /** A friend's feature comes with no tests. It gets the starter's first, which any feature passes. */
  untilWritten(store, work) {
    if (!work.partOf) return undefined;
    return starter(store, work)
      .split(/\n(?=test\()/, 2)
      .join('\n');
  },

  check: (invention, source, { runner, read }) =>
    runner
      .check(invention, source, { kind: 'invention', given: read(testsOf(invention)) })
      .then(withoutPassedPlay),

  // A student's own tests prove only what the student chose to test.
  marking: {
    byHand: { id: 'own', label: 'features', title: 'Your own features', most: MOST_INVENTIONS },
  },

  reads: ['features/*/inventing/starter*.ts'],
};

function starter(store: Store, { track, flag, partOf }: Work): string {
  const template = `features/${track.name}/inventing/starter${partOf ? '.test' : ''}.ts`;
  return projectText(store, template).replaceAll(/my-flag|My flag/g, (it) =>
    it === 'my-flag' ? flag : blankFeature(flag).title,
  );
}
