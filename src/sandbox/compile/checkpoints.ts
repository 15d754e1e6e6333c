// Adds the calls through which `Watch` sees what each statement does. Each place that it hears from is a checkpoint.
import type { Function as FunctionNode, MemberExpression } from '@babel/types';
import { isComparison, isOperation, methodOf, within } from '../advice/slips/slip.ts';
import type { Edits } from './edits.ts';
import { GUARD_NAME as GUARD, SPARES } from '../run/guard.ts';
import { bare, type Outline } from './outline.ts';
import { endOf, isFunction, lineOf, nameOf, namesIn, spanOf, startOf, type Node } from './tree.ts';
import type { Checkpoint } from '../types.ts';

const [OWNER, VALUE] = SPARES;

/** After one of these methods, the list, Set or Map is worth showing, and not what it gave. */
const CHANGES_ITS_OWNER =
  /^(push|pop|shift|unshift|splice|sort|reverse|fill|add|set|delete|clear)$/;

/** The parts of a condition whose values explain its answer. */
function leavesOf(node: Node, isAnswer = true): Node[] {
  const inner = bare(node);
  if (inner.type === 'LogicalExpression')
    return [inner.left, inner.right].flatMap((it) => leavesOf(it, isAnswer));
  if (inner.type === 'BinaryExpression')
    return [inner.left, inner.right].flatMap((it) => leavesOf(it, false));
  if (inner.type === 'UnaryExpression' && /^[!-]$/.test(inner.operator))
    return leavesOf(inner.argument, isAnswer);
  if (
    /Literal$|^(PrivateName|SpreadElement)$|Function/.test(inner.type) ||
    nameOf(inner) === 'undefined'
  )
    return [];
  const isQuestion =
    isAnswer && inner.type === 'CallExpression' && inner.callee.type === 'Identifier';
  return isQuestion ? inner.arguments.flatMap((it) => leavesOf(it, false)) : [node];
}

export class Checkpoints {
  readonly list: Checkpoint[] = [];
  private readonly file: Outline;
  private readonly edits: Edits;

  constructor(file: Outline, edits: Edits) {
    this.file = file;
    this.edits = edits;
  }

  /** Inner nodes must be given first. */
  visit(node: Node): void {
    if (node.type === 'MemberExpression') this.member(node);
    else if (node.type === 'CallExpression') this.call(node);
    else if (node.type === 'BinaryExpression' && isComparison(node))
      this.pair('compare', node, node.left, node.right);
    else if (isFunction(node)) this.function(node);
    else this.statement(node);
  }

  private add(kind: Checkpoint['kind'], node: Node, more: Partial<Checkpoint> = {}): number {
    return this.list.push({ kind, line: lineOf(node), ...spanOf(node), ...more }) - 1;
  }

  private probe(name: string, checkpoint: number, node: Node): void {
    this.edits.wrap(node, ` ${GUARD}.${name}(${checkpoint},(`, '))');
  }

  /** One thing that a statement works out. `leaves` are shown beside its line. */
  private step(
    kind: Checkpoint['kind'],
    node: Node,
    more: Partial<Checkpoint> = {},
    leaves: Node[] = [],
  ): void {
    const checkpoint = this.add(kind, node, { parts: leaves.map(spanOf), ...more });
    for (const [at, leaf] of leaves.entries()) this.edits.wrap(leaf, ` ${GUARD}.saw(${at},(`, '))');
    this.edits.wrap(node, ` ${GUARD}.did(${GUARD}.at(${checkpoint}),(`, '))');
  }

  private answer(node: Node, statement = node): void {
    const isAsked = isComparison(node) || isOperation(node, /^(!|&&|\|\|)$/);
    this.step('return', node, { whole: spanOf(statement) }, isAsked ? leavesOf(node) : []);
  }

