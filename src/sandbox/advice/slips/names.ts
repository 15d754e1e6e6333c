import { nearMiss } from '../../../base/nearest.ts';
import type { Exercise } from '../../../course/work.ts';
import type { Binding, Outline } from '../../compile/outline.ts';
import {
  endOf,
  isFunction,
  lineOf,
  nameOf,
  namesIn,
  startOf,
  type Node,
} from '../../compile/tree.ts';
import type { Edit } from '../../types.ts';
import { after, before, change, guess, put, spelling } from '../fixes.ts';
import { brief, isCondition, isOperation, on, type Rule } from './slip.ts';
import { isType } from './unknown-names.ts';

/** Replaces the `const ` or `let ` in front of a new name. */
const declaredWith = (word: string, declarator: Node, file: Outline): Edit =>
  put({ from: startOf(file.parentOf(declarator) as Node), to: startOf(declarator) }, word);

function isFunctionName({ kind, name }: Binding, { track }: Exercise): boolean {
  return kind === 'function' || (kind === 'import' && typeof track.module[name] === 'function');
}

/** The names of a function's parameters, where they are known. */
function parametersOf({ name, node }: Binding, { track }: Exercise): string {
  const known = isFunction(node)
    ? node.params.flatMap(namesIn).join(', ')
    : track.advice?.parameters[name];
  return known ?? '…';
}

