// `npm run class` builds its pages in this process of their own.
import path from 'node:path';
import { load } from './load-typescript.js';

const { buildPages } = /** @type {typeof import('../src/classroom/build-pages.ts')} */ (
  load(path.join(import.meta.dirname, '../src/classroom/build-pages.ts'))
);

buildPages(process.argv[2]).catch((/** @type {Error} */ error) => {
  console.error(error.message);
  process.exitCode = 1;
});
