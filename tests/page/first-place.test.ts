import { expect, test } from 'vitest';
import { firstPlace } from '../../src/page/editor/first-place.ts';

const fileOf = (body, names = 'todo') =>
  `// Step\nimport {\n  ${names},\n} from '#snake';\n\n/**\n * Docs\n */\nfunction f() {\n  const given = 1;\n${body}\n}\n`;
const STARTER = fileOf('  todo();');

test.each([
  ['after todo()', fileOf('  let mine;\n  todo();|'), STARTER],
  ['on the first line of the student’s', fileOf('  // mine\n  let a;|\n  let b;', 'step'), STARTER],
  ['in the function of a file that is as it came', fileOf('').replace('1;', '1;|'), fileOf('')],
  ['at the start of a file with no code', '|// nothing', STARTER],
])('the cursor starts %s', (_, marked, starter) => {
  expect(firstPlace(marked.replace('|', ''), starter)).toBe(marked.indexOf('|'));
});