export const NAMES: Rule[] = [
  on('ImportSpecifier', (node, file, { track }) => {
    const name = nameOf(node.imported) ?? '';
    const meant =
      !Object.hasOwn(track.module, name) &&
      /^[a-z]|^[A-Z_]+$/.test(name) &&
      nearMiss(name, Object.keys(track.module));
    const isUsed = file.find(node.local.name, node)?.uses.length;
    return (
      meant &&
      !isUsed && {
        at: node,
        says: `'#${track.name}' has no ${name}.`,
        fixes: [spelling(`Did you mean ${meant}?`, put(node.imported, meant))],
      }
    );
  }),

  on('Identifier', (node, file, exercise) => {
    const binding = file.bindingOf(node);
    if (!binding) return undefined;
    const { name, kind, node: made } = binding;
    const { user } = file.userOf(node);
    if (
      /^(const|let)$/.test(kind) &&
      startOf(node) < endOf(made) &&
      file.functionOf(node) === file.functionOf(made)
    ) {
      if (startOf(node) > startOf(made)) {
        const says = `This line makes a new ${name}, and uses it before it has a value.`;
        const words = `To change the old ${name}, leave out ${kind}.`;
        const fixes = [change(words, declaredWith('', made, file))];
        return { at: node, says, fixes, throws: 'ReferenceError' };
      }
      const declaration = file.parentOf(made) as Node;
      const here = file.around(node, (it) => file.parentOf(it) === binding.scope) ?? node;
      const moved = [before(here, `${file.textOf(declaration)};`), put(declaration, '')];
      return {
        at: node,
        says: `${name} is used before line ${lineOf(made)} makes it.`,
        fixes: [change(`Move that line above line ${lineOf(here)}.`, ...moved)],
        throws: 'ReferenceError',
      };
    }
    if (kind === 'const' && file.isTarget(node) && !isCondition(user, file)) {
      const words = `Make it with let instead, on line ${lineOf(made)}.`;
      return {
        at: node,
        says: `${name} is a const, so it cannot be given a new value.`,
        fixes: [spelling(words, declaredWith('let ', made, file))],
        throws: 'TypeError',
      };
    }
    if (made.type !== 'ImportSpecifier' || !isType(binding, exercise)) return undefined;
    const small = name.toLowerCase();
    const words = `Did you mean ${small}, with a small letter?`;
    return {
      at: node,
      says: `${name} is a type, not a value.`,
      fixes: [file.find(small, node) && spelling(words, put(node, small))],
      throws: 'ReferenceError',
    };
  }),

  on('Identifier', (node, file, exercise) => {
    const binding = file.bindingOf(node);
    if (!binding || !isFunctionName(binding, exercise) || file.isTarget(node)) return undefined;
    const { user, part } = file.userOf(node);
    const isPart = user.type === 'MemberExpression' && user.object === part;
    const isSure =
      /^(ExpressionStatement|ForOfStatement)$/.test(user.type) ||
      isOperation(user, /^[-+*/%<>]/) ||
      isCondition(node, file) ||
      ('right' in user &&
        user.type === 'BinaryExpression' &&
        user.right.type.endsWith('Literal')) ||
      (isPart && user.computed) ||
      (user.type === 'CallExpression' &&
        user.callee !== part &&
        file.bindingOf(user.callee)?.kind === 'import');
    // A function is a value too: it can be kept, compared, and given fields.
    const isPossible = isPart || /^(Return|Variable|Assignment|Binary|ObjectProp)/.test(user.type);
    if (!isSure && !isPossible) return undefined;
    const values = parametersOf(binding, exercise);
    const words = `Call it: ${node.name}(${values})`;
    const isSquare = isPart && user.computed;
    return {
      at: node,
      says: `${node.name} is a function, so it needs round brackets to run.`,
      otherwise: `It is called like this: ${node.name}(${values})`,
      fixes: [
        isSquare
          ? spelling(words, put(user, `${node.name}(${file.textOf(user.property)})`))
          : change(words, after(node, `(${values})`)),
      ],
      isDoubtful: !isSure,
    };
  }),

  on('MemberExpression', (node, file) => {
    const text = file.textOf(node);
    const isUncalled =
      /^Math\.[a-z]+$/.test(text) &&
      /^(Binary|Member)Expression$/.test(file.userOf(node).user.type) &&
      !/^\.(apply|call|bind)/.test(file.source.slice(endOf(node), endOf(node) + 6));
    return (
      isUncalled && {
        at: node,
        says: `${text} is a function, so it needs round brackets to run.`,
        fixes: [spelling(`Call it: ${text}()`, after(node, '()'))],
      }
    );
  }),

  on(['VariableDeclarator', 'FunctionDeclaration'], (node, file) => {
    const name = nameOf(node.id);
    const binding = name ? file.find(name, node) : undefined;
    if (!name || binding?.node !== node || !file.functionOf(node)) return undefined;
    const isUsed = binding.uses.length > 0;
    if (node.type === 'FunctionDeclaration') {
      const words = 'Write its lines directly in the outer one.';
      return (
        !isUsed && {
          at: node.id ?? node,
          says: `${name} is made inside another function, and never called.`,
          fixes: [change(words, put(node, file.textOf(node.body)))],
        }
      );
    }
    const outer = file.find(name, binding.scope);
    if (!outer || !/^(let|const|var|parameter)$/.test(outer.kind)) return undefined;
    const words = `To change the one on line ${lineOf(outer.node)}, leave out ${binding.kind}.`;
    return {
      at: node.id,
      says: `${binding.kind} makes a second ${name}, which is gone at the next }.`,
      fixes: [change(words, declaredWith('', node, file))],
      isDoubtful: isUsed,
    };
  }),

  on('ReturnStatement', ({ argument }, file) => {
    const whole = nameOf(argument);
    const copies = file.bindings.filter(
      ({ name, node, uses }) =>
        'init' in node &&
        node.init &&
        file.textOf(node.init) === `${whole}.${name}` &&
        uses.some((it) => file.isTarget(it)),
    );
    if (!argument || copies.length === 0) return undefined;
    const names = copies.map(({ name }) => name);
    const made = put(argument, `{ ...${whole}, ${names.join()} }`);
    return {
      at: argument,
      says: `${whole} has not changed: your code changed only ${names.join(' and ')}, copied from it.`,
      fixes: [change('Return a new value, made from what you changed.', made)],
      isDoubtful: true,
    };
  }),

  on(['AssignmentExpression', 'UpdateExpression'], (node, file) => {
    const target = node.type === 'UpdateExpression' ? node.argument : node.left;
    const { name, node: made, uses = [] } = file.bindingOf(target) ?? {};
    const isReadAgain = uses.some((use) => startOf(use) >= endOf(node));
    if (!made || isReadAgain || file.userOf(node).user.type !== 'ExpressionStatement')
      return undefined;
    const copied = 'init' in made && made.init?.type === 'MemberExpression' && made.init;
    const field = copied && brief(copied, file);
    return {
      at: node,
      says: field
        ? `${name} is only a copy, so ${field} stays as it was.`
        : `This changes only the name ${name} inside this function, and nothing uses it afterwards.`,
      fixes: [
        copied && change(`Store the new value in ${field}.`, put(target, file.textOf(copied))),
        guess(change('Return the new value.', before(node, 'return '))),
      ],
      isDoubtful: true,
    };
  }),
];
