// The teacher's checker: a student's, with the hidden tests too. It is never copied into a workshop.
import '../../../browser/checker-worker.ts';
import { addFiles, type Factory } from '../../../browser/run-file.ts';

const hidden = import.meta.glob<Factory>('../../../../tests/hidden/*/*.test.ts', {
  query: '?afresh',
  import: 'default',
  eager: true,
});

addFiles(
  Object.fromEntries(Object.entries(hidden).map(([file, it]) => [file.replace('../../', ''), it])),
);
