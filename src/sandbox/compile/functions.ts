// A file's top-level functions, for tools that make other versions of it.
import { parseFile } from './parse.ts';
import { endOf, isProperty, namesIn, startOf, topFunctions, walk, type Node } from './tree.ts';

export interface FileFunction {
  name: string;
  /** Where its body lies. */
  start: number;
  end: number;
  hasTodo: boolean;
  /** True if it returns a value without looking at what it is given, or only hands that back. */
  isConstant: boolean;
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
  const imported = program.body.flatMap((it) =>
    it.type === 'ImportDeclaration' ? it.specifiers.map(({ local }) => local.name) : [],
  );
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
    const used = new Set<string>();
    let returns = !isBlock;
    for (const statement of statements) {
      walk(statement, (node, parent) => {
        returns ||= node.type === 'ReturnStatement' && Boolean(node.argument);
        const isHandedBack = parent === statement && parent.type === 'ReturnStatement';
        if (node.type === 'Identifier' && !isProperty(node, parent) && !isHandedBack)
          used.add(node.name);
      });
    }
    const isConstant = returns && ![...used].some((it) => inputs.has(it));
    return { name, start: startOf(body), end: endOf(body), hasTodo: used.has('todo'), isConstant };
  });
}

/** The text with each of these functions' bodies replaced. */
export function withBodies(
  text: string,
  functions: FileFunction[],
  bodyOf: (it: FileFunction) => string,
): string {
  return functions.reduceRight(
    (rest, it) => `${rest.slice(0, it.start)}${bodyOf(it)}${rest.slice(it.end)}`,
    text,
  );
}

/** The text with these functions put back to `todo()`. */
export function withTodos(text: string, functions: FileFunction[], trackName: string): string {
  return `${withBodies(text, functions, () => '{ notWrittenYet(); }')}\nimport { todo as notWrittenYet } from '#${trackName}';`;
}
