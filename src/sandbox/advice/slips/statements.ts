import type { Statement } from '@babel/types';
import { bare, type Outline } from '../../compile/outline.ts';
import { endOf, lineOf, nameOf, startOf, type Node } from '../../compile/tree.ts';
import type { Edit } from '../../types.ts';
import { after, before, change, guess, put, spelling } from '../fixes.ts';
import {
  brief,
  builtInMethodOf,
  isOperation,
  LOOPS,
  on,
  signOf,
  within,
  type Rule,
} from './slip.ts';

const GIVES_A_NEW_ONE =
  /^(slice|filter|concat|to(Sorted|Reversed|Spliced|UpperCase|LowerCase|String|Fixed)|trim|includes|indexOf|join)$/;

const statementsOf = (body: Statement): Statement[] =>
  body.type === 'BlockStatement' ? body.body : [body];
const columnOf = (node: Node): number => node.loc?.start.column ?? 0;

function alwaysLeaves(statement: Statement | null | undefined): boolean {
  if (statement?.type === 'IfStatement')
    return [statement.consequent, statement.alternate].every(alwaysLeaves);
  if (statement?.type === 'BlockStatement') return statement.body.some(alwaysLeaves);
  return statement?.type === 'ReturnStatement' || statement?.type === 'BreakStatement';
}

/** The statements that follow this one in its block. */
function restOf(statement: Node, file: Outline): Node[] {
  const parent = file.parentOf(statement);
  const list: Node[] = parent?.type === 'BlockStatement' ? parent.body : [];
  return list
    .slice(list.indexOf(statement) + 1)
    .filter(({ type }) => !/^(Empty|Function|TS)/.test(type));
}

/** Takes out a statement, with its line if it has that to itself. */
function deleting(node: Node, { source }: Outline): Edit {
  const from = source.lastIndexOf('\n', startOf(node));
  const isAlone = !source.slice(from, startOf(node)).trim() && source[endOf(node)] === '\n';
  return put(isAlone ? { from, to: endOf(node) } : node, '');
}

