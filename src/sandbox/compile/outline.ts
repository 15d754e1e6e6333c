// What a parsed file's parts belong to, and what each of its names stands for.
import type { Function as FunctionNode, Identifier, Program } from '@babel/types';
import { endOf, isFunction, isProperty, namesIn, startOf, walk, type Node } from './tree.ts';

export interface Binding {
  name: string;
  kind: 'const' | 'let' | 'var' | 'parameter' | 'function' | 'import' | 'other';
  /** The declarator, parameter, function or import that makes it. */
  node: Node;
  scope: Node;
  uses: Identifier[];
}

const WRAPPER =
  /^(Parenthesized|TS(As|Satisfies|NonNull|Instantiation))Expression$|^TSTypeAssertion$/;
const BLOCK = /^(Program|StaticBlock|(Block|Switch|For|ForIn|ForOf)Statement)$/;
const NO_VALUES = /Specifier$|^(Labeled|Break|Continue)Statement$|^(MetaProperty|PrivateName)$/;

/** An expression without the brackets and types round it. */
export function bare(node: Node): Node {
  return WRAPPER.test(node.type) && 'expression' in node ? bare(node.expression as Node) : node;
}

export class Outline {
  /** Inner nodes come first. */
  readonly nodes: Node[] = [];
  readonly bindings: Binding[] = [];
  readonly source: string;
  private readonly parents = new Map<Node, Node | undefined>();
  private readonly scopes = new Map<Node, Map<string, Binding>>();
  /** Each use of a name as a value. One that the file does not make has no binding. */
  private readonly meanings = new Map<Node, Binding | undefined>();

  constructor(program: Program, source: string) {
    this.source = source;
    walk(program, (node, parent) => {
      this.nodes.push(node);
      this.parents.set(node, parent);
    });
    for (const node of this.nodes) this.declare(node);
    for (const node of this.nodes) {
      if (node.type !== 'Identifier' || !this.isUse(node)) continue;
      const binding = this.find(node.name, node);
      binding?.uses.push(node);
      this.meanings.set(node, binding);
    }
  }

  textOf(node: Node): string {
    return this.source.slice(startOf(node), endOf(node));
  }

  parentOf(node: Node): Node | undefined {
    return this.parents.get(node);
  }

  /** What an expression is a part of, past any brackets and types, and which `part` that holds. */
  userOf(node: Node): { user: Node; part: Node } {
    const user = this.parents.get(node) as Node;
    return WRAPPER.test(user.type) ? this.userOf(user) : { user, part: node };
  }

  around(node: Node, isWanted: (outer: Node) => boolean): Node | undefined {
    let outer = this.parents.get(node);
    while (outer && !isWanted(outer)) outer = this.parents.get(outer);
    return outer;
  }

  functionOf(node: Node): FunctionNode | undefined {
    return this.around(node, isFunction) as FunctionNode | undefined;
  }

  bindingOf(node: Node): Binding | undefined {
    return this.meanings.get(node);
  }

  isUndeclared(node: Node): boolean {
    return this.meanings.has(node) && !this.meanings.get(node);
  }

  /** What a name would mean at a place. */
  find(name: string, place: Node): Binding | undefined {
    const scope = this.around(place, (outer) => Boolean(this.scopes.get(outer)?.has(name)));
    return scope && this.scopes.get(scope)?.get(name);
  }

  /** True of a name or a field that is given a value there. */
  isTarget(node: Node): boolean {
    const { user, part } = this.userOf(node);
    if (/^(Assignment|ForIn|ForOf)/.test(user.type)) return 'left' in user && user.left === part;
    if (user.type === 'ObjectProperty')
      return user.value === part && this.parentOf(user)?.type === 'ObjectPattern';
    return /^(UpdateExpression|ArrayPattern|RestElement)$/.test(user.type);
  }

  private declare(node: Node): void {
    const add = (
      kind: Binding['kind'],
      made: Node,
      scope: Node | undefined,
      names = namesIn(made),
    ): void => {
      if (!scope) return;
      const known = this.scopes.get(scope) ?? new Map<string, Binding>();
      this.scopes.set(scope, known);
      for (const name of names) {
        const binding = { name, kind, node: made, scope, uses: [] };
        known.set(name, binding);
        this.bindings.push(binding);
      }
    };
    const block = (): Node | undefined => this.around(node, ({ type }) => BLOCK.test(type));

    if (isFunction(node)) {
      if (node.type === 'FunctionDeclaration') add('function', node, block());
      if (node.type === 'FunctionExpression') add('other', node, node);
      for (const it of node.params)
        add('parameter', it.type === 'TSParameterProperty' ? it.parameter : it, node);
    } else if (node.type === 'VariableDeclaration') {
      const kind = node.kind === 'let' || node.kind === 'var' ? node.kind : 'const';
      const scope =
        kind === 'var'
          ? this.around(node, (it) => isFunction(it) || it.type === 'Program')
          : block();
      for (const declarator of node.declarations) add(kind, declarator, scope);
    } else if (node.type === 'ImportDeclaration') {
      for (const it of node.specifiers) add('import', it, block(), [it.local.name]);
    } else if (node.type === 'CatchClause' && node.param) add('other', node.param, node);
    else if (node.type === 'ClassExpression') add('other', node, node);
    else if (/^(Class|TSEnum)Declaration$|^TSDeclareFunction$/.test(node.type))
      add('other', node, block());
  }

  private isUse(node: Identifier): boolean {
    const parent = this.parents.get(node) as Node;
    if (isProperty(node, parent) || NO_VALUES.test(parent.type)) return false;
    if (this.around(node, ({ type }) => type.startsWith('TS') && !WRAPPER.test(type))) return false;
    let pattern: Node = node;
    while (this.isTarget(pattern) || this.parentOf(pattern)?.type === 'ObjectPattern') {
      const outer = this.parentOf(pattern) as Node;
      if (!/Pattern$|^(RestElement|ObjectProperty)$/.test(outer.type)) return true;
      pattern = outer;
    }
    const owner = this.parentOf(pattern) as Node;
    if (owner.type === 'CatchClause' || ('id' in owner && owner.id === pattern)) return false;
    return !(isFunction(owner) && (owner.params as Node[]).includes(pattern));
  }
}
