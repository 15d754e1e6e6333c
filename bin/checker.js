// The process in which students' files run. src/node/runner.ts starts it and talks to it.
import path from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { load } from './load-typescript.js';

// The limit is in force by now. While the flag is set, Node compiles its own modules from scratch.
setFlagsFromString('--max-old-space-size=0');
load(path.join(import.meta.dirname, '../src/node/checker-process.ts'));
