import type { Statement } from '@babel/types';
import { bare, type Outline } from '../../compile/outline.ts';
import { endOf, lineOf, nameOf, startOf, type Node } from '../../compile/tree.ts';
import { brief, isOperation, LOOPS, methodOf, on, signOf, within, type Rule } from './slip.ts';

const GIVES_A_NEW_ONE =
  /^(slice|filter|concat|to(Sorted|Reversed|Spliced|UpperCase|LowerCase|String|Fixed)|trim|includes|indexOf|join)$/;
const USES_ITS_ANSWER = /^(filter|some|every|find|findIndex|findLast|findLastIndex|reduce)$/;

const statementsOf = (body: Statement): Statement[] =>
  body.type === 'BlockStatement' ? body.body : [body];
const columnOf = (node: Node): number => node.loc?.start.column ?? 0;

function alwaysLeaves(statement: Statement | null | undefined): boolean {
  if (statement?.type === 'IfStatement')
    return [statement.consequent, statement.alternate].every(alwaysLeaves);
  if (statement?.type === 'BlockStatement') return statement.body.some(alwaysLeaves);
  return statement?.type === 'ReturnStatement' || statement?.type === 'BreakStatement';
}

function nextOf(statement: Node, file: Outline): Node | undefined {
  const parent = file.parentOf(statement);
  const list: Node[] = parent?.type === 'BlockStatement' ? parent.body : [];
  return list
    .slice(list.indexOf(statement) + 1)
    .find(({ type }) => !/^(Empty|Function|TS)/.test(type));
}

