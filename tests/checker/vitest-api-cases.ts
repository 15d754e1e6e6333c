// Test files, without their imports, that between them use all of Vitest's API for tests.

/** Files that both an author and a student may write. */
export const FOR_ALL = {
  'skip and todo': `
    test('runs', () => {});
    it('fails', () => expect(1).toBe(2));
    test.skip('skipped', () => expect(1).toBe(2));
    test.skip('skipped, with no body');
    test.todo('to do');
    test.skip.each([1])('skipped %i', () => {});
    test.skip.fails('skipped, and would fail', () => {});
    describe.skip('skipped', () => test('inside', () => {}));
    describe.todo('to do');
    describe.sequential('in order', () => test.sequential('in order', () => {}));`,
  conditions: `
    for (const is of [0, 1]) {
      test.skipIf(is)('skipIf ' + is, () => {});
      test.runIf(is)('runIf ' + is, () => {});
      test.runIf(is).each([1])('runIf each ' + is, () => {});
      describe.skipIf(is)('group', () => { test('in skipIf ' + is, () => {}); });
      describe.runIf(is)('group', () => { test('in runIf ' + is, () => {}); });
    }`,
  options: `
    test('a timeout last', () => {}, 10_000);
    test('a timeout first', { timeout: 10_000 }, () => expect(1).toBe(2));
    test('skipped', { skip: true }, () => {});
    test('not skipped', { skip: false, only: false, retry: 0 }, () => {});
    test('to do', { todo: true });
    test.each([1, 2])('row %i', { timeout: 0 }, (n) => expect(n).toBe(1));
    describe('skipped', { skip: true }, () => { test('inside', () => {}); });`,
  tables: `
    test.each([[1, 2], [3, 3]])('%i and %d', (a, b) => expect(a).toBe(b));
    test.each([[1, 2], 3])('mixed %#', (row) => expect(row).toEqual([1, 2]));
    test.each([{ at: { x: 1 }, way: 'up' }])('$way to $at.x, $at', ({ way }) => expect(way).toBe('up'));
    test.each([['a', 1.5, 2.5, { x: 1 }, 'b']])('%s %i %f %j %o is row %$, or $0 and $5', () => {});
    test.each([null, true, { x: 1 }])('%s costs $x', () => {});
    test.each([])('no rows', () => {});
    test.for([[1, 2]])('for %i', (row, context) => context.expect(row).toEqual([1, 2]));
    test.each\`
      a    | b
      \${1} | \${1}
      \${1} | \${2}
    \`('$a is $b', ({ a, b }) => expect(a).toBe(b));
    describe.each([[1, 2]])('each', (a, b) => { test('spread', () => expect(a + b).toBe(3)); });
    describe.for([[1, 2]])('for', (row) => { test('whole', () => expect(row).toEqual([1, 2])); });`,
  'the order of hooks': `
    const log = [];
    const logs = (word) => () => { log.push(word); };
    const undone = (word) => () => { log.push(word); return logs('undo ' + word); };
    describe('outer', () => {
      test('first', logs('first'));
      beforeAll(undone('all 1')); beforeAll(undone('all 2'));
      beforeEach(undone('each 1')); beforeEach(undone('each 2'));
      afterEach(logs('after 1')); afterEach(logs('after 2'));
      afterAll(logs('end 1')); afterAll(logs('end 2'));
      describe('inner', () => {
        beforeAll(logs('all 3')); beforeEach(logs('each 3'));
        afterEach(logs('after 3')); afterAll(logs('end 3'));
        test('second', logs('second'));
      });
      describe('all skipped', () => { beforeAll(logs('never')); test.skip('third', () => {}); });
    });
    test('in order', () => expect(log.join(', ')).toBe(
      'all 1, all 2, each 1, each 2, first, after 2, after 1, undo each 2, undo each 1, ' +
      'all 3, each 1, each 2, each 3, second, after 3, after 2, after 1, undo each 2, undo each 1, ' +
      'end 3, end 2, end 1, undo all 2, undo all 1'));`,
  'hooks that fail': `
    const log = [];
    const fail = () => { throw new Error('Oops'); };
    afterEach(() => { log.push('after'); });
    describe('after', () => { afterEach(fail); test('an afterEach fails', () => {}); });
    describe('before', () => { beforeEach(fail); test('a beforeEach fails', () => { log.push('body'); }); });
    describe('undo', () => { beforeEach(() => fail); test('a clean-up fails', () => {}); });
    test('the test fails', fail);
    test('what ran', () => expect(log).toEqual(['after', 'after', 'after']));`,
  'a describe that reads what comes below it': `
    describe('early', (own) => { const seen = LATE; own('sees it', () => expect(seen).toBe(1)); });
    const LATE = 1;
    test('last', () => {});`,
  'the context': `
    beforeEach((context) => { context.count = (context.count ?? 0) + 1; });
    test('holds what a hook stored', ({ count, expect }) => expect(count).toBe(1));
    test('is new for each test', ({ count }) => expect(count).toBe(1));
    test('is no callback', (done) => done());`,
  'newer matchers': `
    test('is one of', () => expect(1).toBeOneOf([1, 2]));
    test('is not', () => expect(3).toBeOneOf([1, 2]));`,
  'a test inside a test': `test('outer', () => { test('inner', () => {}); });`,
};

