import { expect, test } from 'vitest';
import { steps } from '../../src/course/catalogue.ts';
import { withEdits } from '../../src/sandbox/advice/fixes.ts';
import { compileSource } from '../../src/sandbox/compile/compile.ts';
import { solutionText, stepNamed } from '../support/workshop.ts';

function faultOf(text, step = stepNamed('step2')) {
  try {
    compileSource(step, { text });
    return undefined;
  } catch (error) {
    return error.fault;
  }
}
const file = (body) => `export function onEnter(game, snake, item) {\n  ${body}\n}\n`;

test.each([
  ['if (a) {\n    b(); // why\n  c();', 'if (a) {\n    b(); // why\n  }\n  c();'],
  ['if (a)\n    b();\n  }', 'if (a) {\n    b();\n  }'],
  ['b());', 'b();'],
  ['if (b(a) return;', 'if (b(a)) return;'],
  ['const x = Math.floor(a / 2;', 'const x = Math.floor(a / 2);'],
  ['return { x: 1, y: 2;', 'return { x: 1, y: 2};'],
  ['retrun a;', 'return a;'],
  ['If (a) b();', 'if (a) b();'],
  ['if (a.x =< 2) b();', 'if (a.x <= 2) b();'],
  ['if (a and b and c) d();', 'if (a && b && c) d();'],
  ['if (a &gt; 2) b();', 'if (a > 2) b();'],
  ['b(‘apple’, a – 1);', "b('apple', a – 1);"],
  ['b(); # eat it', 'b(); // eat it'],
  ["b('apple, 3);", "b('apple', 3);"],
  ["return 'Good luck!;", "return 'Good luck!';"],
  ["return Good luck!';", "return 'Good luck!';"],
  ["if (a === 'up && b === 'down') c();", "if (a === 'up' && b === 'down') c();"],
  [`b("apple');`, 'b("apple");'],
  ["b('You can't pass');", `b("You can't pass");`],
  ['/ return a;', 'return a;'],
  ['if (a) b();\n  elif (c) d();', 'if (a) b();\n  else if (c) d();'],
  ['b(١٢);', 'b(12);'],
  ['/ eat the apple', '// eat the apple'],
])('the advice on %j carries its edit', (wrong, right) => {
  expect(withEdits(file(wrong), faultOf(file(wrong)).fixes[0].edits)).toBe(file(right));
});

test.each(['const x = a + ;', 'if (a > 1 && < 5) b();', 'return { a.x, a.y };'])(
  'the advice on %j has no edit, as only the student knows what to write',
  (wrong) => {
    expect(faultOf(file(wrong))).toMatchObject({ kind: 'load', fixes: undefined });
  },
);

test('a } that is missing from a line of its own in any solution is put back where it was', () => {
  const code = (text) => text.replaceAll(/\/\*[^]*?\*\/|\/\/.*|\s/g, '');
  const missed = steps.flatMap((step) => {
    const right = solutionText(step.id);
    return [...right.matchAll(/^ *\}\n/gm)].flatMap(({ 0: line, index }) => {
      const wrong = right.slice(0, index) + right.slice(index + line.length);
      const { fixes, message } = faultOf(wrong, step);
      const edits = fixes?.[0].edits ?? [];
      return code(withEdits(wrong, edits)) === code(right) ? [] : `${step.id} ${index}: ${message}`;
    });
  });
  expect(missed).toEqual([]);
});