export const STATEMENTS: Rule[] = [
  on(['IfStatement', ...LOOPS], (node, file) => {
    const body = node.type === 'IfStatement' ? (node.alternate ?? node.consequent) : node.body;
    const word = node.type === 'IfStatement' ? (node.alternate ? 'else' : 'if') : 'loop';
    const rest = restOf(node, file);
    const [next] = rest;
    if (!next) return undefined;
    if (/^\{\s*\}$/.test(file.textOf(body)) && word !== 'else') {
      const words = `The lines that belong to the ${word} go between its { and }.`;
      return {
        at: body,
        says: `The braces of this ${word} are empty, so it does nothing.`,
        otherwise: words,
        fixes: [[next], rest.slice(1, 2), rest].map((moved) => {
          const block = put(body, `{ ${moved.map((it) => file.textOf(it)).join('\n')} }`);
          return moved[0] && change(words, block, ...moved.map((it) => put(it, '')));
        }),
        isDoubtful: word === 'loop',
      };
    }
    const isUnder =
      columnOf(next) > columnOf(node) && lineOf(next) <= (body.loc?.end.line ?? 0) + 1;
    if (body.type === 'EmptyStatement') {
      return {
        at: body,
        says: `This semicolon ends the ${word}, so the code after it is not part of the ${word}.`,
        fixes: [spelling('Delete it.', put(body, ''))],
        isDoubtful: word === 'loop' && !isUnder && next.type !== 'BlockStatement',
      };
    }
    const isBeside = lineOf(next) === lineOf(body) && lineOf(body) === lineOf(node);
    const isBelow = lineOf(body) > lineOf(node) && columnOf(next) === columnOf(body) && isUnder;
    return (
      !/^(Block|If)/.test(body.type) &&
      next.type !== 'IfStatement' &&
      (isBeside || isBelow) && {
        at: node,
        says: `Without { }, this ${word} holds only one statement, so ${brief(next, file)} is not part of it.`,
        fixes: [change('Put its lines between { and }.', before(body, '{ '), after(next, ' }'))],
        isDoubtful: isBeside,
      }
    );
  }),

  on('ReturnStatement', (node, file) => {
    const [next] = restOf(node, file);
    if (!next || file.textOf(next).startsWith('todo(')) return undefined;
    if (file.textOf(node) === 'return') {
      const joined = put({ from: endOf(node), to: startOf(next) }, ' ');
      const fixes = [spelling('Begin its value on the same line.', joined)];
      return { at: node, says: 'A return alone on its line returns nothing.', fixes };
    }
    const swapped = [put(node, `${file.textOf(next)};`), put(next, file.textOf(node))];
    return {
      at: next,
      says: `This never runs, because the return on line ${lineOf(node)} leaves the function first.`,
      fixes:
        next.type === 'ReturnStatement'
          ? []
          : [
              change('Move it above that.', ...swapped),
              restOf(node, file).some((it) => it.type === 'ReturnStatement') &&
                change('Only the return at the end is needed.', deleting(node, file)),
            ],
    };
  }),

  on('ExpressionStatement', (node, file, { track }) => {
    const inner = bare(node.expression);
    const text = brief(inner, file);
    const returning = change('To give it back, write return in front.', before(node, 'return '));
    if (inner.type === 'BinaryExpression') {
      const [left, right] = [inner.left, inner.right].map((it) => brief(it, file));
      const sign = signOf(inner, file);
      const storing = (operator: string) =>
        spelling(`To store a value, write ${left} ${operator} ${right}.`, put(sign, operator));
      if (isOperation(inner, /^===?$/))
        return {
          at: sign,
          says: `${inner.operator} only compares, and one = stores.`,
          fixes: [storing('='), guess(returning)],
        };
      if (isOperation(inner, /^[-+*/]$/) && /^(Identifier|Member)/.test(inner.left.type)) {
        const says = `This works out ${text}, and throws it away.`;
        return { at: inner, says, fixes: [storing(`${inner.operator}=`), guess(returning)] };
      }
    }
    if (inner.type === 'CallExpression') {
      const { callee } = inner;
      const isAnswer =
        file.bindingOf(callee)?.kind === 'import'
          ? track.advice?.questions.includes(nameOf(callee) ?? '')
          : text.startsWith('Math.') || GIVES_A_NEW_ONE.test(builtInMethodOf(inner, file));
      const changed =
        'object' in callee && !text.startsWith('Math.') ? callee.object : inner.arguments[0];
      const store = changed && `${file.textOf(changed)} = `;
      return (
        isAnswer && {
          at: inner,
          says: `${text} changes nothing: it gives an answer, which is thrown away here.`,
          otherwise: 'An answer is kept with =, or given back with return.',
          fixes: [
            returning,
            store && guess(change(`To keep it, write ${store}in front.`, before(node, store))),
          ],
        }
      );
    }
    if (inner.type === 'MemberExpression' && /\.(pop|shift|reverse|sort)$/.test(text)) {
      const fixes = [spelling(`Add its brackets: ${text}()`, after(inner, '()'))];
      return { at: inner, says: 'A function runs only when it is called.', fixes };
    }
    const isIdle =
      /^(Identifier|MemberExpression|BinaryExpression|\w+Literal)$/.test(inner.type) &&
      !/[([]|\+\+|--/.test(text);
    const isNamedElsewhere =
      file.isUndeclared(inner) || /^(function|import)$/.test(file.bindingOf(inner)?.kind ?? '');
    return (
      isIdle &&
      !isNamedElsewhere && { at: inner, says: `${text} alone does nothing.`, fixes: [returning] }
    );
  }),

  on('Directive', (node, file) => {
    const text = brief(node.value, file);
    const fixes = [change('To give it back, write return in front.', before(node, 'return '))];
    return !text.includes('use strict') && { at: node, says: `${text} alone does nothing.`, fixes };
  }),

  on('ExpressionStatement', (node, file) => {
    const block = file.parentOf(node);
    if (!file.textOf(node).startsWith('todo(') || block?.type !== 'BlockStatement')
      return undefined;
    const isFirst = block.body[0] === node;
    return (
      block.body.length > 1 && {
        at: node,
        says: isFirst
          ? 'todo() stops the function, so the code under it never runs.'
          : 'todo() only marks code that is not written yet, and it stops the function.',
        fixes: [spelling('Delete this line.', deleting(node, file))],
        // A starter may give some lines above its todo().
        isDoubtful: !isFirst,
      }
    );
  }),

  on('AssignmentExpression', (node, file) => {
    const { left, right, operator } = node;
    if (operator !== '=') return undefined;
    const at = { from: signOf(node, file).from, to: startOf(right) + 1 };
    const sign = /^=([+-])$/.exec(file.source.slice(at.from, at.to))?.[1];
    if (sign) {
      const words = `To ${sign === '+' ? 'add' : 'take away'}, write ${sign}=.`;
      return {
        at,
        says: `=${sign} stores a new value in place of the old one.`,
        fixes: [spelling(words, put(at, `${sign}=`))],
        isDoubtful: sign === '-' && file.source[at.to] !== ' ',
      };
    }
    const isUndone =
      right.type === 'UpdateExpression' &&
      !right.prefix &&
      file.textOf(right.argument) === file.textOf(left);
    return (
      isUndone && {
        at: node,
        says: 'This stores the old value back.',
        fixes: [change(`Write ${brief(right, file)} alone.`, put(node, file.textOf(right)))],
      }
    );
  }),

  on([...LOOPS], (node, file) => {
    const inside = within(node.body, file);
    if (
      !statementsOf(node.body).some(alwaysLeaves) ||
      inside.some(({ type }) => type === 'ContinueStatement')
    )
      return undefined;
    const at = inside.findLast(({ type }) => /^(Return|Break)Statement$/.test(type)) as Node;
    const moved = [put(at, ';'), after(node, `\n${file.textOf(at)}`)];
    return {
      at,
      says: 'This loop always ends in its first round.',
      fixes: [change('This line belongs after the loop.', ...moved)],
      // A loop may be meant to take only the first entry.
      isDoubtful:
        node.type === 'ForOfStatement' && !inside.some(({ type }) => type === 'IfStatement'),
    };
  }),

  on('SwitchStatement', ({ cases }) => {
    const open = cases
      .slice(0, -1)
      .filter(
        ({ consequent }) =>
          consequent.length > 0 &&
          !consequent.some((it) => alwaysLeaves(it) || /^(Continue|Throw)/.test(it.type)),
      );
    return (
      open[0] && {
        at: open[0].test ?? open[0],
        says: 'This case runs on into the next one.',
        fixes: [change('End each case with break.', ...open.map((it) => after(it, '; break;')))],
        isDoubtful: true,
      }
    );
  }),
];
