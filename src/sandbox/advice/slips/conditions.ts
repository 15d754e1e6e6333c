import { bare } from '../../compile/outline.ts';
import { brief, isComparison, isCondition, isOperation, on, signOf, type Rule } from './slip.ts';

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
    if (file.source[at.to] === '!' && isAsked)
      return { at, says: '=! stores a value. "Is not" is written !==.' };
    const says = `One = stores a value, and === compares. Write ${brief(node.left, file)} === ${brief(node.right, file)}.`;
    return {
      at,
      says,
      isDoubtful: !isAsked,
      throws: file.bindingOf(node.left)?.kind === 'const' ? 'TypeError' : undefined,
    };
  }),

  on(
    'ArrowFunctionExpression',
    (node, file) =>
      isCondition(node, file) && {
        at: node,
        says: '=> makes a function. "At least" is written >=, and "at most" <=.',
      },
  ),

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
      const says = `Each side of ${node.operator} is a whole comparison. Write ${subject} ${compared.operator} ${brief(right, file)} here.`;
      return { at: right, says };
    }
    const sign = node.operator === '&&' ? /^===?$/ : /^!==?$/;
    const isTwin =
      right.type === 'BinaryExpression' &&
      [left, right].every((it) => isOperation(it, sign)) &&
      file.textOf(right.left) === file.textOf(compared.left) &&
      [compared.right, right.right].every(isPlainValue) &&
      file.textOf(right.right) !== file.textOf(compared.right);
    const [never, other] =
      node.operator === '&&' ? ['never', '|| for "or"'] : ['always', '&& for "neither"'];
    return (
      isTwin && {
        at: signOf(node, file),
        says: `${subject} cannot be both at once, so this is ${never} true. Write ${other}.`,
      }
    );
  }),

  on('BinaryExpression', (node, file) => {
    const [left, right] = [bare(node.left), bare(node.right)];
    const { operator } = node;
    if (/^[&|]$/.test(operator) && [left, right].some(isComparison)) {
      return {
        at: signOf(node, file),
        says: `One ${operator} works on the bits of numbers. To join conditions, write ${operator}${operator}.`,
      };
    }
    if (operator === '^' && file.textOf(right) === '2')
      return { at: signOf(node, file), says: '^ is not a power. Write ** 2.', isDoubtful: true };
    if (operator === 'in' && left.type !== 'StringLiteral') {
      const says = `in asks for a field's name, and does not search a list. Write ${brief(right, file)}.includes(…), or loop over it.`;
      return { at: signOf(node, file), says, isDoubtful: right.type !== 'ArrayExpression' };
    }
    if (!isComparison(node)) return undefined;
    if (
      node.left.type === 'BinaryExpression' &&
      isComparison(left) &&
      /[<>]/.test(node.left.operator) === /[<>]/.test(operator)
    ) {
      const says = `Comparisons cannot be chained. Write ${brief(left, file)} && ${brief(node.left.right, file)} ${operator} ${brief(right, file)}.`;
      return { at: node, says, isDoubtful: !/[<>]/.test(operator) };
    }
    if (isOperation(node.left, /^!$/) && isPlainValue(right)) {
      return {
        at: node,
        says: '! applies only to the value straight after it. Write !== for "is not", or put the comparison in brackets: !(…).',
      };
    }
    if (right.type === 'LogicalExpression' && right.operator === '||' && isPlainValue(right.left)) {
      return {
        at: right,
        says: `Each side of || is a whole comparison. Write ${brief(left, file)} ${operator} in front of each value.`,
      };
    }
    const made = [left, right].find(({ type }) => /^(Object|Array)Expression$/.test(type));
    if (made) {
      const instead =
        made.type === 'ArrayExpression'
          ? 'Compare its .length, or its entries.'
          : 'Compare their fields one by one.';
      return {
        at: node,
        says: `${operator} asks whether two things are the very same one, and ${brief(made, file)} is new. ${instead}`,
      };
    }
    const isSelf =
      file.textOf(left) === file.textOf(right) && !/\(|\+\+|--/.test(file.textOf(left));
    return (
      isSelf && {
        at: node,
        says: `This compares ${brief(left, file)} with itself. One side should be something else.`,
      }
    );
  }),

  on('CallExpression', (node, file, { track }) => {
    const [first] = node.arguments;
    const name = file.textOf(node.callee);
    const wanted = file.bindingOf(node.callee)?.kind === 'import' && track.advice?.parameters[name];
    const last = node.arguments.at(-1);
    if (!wanted || last?.type !== 'BinaryExpression' || !first) return undefined;
    const isInside =
      isComparison(last) || (wanted === 'game' && file.textOf(last.left).startsWith('game'));
    const call = `${name}(${file.source.slice(first.start ?? 0, (last.left.type === 'BinaryExpression' ? last.left.left : last.left).end ?? 0)})`;
    return (
      isInside && {
        at: last,
        says: `The ) of this call comes too late. Close it first, and then go on: ${call} …`,
      }
    );
  }),

  on('CallExpression', (node) => {
    const at = node.arguments.find(({ type }) => String(type) === 'TSTypeCastExpression');
    return (
      at && {
        at,
        says: 'Types are written where a function is made, not where it is called. Pass only the values.',
      }
    );
  }),

  on('SequenceExpression', (node, file) => {
    if (String(node.expressions[0].type) === 'TSTypeCastExpression')
      return { at: node, says: `Named fields go between curly brackets: { ${brief(node, file)} }` };
    const { user } = file.userOf(node);
    if (isCondition(node, file))
      return {
        at: node,
        says: 'A comma keeps only the last of these. Join conditions with && or ||.',
      };
    const isValue =
      /^(ReturnStatement|VariableDeclarator|AssignmentExpression|CallExpression|MemberExpression)$/.test(
        user.type,
      );
    const isIdle = node.expressions.every(
      (it) => !/^(Assignment|Update)/.test(it.type) && !file.textOf(it).startsWith('console.'),
    );
    return (
      isValue &&
      isIdle && {
        at: node,
        says: 'TypeScript has no tuples like this: a comma keeps only the last value. Name each one, as in { x: 1, y: 2 }.',
      }
    );
  }),
];
