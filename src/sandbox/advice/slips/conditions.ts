import { bare } from '../../compile/outline.ts';
import { endOf, startOf } from '../../compile/tree.ts';
import { after, before, change, guess, put, spelling } from '../fixes.ts';
import {
  brief,
  isComparison,
  isCondition,
  isOperation,
  on,
  signOf,
  startsLine,
  type Rule,
} from './slip.ts';

const isPlainValue = ({ type }: { type: string }): boolean =>
  /^(String|Numeric)Literal$/.test(type);

export const CONDITIONS: Rule[] = [
  on('AssignmentExpression', (node, file) => {
    const { user } = file.userOf(node);
    const isAsked = isCondition(node, file);
    const isMeant =
      /^(While|DoWhile)Statement$/.test(user.type) && bare(node.right).type === 'CallExpression';
    const isAnswer = /^(ReturnStatement|ArrowFunctionExpression|LogicalExpression)$/.test(
      user.type,
    );
    if (node.operator !== '=' || isMeant || !(isAsked || isAnswer)) return undefined;
    const at = signOf(node, file);
    if (file.source[at.to] === '!' && isAsked) {
      const fix = spelling('"Is not" is written !==.', put({ ...at, to: at.to + 1 }, '!=='));
      return { at, says: '=! stores a value.', fixes: [fix] };
    }
    const compared = `${brief(node.left, file)} === ${brief(node.right, file)}`;
    return {
      at,
      says: 'One = stores a value, and === compares.',
      fixes: [spelling(`Write ${compared}.`, put(at, '==='))],
      isDoubtful: !isAsked || Boolean(file.parentOf(node)?.type === 'ParenthesizedExpression'),
      throws: file.bindingOf(node.left)?.kind === 'const' ? 'TypeError' : undefined,
    };
  }),

  on('ArrowFunctionExpression', (node, file) => {
    if (!isCondition(node, file)) return undefined;
    const from = file.source.lastIndexOf('=>', startOf(node.body));
    const words = '"At least" is written >=, and "at most" <=.';
    const fixes = [spelling(words, put({ from, to: from + 2 }, '>='))];
    return { at: node, says: '=> makes a function.', fixes };
  }),

  on('LogicalExpression', (node, file) => {
    const left = bare(node.left);
    const compared = left.type === 'LogicalExpression' ? bare(left.right) : left;
    if (node.operator === '??' || compared.type !== 'BinaryExpression' || !isComparison(compared))
      return undefined;
    const [subject, right] = [brief(compared.left, file), bare(node.right)];
    if (
      isPlainValue(right) &&
      /=/.test(compared.operator) &&
      (isCondition(node, file) || node.operator === '||')
    ) {
      const [start, value] = [`${subject} ${compared.operator} `, brief(right, file)];
      // After &&, the second comparison is of some other value, which only the student can choose.
      const isSameSubject = (node.operator === '||') === (compared.operator[0] === '=');
      return {
        at: right,
        says: `Each side of ${node.operator} needs its own comparison. ${value} alone compares nothing.`,
        fixes: [isSameSubject && guess(change(`Write ${start}${value}.`, before(right, start)))],
      };
    }
    const sign = node.operator === '&&' ? /^===?$/ : /^!==?$/;
    const isTwin =
      right.type === 'BinaryExpression' &&
      [left, right].every((it) => isOperation(it, sign)) &&
      file.textOf(right.left) === file.textOf(compared.left) &&
      [compared.right, right.right].every(isPlainValue) &&
      file.textOf(right.right) !== file.textOf(compared.right);
    const [never, other, meaning] =
      node.operator === '&&' ? ['never', '||', 'or'] : ['always', '&&', 'neither'];
    const at = signOf(node, file);
    return (
      isTwin && {
        at,
        says: `${subject} cannot be both at once, so this is ${never} true.`,
        fixes: [guess(change(`Write ${other} for "${meaning}".`, put(at, other)))],
      }
    );
  }),

  on('BinaryExpression', (node, file) => {
    const [left, right] = [bare(node.left), bare(node.right)];
    const { operator } = node;
    const sign = signOf(node, file);
    if (/^[&|]$/.test(operator) && [left, right].some(isComparison)) {
      const twice = operator.repeat(2);
      return {
        at: sign,
        says: `One ${operator} works on the bits of numbers.`,
        fixes: [spelling(`To join conditions, write ${twice}.`, put(sign, twice))],
      };
    }
    if (operator === '^') {
      const fixes = [spelling('Write **.', put(sign, '**'))];
      return { at: sign, says: '^ is not a power.', fixes, isDoubtful: true };
    }
    if (operator === 'in' && left.type !== 'StringLiteral') {
      const search = `${file.textOf(node.right)}.includes(${file.textOf(node.left)})`;
      return {
        at: sign,
        says: "in asks for a field's name, and does not search a list.",
        fixes: [change(`Write ${brief(right, file)}.includes(…).`, put(node, search))],
        isDoubtful: right.type !== 'ArrayExpression',
      };
    }
    if (!isComparison(node)) return undefined;
    if (
      node.left.type === 'BinaryExpression' &&
      isComparison(left) &&
      /[<>]/.test(node.left.operator) === /[<>]/.test(operator)
    ) {
      const middle = ` && ${file.textOf(node.left.right)}`;
      const both = `${brief(left, file)}${middle} ${operator} ${brief(right, file)}`;
      return {
        at: node,
        says: 'Comparisons cannot be chained.',
        fixes: [change(`Write ${both}.`, after(left, middle))],
        isDoubtful: !/[<>]/.test(operator),
      };
    }
    if (node.left.type === 'UnaryExpression' && node.left.operator === '!' && isPlainValue(right)) {
      const brackets = [before(node.left.argument, '('), after(node, ')')];
      return {
        at: node,
        says: '! applies only to the value straight after it.',
        fixes: [spelling('Put the whole comparison in brackets: !(…).', ...brackets)],
      };
    }
    if (right.type === 'LogicalExpression' && right.operator === '||' && isPlainValue(right.left))
      return { at: right, says: 'Each side of || needs its own comparison.' };
    const made = [left, right].find(({ type }) => /^(Object|Array)Expression$/.test(type));
    if (made) {
      const other = file.textOf(made === left ? node.right : node.left);
      const counted = `${other}.length ${operator} 0`;
      return {
        at: node,
        says: `${operator} asks whether two things are the very same one, and ${brief(made, file)} is new.`,
        otherwise: `It does not compare their ${made.type === 'ArrayExpression' ? 'entries' : 'fields'}.`,
        fixes: [file.textOf(made) === '[]' && change(`Write ${counted}.`, put(node, counted))],
      };
    }
    const isSelf =
      file.textOf(left) === file.textOf(right) && !/\(|\+\+|--/.test(file.textOf(left));
    // Only NaN differs from itself, so that is a way to ask for it.
    const isMeant = operator === '!==' && left.type === 'Identifier';
    return (
      isSelf && !isMeant && { at: node, says: `This compares ${brief(left, file)} with itself.` }
    );
  }),

  on('SequenceExpression', (node, file) => {
    const { expressions } = node;
    const brackets = file.parentOf(node) ?? node;
    if (String(expressions[0].type) === 'TSTypeCastExpression') {
      const fix = spelling(`{ ${brief(node, file)} }`, put(brackets, `{ ${file.textOf(node)} }`));
      return {
        at: node,
        says: 'Named fields go between curly brackets:',
        otherwise: '{ … }',
        fixes: [fix],
      };
    }
    if (isCondition(node, file)) {
      const joined = (sign: string) =>
        expressions
          .slice(1)
          .map((it, at) => put({ from: endOf(expressions[at]), to: startOf(it) }, ` ${sign} `));
      return {
        at: node,
        says: 'A comma keeps only the last of these conditions.',
        otherwise: '&& means "and", and || means "or".',
        fixes: ['&&', '||'].map((sign) =>
          guess(change('Join conditions with && for "and", or || for "or".', ...joined(sign))),
        ),
      };
    }
    const { user } = file.userOf(node);
    const isValue =
      /^(ReturnStatement|VariableDeclarator|AssignmentExpression|CallExpression|MemberExpression)$/.test(
        user.type,
      );
    const isIdle = expressions.every(
      (it) => !/^(Assignment|Update)/.test(it.type) && !file.textOf(it).startsWith('console.'),
    );
    return (
      isValue &&
      isIdle &&
      !startsLine(user, file) && {
        at: node,
        says: 'A comma here keeps only the last value. Values that belong together have names, as in { x: 1, y: 2 }.',
        isDoubtful: expressions.some(({ type }) => type === 'CallExpression'),
      }
    );
  }),
];
