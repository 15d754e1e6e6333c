import { bare, type Outline } from '../../compile/outline.ts';
import { nameOf, namesIn, type Node } from '../../compile/tree.ts';
import { brief, isOperation, methodOf, on, signOf, within, type Rule } from './slip.ts';

/** The first `list[index]` that is read in a loop. */
function readOf(
  length: Node,
  index: string | undefined,
  body: Node,
  file: Outline,
): Node | undefined {
  const list = /^(.+)\.length$/.exec(file.textOf(length))?.[1];
  return list
    ? within(body, file).find(
        (it) => it.type === 'MemberExpression' && file.textOf(it) === `${list}[${index}]`,
      )
    : undefined;
}

export const LISTS: Rule[] = [
  on(['ForStatement', 'WhileStatement'], ({ test, body }, file) => {
    if (test?.type !== 'BinaryExpression' || test.operator !== '<=') return undefined;
    const about = readOf(test.right, nameOf(test.left), body, file);
    const says = `<= goes one place past the end of the list. Write ${brief(test.left, file)} < ${brief(test.right, file)}.`;
    return about && { at: signOf(test, file), about, says };
  }),

  on('ForStatement', ({ init, test, update, body }, file) => {
    const [counter] = init?.type === 'VariableDeclaration' ? init.declarations : [];
    const name = nameOf(counter?.id);
    const first = counter?.init;
    if (!name || !first) return undefined;
    const about = readOf(first, name, body, file);
    if (about)
      return {
        at: first,
        about,
        says: `This starts one place past the end of the list. Write ${brief(first, file)} - 1.`,
      };
    if (update?.type === 'BinaryExpression')
      return {
        at: update,
        says: `This does not change ${name}. To count on, write ${name}++ or ${name} += 1.`,
      };
    if (!update || test?.type !== 'BinaryExpression' || nameOf(test.left) !== name)
      return undefined;
    const counted = update.type === 'UpdateExpression' ? nameOf(update.argument) : undefined;
    if (
      counted &&
      counted !== name &&
      !within(body, file).some((it) => nameOf(it) === name && file.isTarget(it))
    ) {
      return {
        at: update,
        says: `This loop counts with ${name}, but changes ${counted}. Write ${name} here.`,
      };
    }
    const [isUp, isDown] = [/^\+\+$/, /^--$/].map(
      (sign) => counted === name && isOperation(update, sign),
    );
    const isAway = (isUp && test.operator[0] === '>') || (isDown && test.operator[0] === '<');
    const says = `${brief(update, file)} counts ${isUp ? 'up' : 'down'}, but the condition is for counting ${isUp ? 'down' : 'up'}. Turn one of them round.`;
    if (isAway) return { at: test, says };
    return (
      isOperation(test, /^===?$/) && {
        at: test,
        says: 'A loop goes on while its condition is true. Write < or <= here, not an "until".',
      }
    );
  }),

  on('MemberExpression', (node, file) => {
    if (!node.computed) return undefined;
    const [list, place] = [brief(node.object, file), file.textOf(node.property)];
    const isMethod = /\.(push|unshift|includes|indexOf|slice|splice|filter)$|^Math\.[a-z]+$/.test(
      list,
    );
    if (isMethod)
      return {
        at: node,
        says: `A function is called with round brackets, not square ones: ${list}(${place})`,
      };
    const last = `The last one is ${list}[${list}.length - 1].`;
    if (/^-\d+$/.test(place))
      return {
        at: node,
        about: node,
        says: `A list does not count backwards from -1, as Python's does. ${last}`,
      };
    const isPast = place === `${file.textOf(node.object)}.length` && !file.isTarget(node);
    return (
      isPast && {
        at: node,
        about: node,
        says: `Counting starts at 0, so this is one place past the end of the list. ${last}`,
      }
    );
  }),

  on('ForInStatement', (node, file) => {
    const [name] = namesIn(node.left);
    const users =
      file.find(name, node.body)?.uses.map((use) => ({ use, user: file.userOf(use).user })) ?? [];
    const isPlace = users.some(
      ({ use, user }) => user.type === 'MemberExpression' && user.property === use,
    );
    const hasFields = users.some(
      ({ use, user }) => user.type === 'MemberExpression' && user.object === use,
    );
    const at = signOf({ ...node, operator: 'in' }, file);
    const says = `for … in gives the places of a list as text: '0', '1', … For its entries, write for (const ${name} of ${brief(node.right, file)}).`;
    return { at, says, isDoubtful: isPlace || !hasFields };
  }),

  on('CallExpression', (node, file) => {
    const method = methodOf(node) ?? '';
    const { user } = file.userOf(node);
    const list = 'object' in node.callee ? brief(node.callee.object, file) : '';
    const isKept = user.type === 'AssignmentExpression' && file.textOf(user.left) === list;
    const gives = {
      push: 'its new length',
      unshift: 'its new length',
      pop: 'the entry that it took',
      shift: 'the entry that it took',
      splice: 'what it took out',
    }[method];
    if (
      typeof gives !== 'string' ||
      !(isKept || (method === 'push' && /^(ReturnStatement|VariableDeclarator)$/.test(user.type)))
    )
      return undefined;
    const says = `${method} changes the list itself, and gives back ${gives}. Write ${list}.${method}(…) on a line of its own.`;
    return { at: user, says, isDoubtful: !isKept || method === 'splice' };
  }),

  on(['BinaryExpression', 'AssignmentExpression'], (node, file) => {
    const isJoined =
      /^\+=?$/.test(node.operator) &&
      [node.left, node.right].some((it) => /^(Array|Object)Expression$/.test(bare(it).type));
    return (
      isJoined && {
        at: signOf(node, file),
        says: `${node.operator} turns a list into text. To add an entry, write ${brief(node.left, file)}.push(…).`,
      }
    );
  }),
];