  private statement(node: Node): void {
    const whole = spanOf(node);
    if (node.type === 'ExpressionStatement') {
      const inner = bare(node.expression);
      const callee = inner.type === 'CallExpression' ? inner.callee : undefined;
      // Sucrase adds statements after this call, so it must stay one.
      if (callee?.type === 'Super') return;
      const target =
        inner.type === 'AssignmentExpression'
          ? inner.left
          : inner.type === 'UpdateExpression' && inner.argument;
      const by =
        inner.type === 'UpdateExpression' && !inner.prefix
          ? Number(`${inner.operator[0]}1`)
          : undefined;
      const isListChange = CHANGES_ITS_OWNER.test(methodOf(inner) ?? '');
      const list = callee?.type === 'MemberExpression' && isListChange ? [callee.object] : [];
      if (target)
        this.step('store', node.expression, { whole, name: this.file.textOf(target), by });
      else this.step('do', node.expression, { whole }, list);
    } else if (
      node.type === 'VariableDeclarator' &&
      node.init &&
      !/Function|Class/.test(bare(node.init).type)
    ) {
      const declaration = this.file.parentOf(node) as Node;
      const isCounter = this.file.parentOf(declaration)?.type === 'ForStatement';
      const name = nameOf(node.id) ?? this.file.textOf(node.id);
      if (node.id.type.endsWith('Pattern'))
        this.probe(
          'needed',
          this.add('part', node.init, { name, parts: [spanOf(node.init)] }),
          node.init,
        );
      if (isCounter) this.step('quiet', node.init);
      else this.step('store', node.init, { whole: spanOf(declaration), name });
    } else if (node.type === 'ReturnStatement' && node.argument) this.answer(node.argument, node);
    else if (node.type === 'ThrowStatement') this.step('quiet', node.argument, { whole });
    else if (/^(Return|Break|Continue)Statement$/.test(node.type)) {
      this.edits.wrap(
        node,
        `{${GUARD}.did(${GUARD}.at(${this.add('leave', node, { whole })}));`,
        '}',
      );
    } else if (node.type === 'SwitchStatement') {
      this.step('store', node.discriminant, { name: this.file.textOf(node.discriminant) });
    } else if (/^(If|While|DoWhile|For\w*)Statement$/.test(node.type)) this.branch(node);
  }

  private branch(node: Node): void {
    const test = 'test' in node && node.test;
    const head = {
      from: startOf(node),
      to:
        'consequent' in node
          ? startOf(node.consequent as Node)
          : startOf((node as { body: Node }).body),
    };
    const kind =
      node.type === 'IfStatement' ? 'if' : node.type === 'ForStatement' ? 'until' : 'while';
    if (test) {
      const leaves = leavesOf(test);
      this.step(kind, test, { whole: head }, leaves[0] === test ? [] : leaves);
    }
    if (node.type === 'IfStatement' || !('body' in node)) return;
    if (node.type === 'ForStatement' && node.update) this.step('quiet', node.update);
    if (node.type === 'ForOfStatement')
      this.probe('listed', this.add('part', node.right), node.right);
    if ('right' in node) this.step('over', node.right as Node, { whole: head });
    const names = namesIn(
      'left' in node ? (node.left as Node) : node.type === 'ForStatement' ? node.init : undefined,
    );
    const checkpoint = this.add('loop', node, { names });
    this.edits.wrap(node.body as Node, `{${GUARD}.round(${[checkpoint, ...names].join()});`, '}');
  }

  private function(node: FunctionNode): void {
    const { body, returnType } = node;
    // A generator is left at each yield, so it has no one beginning and end.
    if (node.generator) return;
    const names = node.params.flatMap(namesIn).filter((it) => it !== 'this');
    const owner = this.file.parentOf(node);
    const name =
      ('id' in node && nameOf(node.id)) ||
      (owner?.type === 'VariableDeclarator' ? nameOf(owner.id) : undefined);
    const checkpoint = this.add('function', node, { names, name });
    const promised = returnType && this.file.textOf(returnType).replace(/^:\s*/, '');
    if (body.type !== 'BlockStatement') this.answer(body);
    else if (promised && !/\b(void|undefined|any|unknown|never|asserts)\b/.test(promised)) {
      const end = this.add('part', body, { from: endOf(body) - 1, line: body.loc?.end.line, name });
      this.edits.wrap(body, '{', `${GUARD}.ranOut(${end})}`);
    }
    const open = `{const ${GUARD}Outer=${GUARD}.open(${[checkpoint, ...names].join()});try`;
    const close = `catch(${GUARD}Error){throw ${GUARD}.threw(${GUARD}Error)}finally{${GUARD}.close(${GUARD}Outer)}}`;
    if (body.type === 'BlockStatement') this.edits.wrap(body, open, close);
    else this.edits.wrap(body, `${open}{return `, `}${close}`);
  }

