import { bare, type Outline } from '../../compile/outline.ts';
import { nameOf, namesIn, startOf, type Node } from '../../compile/tree.ts';
import { pushing } from '../at-run-time.ts';
import { after, before, change, put, spelling } from '../fixes.ts';
import { brief, builtInMethodOf, isOperation, on, signOf, within, type Rule } from './slip.ts';

/** What these methods give back, though they change the list itself. */
const GIVES = new Map([
  ['push', 'its new length'],
  ['unshift', 'its new length'],
  ['pop', 'the entry that it took'],
  ['shift', 'the entry that it took'],
  ['splice', 'what it took out'],
]);

/** True if `length` is `list.length`, and the loop's body reads `list[index]`. */
function readsTo(length: Node, index: string | undefined, body: Node, file: Outline): boolean {
  const list = /^(.+)\.length$/.exec(file.textOf(length))?.[1];
  const isRead = (it: Node): boolean =>
    it.type === 'MemberExpression' && file.textOf(it) === `${list}[${index}]`;
  return Boolean(list) && within(body, file).some(isRead);
}

export const LISTS: Rule[] = [
  on(['ForStatement', 'WhileStatement'], ({ test, body }, file) => {
    if (test?.type !== 'BinaryExpression' || test.operator !== '<=') return undefined;
    const at = signOf(test, file);
    const words = `Write ${brief(test.left, file)} < ${brief(test.right, file)}.`;
    return (
      readsTo(test.right, nameOf(test.left), body, file) && {
        at,
        says: '<= goes one place past the end of the list.',
        fixes: [change(words, put(at, '<'))],
        isDoubtful: true,
      }
    );
  }),

  on('ForStatement', ({ init, test, update, body }, file) => {
    const [counter] = init?.type === 'VariableDeclaration' ? init.declarations : [];
    const name = nameOf(counter?.id);
    const first = counter?.init;
    if (!name || !first) return undefined;
    // In `i-- > 0`, the condition does the counting.
    if (update && readsTo(first, name, body, file))
      return {
        at: first,
        says: 'This starts one place past the end of the list.',
        fixes: [change(`Write ${brief(first, file)} - 1.`, after(first, ' - 1'))],
      };
    if (update?.type === 'BinaryExpression') {
      const sign = `${update.operator}=`;
      const words = `To count on, write ${name} ${sign} ${brief(update.right, file)}.`;
      const fixes = [spelling(words, put(signOf(update, file), sign))];
      return { at: update, says: `This does not change ${name}.`, fixes };
    }
    if (!update || test?.type !== 'BinaryExpression' || nameOf(test.left) !== name)
      return undefined;
    const counted = update.type === 'UpdateExpression' ? update.argument : undefined;
    if (
      counted?.type === 'Identifier' &&
      counted.name !== name &&
      !within(body, file).some((it) => nameOf(it) === name && file.isTarget(it))
    ) {
      return {
        at: update,
        says: `This loop counts with ${name}, but changes ${counted.name}.`,
        fixes: [spelling(`Write ${name} here.`, put(counted, name))],
      };
    }
    const [isUp, isDown] = [/^\+\+$/, /^--$/].map(
      (sign) => nameOf(counted) === name && isOperation(update, sign),
    );
    const isAway = (isUp && test.operator[0] === '>') || (isDown && test.operator[0] === '<');
    const says = `${brief(update, file)} counts ${isUp ? 'up' : 'down'}, but the condition is for counting ${isUp ? 'down' : 'up'}.`;
    if (isAway) return { at: test, says };
    return (
      isOperation(test, /^===?$/) && {
        at: test,
        says: 'A loop goes on while its condition is true, not until it is true.',
      }
    );
  }),

  on('MemberExpression', (node, file) => {
    if (!node.computed) return undefined;
    const [list, place] = [file.textOf(node.object), file.textOf(node.property)];
    const isMethod = /\.(push|unshift|includes|indexOf|slice|splice|filter)$|^Math\.[a-z]+$/.test(
      list,
    );
    if (isMethod)
      return {
        at: node,
        says: 'A function is called with round brackets, not square ones.',
        fixes: [spelling(`Write ${list}(${place}).`, put(node, `${list}(${place})`))],
      };
    const isBackwards = /^-\d+$/.test(place);
    if (!isBackwards && (place !== `${list}.length` || file.isTarget(node))) return undefined;
    const meant = `${list}.length - ${isBackwards ? place.slice(1) : 1}`;
    return {
      at: node,
      says: isBackwards
        ? "A list does not count backwards from -1, as Python's does."
        : 'Counting starts at 0, so this is one place past the end of the list.',
      fixes: [change(`Write ${list}[${meant}].`, put(node.property, meant))],
    };
  }),

  on('ForStatement', ({ init, body }, file) => {
    const [name] = namesIn(init);
    const inside = within(body, file);
    if (!name || inside.some((it) => nameOf(it) === name)) return undefined;
    const at = inside.findLast(
      (it) => it.type === 'NumericLiteral' && file.source[startOf(it) - 1] === '[',
    );
    return (
      at && {
        at,
        says: `This loop never uses ${name}, so every round looks at the same place.`,
        fixes: [change(`Write [${name}] here.`, put(at, name))],
        isDoubtful: true,
      }
    );
  }),

  on('ArrayExpression', (node, file) => {
    const list = /^\[ *([\w.]+)\.length *- *1 *\]$/.exec(file.textOf(node))?.[1];
    return (
      list && {
        at: node,
        says: 'Square brackets with no name in front make a new list.',
        fixes: [change(`To pick an entry, write ${list}${file.textOf(node)}.`, before(node, list))],
        isDoubtful: true,
      }
    );
  }),

  on('ForInStatement', (node, file) => {
    const [name] = namesIn(node.left);
    const hasFields = file.find(name, node.body)?.uses.some((use) => {
      const { user } = file.userOf(use);
      return (
        user.type === 'MemberExpression' &&
        user.object === use &&
        !((nameOf(user.property) ?? '') in String.prototype)
      );
    });
    const at = signOf({ ...node, operator: 'in' }, file);
    const words = `For its entries, write for (const ${name} of ${brief(node.right, file)}).`;
    return {
      at,
      says: "for … in gives the places of a list as text: '0', '1', …",
      fixes: [spelling(words, put(at, 'of'))],
      isDoubtful: !hasFields,
    };
  }),

  on('CallExpression', (node, file) => {
    const { callee } = node;
    const { user } = file.userOf(node);
    if (!('object' in callee) || !/^(Assignment|Return)/.test(user.type)) return undefined;
    const [method, list] = [builtInMethodOf(node, file), file.textOf(callee.object)];
    const isKept = user.type === 'AssignmentExpression' && file.textOf(user.left) === list;
    if (!GIVES.has(method) || !(isKept || user.type === 'ReturnStatement')) return undefined;
    const alone = isKept ? file.textOf(node) : `{ ${file.textOf(node)}; return ${list}; }`;
    return {
      at: user,
      says: `${method} changes the list itself, and gives back ${GIVES.get(method)}.`,
      fixes: [change(`Write ${list}.${method}(…) on a line of its own.`, put(user, alone))],
      isDoubtful: !isKept || method === 'splice',
    };
  }),

  on(['BinaryExpression', 'AssignmentExpression'], (node, file) => {
    if (!/^\+=?$/.test(node.operator)) return undefined;
    const { user } = file.userOf(node);
    const [list, added] = [node.left, node.right].map((it) => file.textOf(it));
    const isSure = [node.left, node.right].some((it) => /^(Array|Object)Ex/.test(bare(it).type));
    // A sum that is thrown away never reaches Watch, so only trying can tell a list from a number.
    const isIdle = node.operator === '+' && user.type === 'ExpressionStatement';
    const isStoredBack = user.type === 'AssignmentExpression' && file.textOf(user.left) === list;
    return (
      (isSure || isIdle) && {
        at: signOf(node, file),
        says: `${node.operator} cannot add to a list: it makes text.`,
        otherwise: 'A list grows with push(…).',
        fixes: pushing(list, added, put(isStoredBack ? user : node, '')),
        isDoubtful: !isSure,
      }
    );
  }),
];
