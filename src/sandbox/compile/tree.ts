import type { Function as FunctionNode, Node, Program } from '@babel/types';
import type { Fix, Span } from '../types.ts';

export type { Node };

/** Why a file cannot be compiled. `compile` adds the file's name. */
export class Refusal extends Error {
  readonly span: Span | undefined;

  constructor(
    message: string,
    place?: Node | Span,
    readonly fixes?: Fix[],
  ) {
    super(message);
    this.span = place && 'type' in place ? spanOf(place) : place;
  }
}

export const lineOf = (node: Node): number => node.loc?.start.line ?? 1;
export const startOf = (node: Node): number => node.start ?? 0;
export const endOf = (node: Node): number => node.end ?? 0;

export const spanOf = (node: Node): Span => ({ from: startOf(node), to: endOf(node) });

/** A span, cut at the end of its first line, and the number of that line. */
export function placeOf(source: string, { from, to }: Span): Span & { line: number } {
  const end = source.indexOf('\n', from + 1);
  return {
    from,
    to: end < 0 ? to : Math.min(to, end),
    line: source.slice(0, from).split('\n').length,
  };
}

export const isFunction = (node: Node): node is FunctionNode =>
  'generator' in node && 'body' in node;

const isNode = (value: unknown): value is Node => typeof (value as Node)?.type === 'string';

/** Visits every node, the inner ones first. */
export function walk(node: Node, visit: (node: Node, parent?: Node) => void, parent?: Node): void {
  for (const value of Object.values(node)) {
    if (isNode(value)) walk(value, visit, node);
    else if (Array.isArray(value)) for (const it of value) if (isNode(it)) walk(it, visit, node);
  }
  visit(node, parent);
}

/** The name that an identifier or a quoted key spells. */
export function nameOf(node: Node | null | undefined): string | undefined {
  if (node?.type === 'Identifier') return node.name;
  const isLiteral = node?.type === 'StringLiteral' || node?.type === 'NumericLiteral';
  return isLiteral ? String(node.value) : undefined;
}

/** The names that a declaration, a parameter or a pattern introduces. */
export function namesIn(node: Node | null | undefined): string[] {
  switch (node?.type) {
    case 'Identifier':
      return [node.name];
    case 'VariableDeclaration':
      return node.declarations.flatMap(namesIn);
    case 'ArrayPattern':
      return node.elements.flatMap(namesIn);
    case 'ObjectPattern':
      return node.properties.flatMap(namesIn);
    case 'ObjectProperty':
      return namesIn(node.value);
    case 'AssignmentPattern':
      return namesIn(node.left);
    case 'RestElement':
      return namesIn(node.argument);
    default:
      return node && 'id' in node ? namesIn(node.id) : [];
  }
}

/** True of the `b` in `a.b` and in `{ b: 1 }`. */
export function isProperty(node: Node, parent: Node | undefined): boolean {
  if (!parent || ('computed' in parent && parent.computed)) return false;
  return (
    ('property' in parent && parent.property === node) || ('key' in parent && parent.key === node)
  );
}

export interface TopFunction {
  name: string;
  node: FunctionNode;
}

/** The functions at the top of a file, whether declared or given to a name. */
export function topFunctions(program: Program): TopFunction[] {
  return program.body.flatMap((statement): TopFunction[] => {
    const inner = ('declaration' in statement && statement.declaration) || statement;
    if (inner.type === 'FunctionDeclaration')
      return inner.id ? [{ name: inner.id.name, node: inner }] : [];
    if (inner.type !== 'VariableDeclaration') return [];
    return inner.declarations.flatMap(({ id, init }) =>
      id.type === 'Identifier' &&
      (init?.type === 'ArrowFunctionExpression' || init?.type === 'FunctionExpression')
        ? [{ name: id.name, node: init }]
        : [],
    );
  });
}
