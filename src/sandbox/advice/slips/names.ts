import type { Identifier } from '@babel/types';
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
import { isGlobal, refusalOf } from '../../run/globals.ts';
import { hiddenDifference } from '../characters.ts';
import { FOREIGN_NAMES } from '../habits.ts';
import { brief, isCondition, on, type Rule } from './slip.ts';
import { wordsOf } from './words.ts';

const BUILT_IN = 'true false undefined null Infinity Math console Number String return'.split(' ');
const isLoop = ({ type }: Node): boolean => /^(For\w*|While|DoWhile)Statement$/.test(type);

function aboutUnknown(node: Identifier, file: Outline, exercise: Exercise): string {
  const { name } = node;
  const { module, name: game } = exercise.track;
  const { user, part } = file.userOf(node);
  const isCalled = user.type === 'CallExpression' && user.callee === part;
  const isOwner = user.type === 'MemberExpression' && user.object === part;
  if (Object.hasOwn(module, name))
    return `Add it to the import at the top: import { ${name} } from '#${game}';`;

  const elsewhere = file.bindings.filter((it) => it.name === name);
  const inner = elsewhere.find(
    (it) =>
      it.kind !== 'parameter' && file.around(node, (outer) => outer === file.functionOf(it.node)),
  );
  if (inner)
    return `The one on line ${lineOf(inner.node)} lasts only until the } after it. Make it with let before that block, or use it inside.`;

  const inSight = file.bindings
    .filter((it) => file.find(it.name, node) === it)
    .map((it) => it.name);
  const meant = nearMiss(name, [...inSight, ...BUILT_IN, ...(isCalled ? Object.keys(module) : [])]);
  const first = isCalled && user.arguments[0] ? brief(user.arguments[0], file) : 'list';
  if (Object.hasOwn(FOREIGN_NAMES, name)) return FOREIGN_NAMES[name].replace('$1', () => first);
  if (isCalled && Object.hasOwn(Math, name)) return `Write Math.${name}(…).`;
  if (!isCalled && !isOwner && wordsOf(file, exercise).has(name))
    return `Text needs quotes: '${name}'.`;
  if (meant) return `Did you mean ${meant}? ${hiddenDifference(name, meant) ?? ''}`.trim();
  if (elsewhere.length > 0 && !file.isTarget(node))
    return 'It belongs to another function. Each function sees only its own parameters and variables.';
  if (file.isTarget(node)) return `A new name needs const or let in front: let ${name}`;
  const path = file.nodes.find(
    (it) => it.type === 'MemberExpression' && !it.computed && nameOf(it.property) === name,
  );
  const written = path
    ? file.textOf(path)
    : new RegExp(String.raw`\b\w+(\.\w+)*\.${name.replaceAll('$', '')}\b`).exec(file.source)?.[0];
  if (written) return `A part of something needs its whole path, as in ${written}.`;
  if (isCalled || isOwner)
    return `Check its spelling. The names here are ${inSight.slice(0, 12).join(', ')}.`;
  return `Check its spelling. Text needs quotes: '${name}'. A part of something needs its whole path, as in game.level.`;
}

function isFunctionName({ kind, name }: Binding, { track }: Exercise): boolean {
  return kind === 'function' || (kind === 'import' && typeof track.module[name] === 'function');
}

/** How the function is called, with the names of its parameters where they are known. */
function callOf({ name, node }: Binding, { track }: Exercise): string {
  const parameters = isFunction(node)
    ? node.params.flatMap(namesIn).join(', ')
    : track.advice?.parameters[name];
  return `${name}(${parameters ?? '…'})`;
}