  private member(node: MemberExpression): void {
    const { object, property, computed } = node;
    if (object.type === 'Super' || property.type === 'PrivateName') return;
    const { user, part } = this.file.userOf(node);
    const isCalled =
      ('callee' in user && user.callee === part) || ('tag' in user && user.tag === part);
    const isAddedTo =
      user.type === 'AssignmentExpression' &&
      (user.operator === '+=' ||
        this.file.textOf(user.right).startsWith(`${this.file.textOf(node)} +`));
    const checkpoint = this.add('part', node, {
      name: computed ? undefined : nameOf(property),
      parts: [object, property].map(spanOf),
      isAddedTo: isAddedTo || undefined,
    });
    const needed = (before = ''): void =>
      this.edits.wrap(object, `((${before}`, `)??${GUARD}.needed(${checkpoint},${OWNER}))`);

    if (this.file.isTarget(node)) this.probe('target', checkpoint, object);
    else if (isCalled && user.type === 'CallExpression' && !computed)
      this.probe('method', checkpoint, object);
    else if (isCalled || isOperation(user, /^delete$/)) needed(`${OWNER}=`);
    else if (!computed) {
      // These are by far the commonest, so they make no call until something is missing.
      needed(`${OWNER}=`);
      this.edits.wrap(node, `((${VALUE}=`, `)??${GUARD}.lacking(${checkpoint},${OWNER},${VALUE}))`);
    } else if (this.file.source.slice(endOf(object), startOf(property)).trim() === '[') {
      this.edits.replace(this.file.source.indexOf('[', endOf(object)), ',(');
      this.edits.replace(endOf(node) - 1, ')');
      this.edits.wrap(node, `(${GUARD}.entry(${checkpoint},`, '))');
    }
  }

  private call(node: Extract<Node, { type: 'CallExpression' }>): void {
    const {
      callee,
      arguments: [first],
    } = node;
    const kind = this.file.bindingOf(callee)?.kind;
    if (kind && kind !== 'function') this.probe('callable', this.add('part', callee), callee);
    const isSearch = /^(includes|indexOf|lastIndexOf)$/.test(methodOf(node) ?? '');
    if (isSearch && first && first.type !== 'SpreadElement')
      this.pair('search', node, (callee as MemberExpression).object, first);
    // In a statement of several lines, an error in this call belongs to this line.
    const statement = this.file.around(node, ({ type }) =>
      /Statement$|Declarator$|Function/.test(type),
    );
    const isBelow = statement && lineOf(statement) < lineOf(node) && callee.type !== 'Super';
    if (isBelow) this.edits.wrap(node, `(${GUARD}.at(${this.add('part', node)}),`, ')');
  }

  private pair(kind: 'compare' | 'search', node: Node, left: Node, right: Node): void {
    const owner = this.file.functionOf(node);
    // Where the fields are compared as well, asking for the very same object is likely to be meant.
    const isKnowing =
      owner &&
      this.file.nodes.length < 10_000 &&
      within(owner, this.file).some(
        (it) =>
          (isOperation(it, /^[=!]==?$/) &&
            it !== node &&
            'left' in it &&
            it.left.type === 'MemberExpression' &&
            !it.left.computed &&
            'right' in it &&
            (it.right as Node).type === 'MemberExpression') ||
          (it.type === 'CallExpression' &&
            it.arguments.length === 2 &&
            /^(same|distance)/.test(nameOf(it.callee) ?? '')),
      );
    const checkpoint = this.add(kind, node, { parts: [left, right].map(spanOf), isKnowing });
    this.probe('held', checkpoint, left);
    this.probe('against', checkpoint, right);
  }
}
