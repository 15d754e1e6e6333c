// Adds the guard's calls to a file. None adds a line, so line numbers stay the student's own.
import type { Function as FunctionNode } from '@babel/types';
import type { Edits } from './edits.ts';
import { GUARD_NAME as GUARD } from '../run/guard.ts';
import type { Outline } from './outline.ts';
import { pricesIn } from './prices.ts';
import { endOf, isFunction, lineOf, nameOf, namesIn, type Node } from './tree.ts';

/** The work for each entry of a list, and for each character of a text. */
type Cost = [entry: number, character: number];

const costing = (cost: Cost, names: string): [string, Cost][] =>
  names.split(' ').map((name) => [name, cost]);

/** Built-in methods that go through the whole list or text that they are called on. */
const GOING_THROUGH = new Map([
  ...costing([1, 1 / 8], 'includes indexOf lastIndexOf unshift splice fill reverse'),
  ...costing([32, 0], 'join sort toSorted flat'),
]);
/** Those whose work is the copy that they give back. A text is shared, and not copied. */
const COPYING = new Map(costing([2, 0], 'slice concat toReversed toSpliced with'));
/** The owners of functions that make a list or text, such as `Object.keys()`. */
const MAKERS = new Map(costing([16, 16], 'Array Object JSON Set Map'));
const REGEX_METHODS = /^(test|exec|match|matchAll|replace|replaceAll|search|split)$/;

/** Words of V8's stack that a compiled function takes, and those that a usual one may take. */
const WORDS = { call: 25, parameter: 2, variable: 2, iteration: 10, usual: 50 };

function wordsOf(node: Node): number {
  if (node.type === 'VariableDeclarator') return WORDS.variable * namesIn(node).length;
  return node.type === 'ForOfStatement' || node.type === 'ArrayPattern' ? WORDS.iteration : 0;
}

/** Gives each function's share of the stack, in quarters of a usual call, which add up exactly. */
function callSizes(file: Outline): (node: FunctionNode) => number {
  const words = new Map<Node | undefined, number>();
  for (const node of file.nodes.filter(wordsOf)) {
    const owner = file.functionOf(node);
    words.set(owner, (words.get(owner) ?? 0) + wordsOf(node));
  }
  return (node) => {
    const all = WORDS.call + WORDS.parameter * node.params.length + (words.get(node) ?? 0);
    return Math.max(1, Math.round((4 * all) / WORDS.usual) / 4);
  };
}

/** Gives a function that adds the guard's calls for one node of the file. */
export function proberOf(file: Outline, edits: Edits): (node: Node) => void {
  const [sizeOf, priceOf] = [callSizes(file), pricesIn(file)];
  return (node) => addProbes(node, edits, sizeOf, priceOf);
}

function addProbes(
  node: Node,
  edits: Edits,
  sizeOf: (node: FunctionNode) => number,
  priceOf: (node: Node) => number,
): void {
  const wrap = edits.wrap.bind(edits);
  const weigh = (inner: Node, cost: Cost): void =>
    wrap(inner, ` ${GUARD}.weigh(`, `,${cost.join()})`);
  const line = lineOf(node);

  if (/^(While|DoWhile|For|ForIn|ForOf)Statement$/.test(node.type) && 'body' in node) {
    wrap(node.body as Node, `{${GUARD}.loop(${line},${priceOf(node)});`, '}');
  } else if (isFunction(node)) {
    const size = sizeOf(node);
    const enter = `if(${GUARD}.enter(${line},${priceOf(node)},${size}))return ${GUARD}.notRun;`;
    const leave = `${GUARD}.leave(${size});`;
    // A generator is left at each yield, so its depth cannot be counted.
    const [open, close] = node.generator
      ? [`{${enter}${leave}`, '}']
      : [`{${enter}try`, `finally{${leave}}}`];
    // By now even a body that is one expression has been made a block.
    wrap(node.body, open, close);
  } else if (node.type === 'ArrayExpression') {
    // An engine copies a list that is spread first in one go, and any other entry by entry.
    for (const [at, it] of node.elements.entries())
      if (it?.type === 'SpreadElement') weigh(it.argument, at === 0 ? [2, 2] : [16, 16]);
  } else if (node.type === 'CallExpression' && node.callee.type === 'MemberExpression') {
    const { object, property, computed } = node.callee;
    if (computed || object.type === 'Super') return;
    const method = nameOf(property) ?? '';
    const [cost, copyingCost] = [GOING_THROUGH.get(method), COPYING.get(method)];
    const makingCost = MAKERS.get(nameOf(object) ?? '');
    if (cost) weigh(object, cost);
    else if (copyingCost) weigh(node, copyingCost);
    else if (REGEX_METHODS.test(method)) wrap(object, ` ${GUARD}.risk(`, `,${line})`);
    else if (makingCost && /^(from|keys|values|entries|stringify)$/.test(method))
      weigh(node, makingCost);
  } else if (node.type === 'NewExpression' && edits.text.original[endOf(node) - 1] === ')') {
    const cost = MAKERS.get(nameOf(node.callee) ?? '');
    if (cost) weigh(node, nameOf(node.callee) === 'Array' ? [1, 1] : cost);
  } else if (node.type === 'BinaryExpression' && /^TS(As|Satisfies)/.test(node.left.type)) {
    // Sucrase would read the `<` of `x as number < 0` as part of the type.
    wrap(node.left, '(', ')');
  }
}