export const FOR_AUTHORS = {
  async: `
    const later = (value) => new Promise((resolve) => setTimeout(resolve, 1, value));
    let ready;
    beforeEach(async () => { ready = await later(true); return () => later().then(() => (ready = false)); });
    describe('group', async () => {
      const name = await later('declared late');
      test(name, () => expect(ready).toBe(true));
    });
    test('fails late', async () => expect(await later(1)).toBe(2));
    test('resolves', () => expect(later(1)).resolves.toBe(1));
    test('rejects', async () => { await expect(Promise.reject(new Error('No'))).rejects.toThrow('No'); });
    test('fails without await', () => { expect(later(1)).resolves.toBe(2); });
    test('fails twice', () => { expect(later(1)).resolves.toBe(2); throw new Error('Oops'); });
    test('goes on', async () => { await later(); await later(); });
    describe('after', () => { afterEach(() => Promise.reject(new Error('Oops'))); test('a hook rejects', () => {}); });`,
  'spies and matchers': `
    import * as vitest from 'vitest';
    const { vi } = vitest;
    const owner = { one: () => 1 };
    afterEach(() => { vi.restoreAllMocks(); });
    test('spyOn', () => { vi.spyOn(owner, 'one').mockReturnValue(2); expect(owner.one()).toBe(2); });
    test('restored', () => expect(owner.one()).toBe(1));
    test('fn', () => expect(vi.fn()).toHaveBeenCalled());
    test('satisfies', () => expect(2).toSatisfy((n) => n > 1));
    test('asymmetric', () => expect([1, 'a', {}]).toEqual([
      expect.any(Number), expect.toBeOneOf(['a']), expect.not.objectContaining({ x: 1 }),
    ]));`,
};

const withHook = (hook) => `
  describe('group', () => {
    ${hook}(() => { throw new Error('Oops'); });
    test('first', () => {});
    test('second', () => {});
  });
  test('outside', () => {});`;

export const GROUP_HOOKS = {
  'a beforeAll that fails': withHook('beforeAll'),
  'an afterAll that fails': withHook('afterAll'),
};

/** The words that each refusal opens with, and the code that meets it. */
export const REFUSED = [
  ['test.only', `test.only('t', () => {});`],
  ['describe.only', `describe.only('d', () => {});`],
  ['test.only', `describe('d', () => { it.only.each([1])('t', () => {}); });`],
  ['test.fails', `test.fails('t', () => {});`],
  ['test.concurrent', `test.concurrent('t', () => {});`],
  ['describe.shuffle', `describe.shuffle('d', () => {});`],
  ['test.extend', `test.extend({});`],
  ["test's option only", `test('t', { only: true }, () => {});`],
  ["test's option fails", `test.each([1])('t', { fails: true }, () => {});`],
  ["test's option retry", `test('t', { retry: 2 }, () => {});`],
  ["describe's option repeats", `describe('d', { repeats: 2 }, () => {});`],
  ['test() with its options last', `test('t', () => {}, { only: true });`],
  ['A timeout of 50 ms', `test('t', () => {}, 50);`],
  ['A timeout of 50 ms', `beforeEach(() => {}, 50);`],
  ['test() needs a function', `test('t');`],
  ['context.skip', `test('t', (context) => context.skip());`],
];

export const REFUSED_TO_AUTHORS = [
  ['context.task', `test('t', ({ task }) => task);`],
  [
    'onTestFinished',
    `import { onTestFinished } from 'vitest'; test('t', () => onTestFinished(() => {}));`,
  ],
  ['vi.useFakeTimers', `import { vi } from 'vitest'; beforeEach(() => vi.useFakeTimers());`],
  ['vi.mock', `import { vi } from 'vitest'; vi.mock('#snake');`],
  ['expect.soft', `test('t', () => { try { expect.soft(1).toBe(2); } catch {} });`],
  ['expect.assertions', `test('t', () => expect.assertions(1));`],
  ['expect.extend', `expect.extend({});`],
  ['expect(…).toMatchSnapshot', `test('t', () => expect(1).toMatchSnapshot());`],
];
