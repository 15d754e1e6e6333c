// The process in which students' files run. src/node/runner.ts starts it and talks to it.
// It is CommonJS so that the next lines run before Node loads its machinery for ES modules.

// The limit is in force by now. While the flag is set, Node compiles its own modules from scratch.
require('node:v8').setFlagsFromString('--max-old-space-size=0');

const path = require('node:path');
const { load } = require('./load-typescript.js');

load(path.join(__dirname, '../src/node/checker-process.ts'));
