// A file's top-level functions, for tools that make other versions of it.
import { parseFile } from './parse.ts';
import {
  endOf,
  isFunction,
  isProperty,
  nameOf,
  namesIn,
  startOf,
  topFunctions,
  walk,
  type Node,
} from './tree.ts';

export interface FileFunction {
  name: string;
  /** Where its body lies. */
  start: number;
  end: number;
  hasTodo: boolean;
  /** True if it returns a value, or acts, without ever looking at what it is given. */
  isConstant: boolean;
}

/** The name that `a`, or a field such as `a.b.c`, begins with. */
function rootOf(node: Node): Node {
  return node.type === 'MemberExpression' && !node.computed ? rootOf(node.object) : node;
}

/** True of `game.memory.endsAt`. Storing there only prepares for other functions, and guesses nothing. */
function isInMemory(node: Node): boolean {
  if (node.type !== 'MemberExpression') return false;
  return nameOf(node.property) === 'memory' || isInMemory(node.object);
}

/**
 * The names that an action mentions and learns nothing from: `kill` and `player` in `kill(player);`,
 * and `player` in `player.lives = 1;` or `player.body.pop();`.
 */
function namesActedOn(statement: Node, helpers: string[]): Node[] {
  if (statement.type !== 'ExpressionStatement') return [];
  const action = statement.expression;
  if (action.type === 'AssignmentExpression')
    return action.operator === '=' && !isInMemory(action.left) ? [rootOf(action.left)] : [];
  if (action.type !== 'CallExpression') return [];
  const { callee, arguments: values } = action;
  // A function that is handed to a list, as with forEach, looks at its entries.
  if (values.some(isFunction)) return [];
  if (callee.type !== 'Identifier') return [rootOf(callee)];
  return helpers.includes(callee.name) ? [callee, ...values] : [];
}

/** A file that does not parse has none. */
export function functionsIn(text: string): FileFunction[] {
  let program;
  try {
    ({ program } = parseFile(text));
  } catch {
    return [];
  }
  const functions = topFunctions(program);
  const specifiers = program.body.flatMap((it) =>
    it.type === 'ImportDeclaration' ? it.specifiers : [],
  );
  const imported = specifiers.map(({ local }) => local.name);
  const helpers = specifiers
    .filter((it) => !('imported' in it) || nameOf(it.imported) !== 'todo')
    .map(({ local }) => local.name);
  const callable = [
    ...imported.filter((name) => name !== name.toUpperCase()),
    ...functions.map(({ name }) => name),
  ];
  return functions.map(({ name, node: { params, body } }) => {
    const inputs = new Set([...params.flatMap(namesIn), ...callable, 'arguments']);
    const isBlock = body.type === 'BlockStatement';
    const statements: Node[] = isBlock
      ? body.body.filter((it) => !text.startsWith('console.', startOf(it)))
      : [body];
    const mentions = new Set<Node & { name: string }>();
    let doesSomething = !isBlock;
    for (const statement of statements) {
      walk(statement, (node, parent) => {
        const isHandedBack = parent === statement && parent.type === 'ReturnStatement';
        if (node.type === 'Identifier' && !isProperty(node, parent) && !isHandedBack)
          mentions.add(node);
        // Inner nodes are visited first, so a statement's names are in `mentions` by now.
        const actedOn = namesActedOn(node, helpers);
        for (const it of actedOn) if (it.type === 'Identifier') mentions.delete(it);
        doesSomething ||=
          actedOn.length > 0 || (node.type === 'ReturnStatement' && Boolean(node.argument));
      });
    }
    const used = new Set([...mentions].map((it) => it.name));
    const isConstant = doesSomething && ![...used].some((it) => inputs.has(it));
    return { name, start: startOf(body), end: endOf(body), hasTodo: used.has('todo'), isConstant };
  });
}
