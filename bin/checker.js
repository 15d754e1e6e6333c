// The process in which students' files run. src/judge/judge.ts starts it and talks to it.
import path from 'node:path';
import { load } from './load-typescript.js';

load(path.join(import.meta.dirname, '../src/judge/checker.ts'));
