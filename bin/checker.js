// The process in which students' files run. src/node/runner.ts starts it and talks to it.
import path from 'node:path';
import { load } from './load-typescript.js';

load(path.join(import.meta.dirname, '../src/node/checker-process.ts'));
