// A slip is code that parses, and is surely not what was meant.
import type { Exercise } from '../../../course/work.ts';
import { bare, type Outline } from '../../compile/outline.ts';
import { endOf, nameOf, type Node } from '../../compile/tree.ts';
import type { Fix, Slip, Span } from '../../types.ts';

export interface Finding extends Pick<Slip, 'isDoubtful' | 'throws'> {
  at: Node | Span;
  /** What is there, and what the language makes of it. It must be true even of right code. */
  says: string;
  /** What to write. Each one's message follows `says`, if trying shows that it helps. */
  fixes?: (Fix | Nothing)[];
  /** Follows `says` until then. */
  otherwise?: string;
}

type Nothing = false | undefined | null | '';
type Found = Finding | Nothing;

export interface Rule {
  types: string[];
  find(this: void, node: never, file: Outline, exercise: Exercise): Found;
}

/** To add a slip, add one of these to a list in this folder, and an example to tests/advice/mistakes.json. */
export function on<Type extends Node['type']>(
  types: Type | Type[],
  find: (node: Extract<Node, { type: Type }>, file: Outline, exercise: Exercise) => Found,
): Rule {
  return { types: [types].flat(), find };
}

export const LOOPS = [
  'ForStatement',
  'ForOfStatement',
  'ForInStatement',
  'WhileStatement',
] as const;

export function isOperation(node: Node | null | undefined, operators: RegExp): boolean {
  const inner = node && bare(node);
  return Boolean(inner && 'operator' in inner && operators.test(String(inner.operator)));
}

export const isComparison = (node: Node): boolean => isOperation(node, /^([=!]==?|[<>]=?)$/);

/** True of an expression that is asked whether it is true. */
export function isCondition(node: Node, file: Outline): boolean {
  const { user, part } = file.userOf(node);
  if (user.type === 'LogicalExpression') return isCondition(user, file);
  return (
    isOperation(user, /^!$/) || (user.type !== 'SwitchCase' && 'test' in user && user.test === part)
  );
}

/** Where the sign between two parts stands. */
export function signOf(
  { left, right, operator }: { left: Node; right: Node; operator: string },
  file: Outline,
): Span {
  const from = Math.min(file.source.indexOf(operator, left.end ?? 0), right.start ?? 0);
  return { from, to: from + operator.length };
}

/** A node's text, cut short enough for a sentence. */
export function brief(node: Node, file: Outline): string {
  const text = file.textOf(node).replaceAll(/\s+/g, ' ');
  return text.length > 50 ? `${text.slice(0, 48)}…` : text;
}

/** The `push` of `list.push(…)`. */
export function methodOf(node: Node): string | undefined {
  const callee = node.type === 'CallExpression' ? node.callee : undefined;
  const isNamed = callee?.type === 'MemberExpression' && !callee.computed;
  return isNamed && callee.property.type === 'Identifier' ? callee.property.name : undefined;
}

/** The same, unless the file has a method of its own by that name, which may do anything. */
export function builtInMethodOf(node: Node, file: Outline): string {
  const method = methodOf(node);
  const isOwn = (it: Node): boolean =>
    ('key' in it && nameOf(it.key) === method) ||
    (it.type === 'MemberExpression' && nameOf(it.property) === method && file.isTarget(it));
  return method && !file.nodes.some(isOwn) ? method : '';
}

export function within(outer: Node, file: Outline): Node[] {
  // An outline lists a node straight after all that is inside it.
  const last = file.nodes.indexOf(outer);
  let first = last;
  while (first > 0 && (file.nodes[first - 1].start ?? 0) >= (outer.start ?? 0)) first -= 1;
  return file.nodes.slice(first, last + 1);
}

/** The `[` of `a[b]`, or the `(` of `a(b)`, if it begins a line and so was not meant to follow `a`. */
export function startsLine(node: Node, file: Outline): { owner: Node; bracket: Span } | undefined {
  const isPlace = node.type === 'MemberExpression' && node.computed;
  const owner = isPlace ? node.object : node.type === 'CallExpression' && node.callee;
  if (!owner) return undefined;
  const gap = /^[ \t]*(\/\/.*)?\n(\s|\/\/.*\n)*(?=[[(])/.exec(
    file.source.slice(endOf(owner), endOf(node)),
  )?.[0];
  if (!gap) return undefined;
  const from = endOf(owner) + gap.length;
  return { owner, bracket: { from, to: from + 1 } };
}
