// Signs that make the computer read a line otherwise than its writer does.
import { endOf, lineOf, nameOf, startOf } from '../../compile/tree.ts';
import { commentedCode, IN_A_COMMENT, OUT_OF_THE_COMMENT } from '../commented-code.ts';
import { after, before, change, put, spelling, withEdits } from '../fixes.ts';
import { stopOf } from '../broken.ts';
import { isCondition, on, startsLine, type Rule } from './slip.ts';

export const PUNCTUATION: Rule[] = [
  on(['MemberExpression', 'CallExpression'], (node, file) => {
    const { owner, bracket } = startsLine(node, file) ?? {};
    if (!owner || !bracket) return undefined;
    const line = owner.loc?.end.line;
    return {
      at: bracket,
      says: `Line ${line} has no semicolon, so this ${file.source[bracket.from]} is read as a part of that line.`,
      fixes: [spelling(`End line ${line} with a semicolon.`, after(owner, ';'))],
      isDoubtful: !('property' in node && node.property.type === 'SequenceExpression'),
    };
  }),

  on('MemberExpression', (node, file) => {
    const { object, property } = node;
    const at = { from: endOf(object), to: endOf(object) + 1 };
    if (file.source[at.from] !== '.' || lineOf(property) === object.loc?.end.line) return undefined;
    const name = nameOf(property) ?? '';
    const kind = file.find(name, node)?.kind;
    const isCalled = file.source[endOf(node)] === '(';
    const isOwnLine = kind
      ? isCalled === /^(import|function)$/.test(kind)
      : /^(return|if|for|const|let)$/.test(name);
    return {
      at,
      says: `This full stop joins its line to the next, as if ${name} were a field.`,
      fixes: [spelling('Delete it, and end the line with a semicolon.', put(at, ';'))],
      // A chain of calls may be broken after each dot.
      isDoubtful: !isOwnLine,
      throws: 'TypeError',
    };
  }),

  on(['ExpressionStatement', 'ReturnStatement', 'VariableDeclaration'], (node, file) => {
    const [comment, divisor] =
      /^ *\/\/ *([\d.]+);?[ \t]*(?=\n)/.exec(file.source.slice(endOf(node), endOf(node) + 30)) ??
      [];
    if (!comment || file.textOf(node).endsWith(';')) return undefined;
    const at = { from: endOf(node) + comment.indexOf('/'), to: endOf(node) + comment.length };
    const value = file.nodes.findLast(
      (it) => endOf(it) === endOf(node) && /^(Identifier|(Member|Call|Paren)\w+)$/.test(it.type),
    );
    const words = 'To divide and round down, write Math.floor(a / b).';
    return {
      at,
      says: '// begins a comment in TypeScript, and does not divide.',
      fixes: [value && change(words, before(value, 'Math.floor('), put(at, `/ ${divisor});`))],
      isDoubtful: !comment.includes(';'),
    };
  }),

  on('TSNonNullExpression', (node, file) => {
    const call = file.parentOf(node);
    const isAsked = call?.type === 'CallExpression' && isCondition(call, file);
    if (!isAsked && !isCondition(node, file)) return undefined;
    const at = { from: endOf(node) - 1, to: endOf(node) };
    return {
      at,
      says: '! after a name does not mean "not".',
      fixes: [spelling('Put it in front of the name.', before(node, '!'), put(at, ''))],
      isDoubtful: true,
    };
  }),

  on('BinaryExpression', (node, file) => {
    const { left, operator } = node;
    const rounding = /^Math\.(floor|ceil|round)(?=\()/.exec(file.textOf(left))?.[0];
    if (!rounding || left.type !== 'CallExpression' || operator !== '/') return undefined;
    const at = { from: endOf(left) - 1, to: endOf(left) };
    return {
      at,
      says: `This ) comes too early, so ${rounding} rounds before the division.`,
      fixes: [spelling('Move it to the end of the division.', put(at, ''), after(node, ')'))],
      isDoubtful: true,
    };
  }),

  on('ObjectExpression', ({ properties: [only, ...others] }, file) => {
    const inner = only?.type === 'ObjectProperty' && others.length === 0 && only.value;
    if (!inner || inner.type !== 'ObjectExpression' || inner.properties.length < 2)
      return undefined;
    const [kept, last] = inner.properties.slice(-2);
    const name = 'key' in last ? file.textOf(last.key) : '';
    const at = { from: endOf(inner) - 1, to: endOf(inner) };
    return {
      at,
      says: `This } comes too late, so ${name} is inside ${file.textOf(only.key)}.`,
      fixes: [
        spelling(`Move it in front of the comma before ${name}.`, after(kept, ' }'), put(at, '')),
      ],
      isDoubtful: true,
    };
  }),

  on('FunctionDeclaration', ({ body }, file) => {
    const found = commentedCode(
      file.textOf(body),
      startOf(body),
      (edit) => stopOf(withEdits(file.source, [edit])) === Infinity,
    );
    if (!found) return undefined;
    const todos = body.body.filter((it) => file.textOf(it).startsWith('todo('));
    const words = `${OUT_OF_THE_COMMENT}${todos[0] ? ' Delete todo(); too.' : ''}`;
    return {
      at: { from: found.from, to: found.to },
      says: IN_A_COMMENT,
      fixes: [spelling(words, found.edit, ...todos.map((it) => put(it, '')))],
      // Code is often switched off on purpose, but seldom all of it.
      isDoubtful: body.body.length > todos.length,
    };
  }),

  on('TaggedTemplateExpression', (node, file) => {
    if (!file.textOf(node).startsWith('```')) return undefined;
    const fences = [...file.source.matchAll(/^[ \t]*```\w*[ \t]*\n?/gm)].map(({ 0: it, index }) =>
      put({ from: index, to: index + it.length }, ''),
    );
    const fixes = [spelling('Delete their lines.', ...fences)];
    return { at: node, says: 'These backticks were pasted with the code.', fixes };
  }),
];