export const STATEMENTS: Rule[] = [
  on(['IfStatement', ...LOOPS], (node, file) => {
    const body = node.type === 'IfStatement' ? (node.alternate ?? node.consequent) : node.body;
    const word = node.type === 'IfStatement' ? (node.alternate ? 'else' : 'if') : 'loop';
    const next = nextOf(node, file);
    if (!next) return undefined;
    const isUnder =
      columnOf(next) > columnOf(node) && lineOf(next) <= (body.loc?.end.line ?? 0) + 1;
    if (
      body.type === 'EmptyStatement' &&
      (word !== 'loop' || isUnder || next.type === 'BlockStatement')
    ) {
      return {
        at: body,
        says: `This semicolon ends the ${word}, so the code after it is not part of the ${word}. Delete it.`,
      };
    }
    const isBeside = lineOf(next) === lineOf(body) && lineOf(body) === lineOf(node);
    const isBelow = lineOf(body) > lineOf(node) && columnOf(next) === columnOf(body) && isUnder;
    const says = `Without { }, this ${word} holds only one statement, so ${brief(next, file)} is not part of it. Put its lines between { and }.`;
    return (
      !/^(Block|If)/.test(body.type) &&
      next.type !== 'IfStatement' &&
      (isBeside || isBelow) && { at: node, says, isDoubtful: isBeside }
    );
  }),

  on('ReturnStatement', (node, file) => {
    const next = nextOf(node, file);
    if (!next || file.textOf(next).startsWith('todo(')) return undefined;
    if (file.textOf(node) === 'return')
      return {
        at: node,
        says: 'A return alone on its line returns nothing. Begin its value on the same line.',
      };
    return {
      at: next,
      says: `This never runs, because the return on line ${lineOf(node)} leaves the function first. Move it above that.`,
    };
  }),

  on('ExpressionStatement', (node, file, { track }) => {
    const inner = bare(node.expression);
    const text = brief(inner, file);
    if (inner.type === 'BinaryExpression') {
      const [left, right] = [inner.left, inner.right].map((it) => brief(it, file));
      if (isOperation(inner, /^===?$/))
        return {
          at: signOf(inner, file),
          says: `${inner.operator} only compares. To store a value, write one =: ${left} = ${right}`,
        };
      if (isOperation(inner, /^[-+*/]$/) && /^(Identifier|Member)/.test(inner.left.type)) {
        return {
          at: inner,
          says: `This works out ${text}, and throws it away. To store it, write ${left} ${inner.operator}= ${right}.`,
        };
      }
    }
    if (inner.type === 'CallExpression') {
      const isImported = file.bindingOf(inner.callee)?.kind === 'import';
      const isAnswer = isImported
        ? track.advice?.questions.includes(nameOf(inner.callee) ?? '')
        : GIVES_A_NEW_ONE.test(methodOf(inner) ?? '') || text.startsWith('Math.');
      return (
        isAnswer && {
          at: inner,
          says: `${text} changes nothing: it gives an answer, which is thrown away here. Store it with =, or return it.`,
        }
      );
    }
    if (inner.type === 'MemberExpression' && /\.(pop|shift|reverse|sort)$/.test(text))
      return {
        at: inner,
        says: `A function runs only when it is called. Add its brackets: ${text}()`,
      };
    const isIdle =
      /^(Identifier|MemberExpression|BinaryExpression|\w+Literal)$/.test(inner.type) &&
      !/[([]|\+\+|--/.test(text);
    const isNamedElsewhere =
      file.isUndeclared(inner) || /^(function|import)$/.test(file.bindingOf(inner)?.kind ?? '');
    return (
      isIdle &&
      !isNamedElsewhere && {
        at: inner,
        says: `${text} alone does nothing. Is a return or an = missing?`,
      }
    );
  }),

  on('CallExpression', (node, file) => {
    const [method, [callback]] = [methodOf(node) ?? '', node.arguments];
    const next = nameOf(node.callee) === 'todo' && nextOf(file.userOf(node).user, file);
    if (next)
      return {
        at: node,
        says: 'todo() stops the function, so your code under it never runs. Delete it.',
        throws: 'todo',
      };
    if (!(
      callback &&
      'params' in callback &&
      'body' in callback &&
      callback.body.type === 'BlockStatement'
    ))
      return undefined;
    const returns = within(callback, file)
      .filter((it) => it.type === 'ReturnStatement')
      .filter((it) => file.functionOf(it) === callback);
    const returned = returns.find((it) => it.argument);
    if (method === 'forEach' && returns[0] && returned?.argument?.type !== 'CallExpression') {
      const says =
        'This return leaves only the small function inside forEach. Use a for loop, so that it leaves yours.';
      return { at: returned ?? returns[0], says, isDoubtful: !returned };
    }
    const says = `The function inside ${method} never returns its answer. Between { and } it needs a return.`;
    return USES_ITS_ANSWER.test(method) && !returned && { at: callback, says };
  }),

  on('AssignmentExpression', (node, file) => {
    const { left, right, operator } = node;
    if (operator !== '=') return undefined;
    const at = { from: signOf(node, file).from, to: startOf(right) + 1 };
    const sign = /^=[+-]$/.exec(file.source.slice(at.from, at.to))?.[0];
    if (sign && (sign === '=+' || file.source[at.to] === ' ')) {
      return {
        at,
        says: `${sign} stores a new value in place of the old one. To ${sign === '=+' ? 'add' : 'take away'}, write ${sign[1]}=.`,
      };
    }
    const isUndone =
      right.type === 'UpdateExpression' &&
      !right.prefix &&
      file.textOf(right.argument) === file.textOf(left);
    return (
      isUndone && {
        at: node,
        says: `This stores the old value back. Write ${brief(right, file)} alone.`,
      }
    );
  }),

  on(['ExpressionStatement', 'ReturnStatement', 'VariableDeclaration'], (node, file) => {
    const comment = /^ *\/\/ *[\d.]+;?[ \t]*(?=\n)/.exec(
      file.source.slice(endOf(node), endOf(node) + 30),
    )?.[0];
    if (!comment || file.textOf(node).endsWith(';')) return undefined;
    const at = { from: endOf(node) + comment.indexOf('/'), to: endOf(node) + comment.length };
    return {
      at,
      says: '// begins a comment in TypeScript. To divide and round down, write Math.floor(a / b).',
      isDoubtful: !comment.includes(';'),
    };
  }),

  on([...LOOPS], ({ body }, file) => {
    const inside = within(body, file);
    if (
      !statementsOf(body).some(alwaysLeaves) ||
      inside.some(({ type }) => type === 'ContinueStatement')
    )
      return undefined;
    const at = inside.findLast(({ type }) => /^(Return|Break)Statement$/.test(type)) as Node;
    return {
      at,
      says: 'This loop always ends in its first round. Move this line after the loop, or inside an if.',
    };
  }),

  on(
    'TaggedTemplateExpression',
    (node, file) =>
      file.textOf(node).startsWith('```') && {
        at: node,
        says: 'These backticks were pasted with the code. Delete their lines.',
      },
  ),

  on('SwitchStatement', ({ cases }) => {
    const open = cases
      .slice(0, -1)
      .find(
        ({ consequent }) =>
          consequent.length > 0 &&
          !consequent.some((it) => alwaysLeaves(it) || /^(Continue|Throw)/.test(it.type)),
      );
    return (
      open && {
        at: open.test ?? open,
        says: 'This case runs on into the next one. End it with break.',
        isDoubtful: true,
      }
    );
  }),
];
