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

const CROSSED: Record<string, string> = { width: 'height', height: 'width', x: 'y', y: 'x' };

/** Quantities that grow in real play, each with a size that a drawn example seldom reaches. */
const LARGE: [RegExp, number][] = [
  [/\.(width|height|x|y)$/, 24],
  [/\.body\.length$/, 24],
  [/\.(score|points|applesInLevel)$|^totalApples\(/, 24],
  [/\.(sequence\.length|position)$/, 15],
  [/\.lives$/, 5],
  [/\.timeMs$/, 90_000],
  [/\.ticks$/, 1000],
];

/**
 * Every one-change copy of a solution, within the regions that a student writes. With `isWide`, also
 * those that only generated cases can be expected to catch: crossed sides, and large values.
 */
export function mutantsOf(solution: string, isWide: boolean): Mutant[] {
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
  const written = new Set<number>();
  const cap = (node: Span): void => {
    const most = LARGE.find(([pattern]) => pattern.test(textOf(node)))?.[1];
    if (isWide && most && !written.has(node.end))
      change(node, `Math.min(${textOf(node)}, ${most})`);
  };

  new Visitor({
    BinaryExpression: swapOperator,
    AssignmentExpression(node) {
      swapOperator(node);
      const target = textOf(node.left);
      const most = LARGE.find(([pattern]) => pattern.test(target))?.[1];
      written.add(node.left.end);
      if (isWide && most) change(node, `${target} > ${most} || (${textOf(node)})`);
    },
    CallExpression: cap,
    LogicalExpression(node) {
      swapOperator(node);
      change(node, textOf(node.left));
      change(node, textOf(node.right));
    },
    IfStatement: force,
    ConditionalExpression: force,
    ExpressionStatement: remove,
    UnaryExpression: (node) => change(node, textOf(node.argument)),
    UpdateExpression(node) {
      written.add(node.argument.end);
      change(node, `${textOf(node.argument)}${node.operator === '++' ? '--' : '++'}`);
    },
    MemberExpression(node) {
      const { property, computed } = node;
      const name = textOf(property);
      cap(node);
      if (isWide && !computed && Object.hasOwn(CROSSED, name)) change(property, CROSSED[name]);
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