export const NAMES: Rule[] = [
  on('Identifier', (node, file, exercise) => {
    const { name } = node;
    if (!file.isUndeclared(node) || isGlobal(name) || name === 'arguments') return undefined;
    const isTried = file.source.includes(`typeof ${name}`) || file.source.includes('globalThis');
    const says = refusalOf(name) ?? `${name} is not defined. ${aboutUnknown(node, file, exercise)}`;
    return !isTried && { at: node, says, throws: 'ReferenceError' };
  }),

  on('ImportSpecifier', (node, file, { track }) => {
    const name = nameOf(node.imported) ?? '';
    const meant =
      !Object.hasOwn(track.module, name) &&
      /^[a-z]|^[A-Z_]+$/.test(name) &&
      nearMiss(name, Object.keys(track.module));
    const isUsed = file.find(node.local.name, node)?.uses.length;
    return (
      meant &&
      !isUsed && { at: node, says: `'#${track.name}' has no ${name}. Did you mean ${meant}?` }
    );
  }),

  on('Identifier', (node, file, exercise) => {
    const binding = file.bindingOf(node);
    if (!binding) return undefined;
    const { name, kind } = binding;
    const { user, part } = file.userOf(node);
    if (
      /^(const|let)$/.test(kind) &&
      startOf(node) < endOf(binding.node) &&
      file.functionOf(node) === file.functionOf(binding.node)
    ) {
      const isOwnValue = startOf(node) > startOf(binding.node);
      const says = isOwnValue
        ? `This line makes a new ${name}, and uses it before it has a value. Give the new one another name, or leave out ${kind}.`
        : `${name} is used before line ${lineOf(binding.node)} makes it. Move that line above this one.`;
      return { at: node, says, throws: 'ReferenceError' };
    }
    if (kind === 'const' && file.isTarget(node) && !isCondition(user, file)) {
      return {
        at: node,
        says: `${name} is a const, so it cannot be given a new value. Declare it with let instead, on line ${lineOf(binding.node)}.`,
        throws: 'TypeError',
      };
    }
    if (
      kind === 'import' &&
      binding.node.type === 'ImportSpecifier' &&
      /^[A-Z][a-z]/.test(name) &&
      !Object.hasOwn(exercise.track.module, name)
    ) {
      const meant = file.find(name.toLowerCase(), node)
        ? ` Did you mean ${name.toLowerCase()}, with a small letter?`
        : ' Write a value with its fields between { and }.';
      return {
        at: node,
        says: `${name} is a type, not a value.${meant}`,
        throws: 'ReferenceError',
      };
    }
    if (!isFunctionName(binding, exercise) || file.isTarget(node)) return undefined;
    const isIndexed =
      user.type === 'MemberExpression' &&
      !/^(call|apply|bind|name)$/.test(nameOf(user.property) ?? '');
    const isSure =
      /^(BinaryExpression|ExpressionStatement|ForOfStatement)$/.test(user.type) ||
      isIndexed ||
      isCondition(node, file);
    const isHandedOn =
      user.type === 'CallExpression' &&
      user.callee !== part &&
      file.bindingOf(user.callee)?.kind === 'import';
    const isDoubtful = /^(ReturnStatement|VariableDeclarator|AssignmentExpression)$/.test(
      user.type,
    );
    const says = `${name} is a function, so it needs round brackets to run. Call it: ${callOf(binding, exercise)}`;
    return (isSure || isHandedOn || isDoubtful) && { at: node, says, isDoubtful };
  }),

  on('MemberExpression', (node, file) => {
    const text = file.textOf(node);
    const isUncalled =
      /^Math\.[a-z]+$/.test(text) &&
      /^(Binary|Member)Expression$/.test(file.userOf(node).user.type);
    return (
      isUncalled && {
        at: node,
        says: `${text} is a function, so it needs round brackets to run. Call it: ${text}(…)`,
      }
    );
  }),

  on(['VariableDeclarator', 'FunctionDeclaration'], (node, file) => {
    const name = nameOf(node.id);
    const binding = name
      ? file.find(
          name,
          node.type === 'VariableDeclarator'
            ? node
            : file.parentOf(node)?.type === 'BlockStatement'
              ? node
              : node.body,
        )
      : undefined;
    if (!name || binding?.node !== node || binding.uses.length > 0 || !file.functionOf(node))
      return undefined;
    if (node.type === 'FunctionDeclaration') {
      return {
        at: node.id ?? node,
        says: `${name} is made inside another function, and never called. Write its lines directly in the outer one.`,
      };
    }
    const outer = file.find(name, binding.scope);
    const says = `${binding.kind} makes a second ${name}, which is gone at the next }. To change the one on line ${outer && lineOf(outer.node)}, leave out ${binding.kind}.`;
    return /^(let|const|var|parameter)$/.test(outer?.kind ?? '') && { at: node.id, says };
  }),

  on(['AssignmentExpression', 'UpdateExpression'], (node, file) => {
    const target = node.type === 'UpdateExpression' ? node.argument : node.left;
    const binding = file.bindingOf(target);
    const owner = file.functionOf(node);
    if (!binding || !owner || file.userOf(node).user.type !== 'ExpressionStatement')
      return undefined;
    if ((binding.kind === 'parameter' ? binding.scope : file.functionOf(binding.node)) !== owner)
      return undefined;
    const loop = file.around(
      node,
      (it) =>
        isLoop(it) &&
        startOf(it) < startOf(node) &&
        (startOf(it) > startOf(binding.node) ||
          (it.type !== 'ForOfStatement' && it === binding.scope)),
    );
    const isReadAgain = binding.uses.some(
      (use) =>
        use !== target &&
        (startOf(use) >= (loop ? startOf(loop) : endOf(node)) || file.functionOf(use) !== owner),
    );
    if (isReadAgain) return undefined;
    const copied =
      binding.node.type === 'VariableDeclarator' &&
      binding.node.init?.type === 'MemberExpression' &&
      brief(binding.node.init, file);
    const says = copied
      ? `${binding.name} is only a copy, so ${copied} stays as it was. Store the new value in ${copied}.`
      : `This changes only the name ${binding.name} inside this function, and nothing uses it afterwards. Return the new value, or store it in a field.`;
    return { at: node, says, isDoubtful: true };
  }),
];
