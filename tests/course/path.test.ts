// Nobody meets a piece of syntax for the first time in a step: they have written it before.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { catalogueWith, steps } from '../../src/course/catalogue.ts';
import { choose } from '../../src/course/choice.ts';
import { nextOnPath, pathThrough, placeOnPath } from '../../src/course/path.ts';
import { parseSettings } from '../../src/course/settings.ts';
import { regionsOf } from '../../src/course/starter.ts';
import { aroundBlank, filledWith } from '../../src/kinds/warm-up/text.ts';
import { warmUps } from '../../src/kinds/warm-up/warm-ups.ts';
import { readText } from '../../src/node/project.ts';
import { Outline } from '../../src/sandbox/compile/outline.ts';
import { parseFile } from '../../src/sandbox/compile/parse.ts';

const catalogue = catalogueWith(warmUps());
const settingsOf = (file) => parseSettings(JSON.stringify(file));
const pathOf = (file = {}) => pathThrough(catalogue, settingsOf(file));
const FIRST_SIXTEEN = steps.filter(({ id }) => /^step([1-9]|1[0-6])$/.test(id));

/** Operators that are learned together. Any other is a piece of syntax by itself. */
const FAMILIES = { arithmetic: '+ - * /', 'less or more': '< <= > >=', 'add to': '+= -=' };
/** These only hold other syntax, or are names. */
const PLAIN = /^(Identifier|(Block|Expression)Statement|VariableDeclarator|ObjectProperty|Paren)/;
const isLoop = ({ type }) => /^(For|While)/.test(type);

function syntaxOf(node, file) {
  const { type, operator } = node;
  const found = [];
  if (operator) {
    const family = Object.keys(FAMILIES).find((it) => FAMILIES[it].split(' ').includes(operator));
    found.push(type === 'UnaryExpression' ? `unary ${operator}` : (family ?? operator));
  } else if (type === 'VariableDeclaration') found.push(node.kind);
  else if (type === 'MemberExpression') found.push(node.computed ? 'list[place]' : 'dot');
  else if (node.name === 'undefined') found.push('undefined');
  else if (!PLAIN.test(type)) found.push(type);

  const isWithin = (isOuter) => Boolean(file.around(node, isOuter));
  if (type === 'CallExpression' && node.callee.type === 'MemberExpression') found.push('method');
  if (type === 'CallExpression' && node.arguments.length > 1) found.push('several arguments');
  if (type === 'IfStatement' && node.consequent.type !== 'BlockStatement') found.push('short if');
  if (type === 'ObjectExpression' && isWithin((it) => it.type === type)) found.push('inner object');
  if (isLoop(node) && isWithin(isLoop)) found.push('inner loop');
  if (type === 'ReturnStatement' && isWithin(isLoop)) found.push('return from a loop');
  return found;
}

/** The syntax that lies wholly within the parts of a file that the student writes. */
function syntaxIn(text, regions) {
  const file = new Outline(parseFile(text).program, text);
  return file.nodes
    .filter((node) => regions.some(({ start, end }) => start <= node.start && node.end <= end))
    .flatMap((node) => syntaxOf(node, file));
}

/** To predict, to move lines, or to keep what a blank began with is not to write. */
function writtenIn({ files, warmUp }) {
  if (!warmUp) return syntaxIn(readText(files.solution), regionsOf(readText(files.solution)));
  if (!warmUp.write) return [];
  const [answer] = warmUp.write.right;
  const start = aroundBlank(warmUp).above.length;
  const isOnlyFreed = warmUp.write.begins === `// ${answer}`;
  return isOnlyFreed
    ? []
    : syntaxIn(filledWith(warmUp, answer), [{ start, end: start + answer.length }]);
}

const written = new Map([...warmUps(), ...steps].map((it) => [it.id, writtenIn(it)]));

function unpractisedOn(path) {
  const known = new Set();
  return path.flatMap(({ id }) => {
    const isJudged = FIRST_SIXTEEN.some((step) => step.id === id);
    const fresh = [...new Set(written.get(id))].filter((it) => !known.has(it));
    for (const it of fresh) known.add(it);
    return isJudged && fresh.length > 0 ? `${id}: ${fresh.join(', ')}` : [];
  });
}

describe('each piece of syntax in steps 1 to 16 has been written before', () => {
  test('in the usual course', () => {
    expect(unpractisedOn(pathOf())).toEqual([]);
  });

  test('in a course that begins with any of those steps', () => {
    expect(FIRST_SIXTEEN.flatMap(({ id }) => unpractisedOn(pathOf({ steps: [id] })))).toEqual([]);
  });

  test('in any order', () => {
    const ids = FIRST_SIXTEEN.map(({ id }) => id);
    fc.assert(
      fc.property(fc.shuffledSubarray(ids, { minLength: 1 }), (chosen) => {
        const path = pathOf({ lessons: [{ title: 'All', steps: chosen }] });
        expect(path.map(({ id }) => id).filter((id) => ids.includes(id))).toEqual(chosen);
        expect(unpractisedOn(path)).toEqual([]);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test('but not with the warm-ups off', () => {
    expect(unpractisedOn(pathOf({ warmUps: false }))[0]).toMatch(/^step1: .*===.*IfStatement/);
  });
});

describe('the path', () => {
  const path = pathOf();
  const named = (name) => path.find(({ urlName }) => urlName === name);
  const ids = (...names) => names.map((name) => named(name).id);

  test('has each warm-up once, lettered by its step', () => {
    const names = path.map(({ urlName }) => urlName);
    expect(names.slice(0, 5)).toEqual(['0a', '0b', '0', '1a', '1b']);
    expect(path.filter(({ leadsTo }) => leadsTo)).toHaveLength(warmUps().length);
    expect(new Set(names).size).toBe(names.length);
  });

  test('gives a warm-up another label in another course, and the same file', () => {
    const moved = pathOf({ steps: [7] }).find(({ id }) => id === named('1a').id);
    expect([moved.urlName, moved.files]).toEqual(['7a', named('1a').files]);
  });

  test('opens ?step=1b, unless the course has no warm-ups', () => {
    const open = (file) =>
      choose('step=1B', { catalogue, settings: settingsOf(file), solved: [], home: 'step=0' });
    expect(open({}).work).toMatchObject({ id: named('1b').id, heading: 'Warm-up 1b' });
    expect(open({ warmUps: false }).messages[0]).toContain('There is no step "1b"');
  });

  test('leads on through step 0, and past the warm-ups of a solved step', () => {
    expect(nextOnPath(path, ids('0a', '0b', '0'), named('0b'))).toBe(named('0'));
    expect(nextOnPath(path, ids('0'), named('0'))).toBe(named('1a'));
    expect(nextOnPath(path, ids('0', '1', '2'), named('1'))).toBe(named('3a'));
  });

  test('brings a student back to where they had got to', () => {
    expect(placeOnPath(path, ids('0'))).toBe(named('0a'));
    expect(placeOnPath(path, ids('0a', '0'))).toBe(named('0b'));
    expect(placeOnPath(path, ids('0', '1', '2a'))).toBe(named('2b'));
  });
});
