import { parseSync, Visitor } from 'vite';
import { regionsOf } from '../course/starter.ts';

export interface Mutant {
  source: string;
  /** The changed line. It names the mutant, and survives edits elsewhere in the file. */
  key: string;
}

interface Span {
  start: number;
  end: number;
}

const OPERATORS: Record<string, string[]> = {
  '+': ['-'],
  '-': ['+'],
  '*': ['/'],
  '/': ['*'],
  '%': ['*'],
  '<': ['<=', '>='],
  '<=': ['<', '>'],
  '>': ['>=', '<='],
  '>=': ['>', '<'],
  '===': ['!=='],
  '!==': ['==='],
  '&&': ['||'],
  '||': ['&&'],
  '+=': ['-=', '='],
  '-=': ['+=', '='],
};

const METHODS: Record<string, string> = {
  min: 'max',
  max: 'min',
  floor: 'ceil',
  ceil: 'floor',
  some: 'every',
  every: 'some',
  push: 'unshift',
};

/** Every one-change copy of a solution, within the regions that a student writes. */
export function mutantsOf(solution: string): Mutant[] {
  const regions = regionsOf(solution);
  const mutants = new Map<string, Mutant>();
  const textOf = ({ start, end }: Span): string => solution.slice(start, end);
  const tidy = (text: string): string => text.replaceAll(/\s+/g, ' ').trim();

  function change(span: Span, replacement: string, label?: string): void {
    if (!regions.some(({ start, end }) => start <= span.start && span.end <= end)) return;
    const [before, after] = [solution.slice(0, span.start), solution.slice(span.end)];
    const line = before.slice(before.lastIndexOf('\n') + 1) + replacement + after.split('\n')[0];
    const source = before + replacement + after;
    if (source !== solution) mutants.set(source, { source, key: label ?? tidy(line) });
  }
  const swapOperator = (node: { left: Span; right: Span; operator: string }): void => {
    const start = solution.indexOf(node.operator, node.left.end);
    for (const other of OPERATORS[node.operator] ?? []) {
      change({ start, end: start + node.operator.length }, other);
    }
  };
  const force = ({ test }: { test: Span }): void => {
    for (const value of ['true', 'false']) change(test, value, `${tidy(textOf(test))} is ${value}`);
  };
  const remove = (node: Span): void => change(node, ';', `without ${tidy(textOf(node))}`);

  new Visitor({
    BinaryExpression: swapOperator,
    AssignmentExpression: swapOperator,
    LogicalExpression(node) {
      swapOperator(node);
      change(node, textOf(node.left));
      change(node, textOf(node.right));
    },
    IfStatement: force,
    ConditionalExpression: force,
    ExpressionStatement: remove,
    UnaryExpression: (node) => change(node, textOf(node.argument)),
    UpdateExpression: (node) =>
      change(node, `${textOf(node.argument)}${node.operator === '++' ? '--' : '++'}`),
    MemberExpression({ property, computed }) {
      const name = textOf(property);
      if (!computed && Object.hasOwn(METHODS, name)) change(property, METHODS[name]);
    },
    Literal(node) {
      if (typeof node.value === 'number') change(node, String(node.value + 1));
      if (typeof node.value === 'boolean') change(node, String(!node.value));
      if (typeof node.value === 'string') change(node, "''");
    },
    TemplateLiteral: (node) => change(node, "''"),
  }).visit(parseSync('solution.ts', solution).program);
  return [...mutants.values()];
}
