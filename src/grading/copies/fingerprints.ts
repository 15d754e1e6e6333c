// What a file does, with its names, types, comments and layout taken away.
import { parseFile } from '../../sandbox/compile/parse.ts';
import { isProperty, lineOf, nameOf, walk, type Node } from '../../sandbox/compile/tree.ts';

/** How many pieces of syntax in a row make one fingerprint. A short line has about this many. */
export const RUN = 12;

const LAYOUT =
  /^(TS|Import|Export)|^(Program|(Block|Empty|Expression)Statement|ParenthesizedExpression|VariableDeclaration|TemplateElement)$/;
const GLOBALS = /^(Math|Array|Object|String|Number|Set|Map|Infinity|undefined|console)$/;

export interface Fingerprints {
  /** A hash of each run. */
  hashes: number[];
  /** The line of each piece. Run `n` begins at piece `n`. */
  lines: number[];
  /** The runs that hold one of a minifier's habits. */
  withHabit: number[];
  /** Its names as they are written, for telling a file that has kept a minifier's. */
  names: string;
}

/** True of what a minifier writes and no lesson teaches: `!0`, `void 0`, `a, b` and `a && b();`. */
function isHabit(node: Node, parent: Node | undefined): boolean {
  if (node.type === 'UnaryExpression')
    return /!|void/.test(node.operator) && node.argument.type === 'NumericLiteral';
  const isChoice = node.type === 'LogicalExpression' || node.type === 'ConditionalExpression';
  return node.type === 'SequenceExpression' || (isChoice && parent?.type === 'ExpressionStatement');
}

function pieceOf(node: Node, parent: Node | undefined, imported: Map<string, string>): string {
  if (node.type === 'Identifier') {
    if (isProperty(node, parent) || GLOBALS.test(node.name)) return node.name;
    // A minifier gives a variable and an import the same letter, so only a call is taken for the import.
    const isCalled = parent?.type === 'CallExpression' && parent.callee === node;
    return (isCalled && imported.get(node.name)) || 'name';
  }
  if (node.type === 'TemplateLiteral') return node.quasis.map((it) => it.value.cooked).join('$');
  if ('operator' in node) return node.operator;
  return node.type.endsWith('Literal') && 'value' in node
    ? String(node.value as string)
    : node.type;
}

function hashOf(text: string, start: number): number {
  let hash = start;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

/** Text that does not parse has none. */
export function fingerprintsOf(text: string, isSnippet = false): Fingerprints {
  const pieces: number[] = [];
  const lines: number[] = [];
  const habits: boolean[] = [];
  const names: string[] = [];
  const imported = new Map<string, string>();
  try {
    walk(
      parseFile(isSnippet ? `function snippet() {${text.replaceAll(/^export /gm, '')}\n}` : text)
        .program,
      (node, parent) => {
        if (node.type === 'ImportSpecifier')
          imported.set(node.local.name, nameOf(node.imported) ?? '');
        const isWrapped = parent && 'expression' in parent && parent.expression === node;
        if (
          LAYOUT.test(node.type) ||
          (/^(TS|Import|ExportSpec)/.test(parent?.type ?? '') && !isWrapped)
        )
          return;
        if (node.type === 'Identifier') names.push(node.name);
        pieces.push(hashOf(pieceOf(node, parent, imported), 0x811c9dc5));
        lines.push(lineOf(node));
        habits.push(isHabit(node, parent));
      },
    );
  } catch {
    return { hashes: [], lines: [], withHabit: [], names: '' };
  }
  const hashes = pieces.slice(RUN - 1).map((_, from) => {
    let hash = 0;
    for (let at = from; at < from + RUN; at++)
      hash = (Math.imul(hash, 0x2545f491) + pieces[at]) | 0;
    return hash;
  });
  const withHabit = hashes.filter((_, from) => habits.slice(from, from + RUN).includes(true));
  return { hashes, lines, withHabit, names: names.join() };
}

/** The lines on which a run with one of these hashes lies. */
export function linesWith({ hashes, lines }: Fingerprints, wanted: Set<number>): Set<number> {
  return new Set(hashes.flatMap((hash, at) => (wanted.has(hash) ? lines.slice(at, at + RUN) : [])));
}
