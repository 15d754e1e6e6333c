// What TypeScript accepts and the sandbox cannot run alike everywhere is refused by name.
import { GUARD_NAME } from '../run/guard.ts';
import { endOf, nameOf, Refusal, startOf, type Node } from './tree.ts';

const NOT_AVAILABLE: Partial<Record<Node['type'], string>> = {
  Decorator: 'A decorator (@)',
  ClassAccessorProperty: 'An accessor field',
  TSImportEqualsDeclaration: 'import =',
  TSExportAssignment: 'export =',
  TSNamespaceExportDeclaration: 'export as namespace',
};

const TYPES_ONLY = /^TS(Interface|TypeAlias|Module)Declaration$/;

export function refuseUnrunnable(node: Node): void {
  const refuse = (what: string, instead = ''): never => {
    throw new Refusal(`${what} is not available in an exercise. ${instead}`.trim(), node);
  };
  const what = NOT_AVAILABLE[node.type];
  if (what) refuse(what);
  if ('async' in node && node.async) {
    throw new Refusal('The game cannot wait for an async function.', node);
  }
  if (node.type === 'AwaitExpression' || (node.type === 'ForOfStatement' && node.await)) {
    throw new Refusal('The game cannot wait, so await is not available in an exercise.', node);
  }
  if (node.type === 'MetaProperty' && node.meta.name === 'import') refuse('import.meta');
  if (node.type === 'VariableDeclaration' && node.kind.includes('using')) {
    refuse('using', 'Write const instead.');
  }
  if (node.type === 'Identifier' && node.name.startsWith(GUARD_NAME)) {
    refuse(`The name ${node.name}`, 'Choose another.');
  }
  if (node.type === 'TSModuleDeclaration' && !node.declare && holdsCode(node.body)) {
    refuse('A namespace', `Move what is in ${nameOf(node.id)} to the top of the file.`);
  }
  if (node.type === 'RegExpLiteral') {
    const bare = node.pattern.replaceAll(/\\.|\[(\\.|[^\]\\])*\]/g, '');
    const groups = bare.match(/\(\?<[^=!>]+>/g) ?? [];
    if (/\(\?[ims-]+:/.test(bare)) refuse('A flag inside a regular expression');
    if (new Set(groups).size < groups.length) refuse('One name for two groups');
    try {
      RegExp(node.pattern, node.flags);
    } catch {
      throw new Refusal('Typing mistake: this regular expression is not well formed.', node);
    }
  }
}

/** In a test, a check that is named and not called would pass without a word. */
export function refuseUncalled(node: Node, source: string): void {
  if (node.type !== 'ExpressionStatement' || node.expression.type !== 'MemberExpression') return;
  const name = source.slice(startOf(node.expression.property), endOf(node.expression));
  throw new Refusal(`This line does nothing. To call ${name}, write ${name}().`, node.expression);
}

function holdsCode(body: Node | null | undefined): boolean {
  if (body?.type !== 'TSModuleBlock') return false;
  return body.body.some((statement) => {
    const inner = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
    return inner && !TYPES_ONLY.test(inner.type) && !('declare' in inner && inner.declare);
  });
}
