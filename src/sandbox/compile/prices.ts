// What each loop round and each call costs, in the guard's rounds.
// The limit on rounds is low so that an endless loop is stopped before it fills the memory. A search
// fills nothing and ends with its list, so it can be allowed many more rounds.
import type { ForStatement } from '@babel/types';
import type { Outline } from './outline.ts';
import { isFunction, nameOf, type Node } from './tree.ts';

const SEARCH_PRICE = 1 / 8;

const ADDS_AN_ENTRY = /^(push|unshift|splice|add|set|assign)$/;
const KEEPS_RESULTS = /^(map|flatMap|from|reduce)$/;

function callsMethod(node: Node | undefined, names: RegExp): boolean {
  if (!node || !('callee' in node) || !('property' in node.callee)) return false;
  return names.test(nameOf(node.callee.property) ?? '');
}

/** Whether the node can make the file hold more than it did. `found = true` and `count += 1` cannot. */
function canStore(node: Node): boolean {
  const isEntry = (target: Node): boolean => target.type === 'MemberExpression' && target.computed;
  if (node.type === 'AssignmentExpression')
    return isEntry(node.left) || !/^(Boolean|Numeric)Literal$/.test(node.right.type);
  if (node.type === 'UpdateExpression') return isEntry(node.argument);
  return node.type === 'YieldExpression' || callsMethod(node, ADDS_AN_ENTRY);
}

/** True of `for (…; i < end; i++)`, and of the same downwards. */
function countsTowardsItsEnd({ test, update }: ForStatement): boolean {
  if (test?.type !== 'BinaryExpression' || !update || !('operator' in update)) return false;
  const counter = nameOf('left' in update ? update.left : update.argument);
  const directions = `${test.operator[0]}${update.operator[0]}`;
  return counter !== undefined && counter === nameOf(test.left) && /<\+|>-/.test(directions);
}

/** Gives the price of one round of a loop, or of one call of a function. */
export function pricesIn(file: Outline): (node: Node) => number {
  /** The nodes that hold a store, as far out as the function that it is in. */
  const storing = new Set<Node>();
  for (const node of file.nodes) {
    if (canStore(node)) storing.add(node);
    const parent = file.parentOf(node);
    if (parent && storing.has(node) && !isFunction(node)) storing.add(parent);
  }
  return (node) => {
    const isSearch = isFunction(node)
      ? !callsMethod(file.parentOf(node), KEEPS_RESULTS)
      : node.type === 'ForStatement'
        ? countsTowardsItsEnd(node)
        : node.type === 'ForOfStatement' || node.type === 'ForInStatement';
    return isSearch && !storing.has(node) ? SEARCH_PRICE : 1;
  };
}
