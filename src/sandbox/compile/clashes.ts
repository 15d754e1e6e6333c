// JavaScript lets some names be given twice, and keeps one without a word. TypeScript does not.
import { nameOf, namesIn, Refusal, type Node } from './tree.ts';

const VALUES = /^(Function|Variable|Class|TSEnum)Declaration$/;
const TYPES = /^(Class|TSEnum|TSInterface|TSTypeAlias)Declaration$/;

function usedTwice(name: string, node: Node, advice = 'Rename or delete one of the two.'): Refusal {
  return new Refusal(`The name ${name} is used twice. ${advice}`, node);
}

/** The clashes that the parser lets pass, among the direct parts of one node. */
export function refuseClashes(node: Node, parent: Node | undefined): void {
  if (node.type === 'ObjectExpression') refuseTwins(node.properties);
  if (node.type === 'ClassBody' || node.type === 'TSInterfaceBody') refuseTwins(node.body);
  if (node.type === 'TSTypeLiteral' || node.type === 'TSEnumDeclaration') refuseTwins(node.members);
  if (node.type !== 'BlockStatement') return;
  const variables = node.body.filter((it) => it.type === 'VariableDeclaration');
  const parameters = parent && 'params' in parent ? (parent.params as Node[]) : [];
  const taken = new Set([...parameters, ...variables].flatMap(namesIn));
  for (const statement of node.body) {
    if (statement.type !== 'FunctionDeclaration') continue;
    const [name] = namesIn(statement);
    if (taken.has(name)) throw usedTwice(name, statement);
    taken.add(name);
  }
}

function refuseTwins(members: Node[]): void {
  const taken = new Set<string>();
  for (const member of members) {
    const isOverload = member.type === 'TSDeclareMethod' || member.type === 'TSMethodSignature';
    if (isOverload || ('computed' in member && member.computed)) continue;
    const name =
      'key' in member ? nameOf(member.key) : 'id' in member ? nameOf(member.id) : undefined;
    if (name === undefined) continue;
    const side = 'static' in member && member.static ? 'static' : 'own';
    const half = 'kind' in member && /^[gs]et$/.test(String(member.kind)) && member.kind;
    const keys = (half ? [half] : ['get', 'set']).map((it) => `${side} ${it} ${name}`);
    if (keys.some((key) => taken.has(key))) throw usedTwice(name, member);
    for (const key of keys) taken.add(key);
  }
}

/** `imports` says of each imported name whether it is a value. If not, it is a type. */
export function refuseShadowedImport(declaration: Node, imports: Map<string, boolean>): void {
  for (const name of namesIn(declaration)) {
    if (!imports.has(name) || !(imports.get(name) ? VALUES : TYPES).test(declaration.type))
      continue;
    throw usedTwice(
      name,
      declaration,
      'It is imported at the top, and made again here. Rename yours, or take it out of the import.',
    );
  }
}
