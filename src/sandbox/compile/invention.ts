// What a student's own feature says of itself is read from its text, and none of it is run.
import { didYouMean } from '../../base/nearest.ts';
import { featuresIn, flaggedIn, ONLY_STEPS } from '../../course/catalogue.ts';
import { rivalPairs, withNeeds } from '../../course/flags.ts';
import { blankFeature } from '../../course/inventions.ts';
import type { Exercise } from '../../course/work.ts';
import type { Feature } from '../../rules/feature.ts';
import type { Inventing } from '../../rules/track-type.ts';
import { bare, type Outline } from './outline.ts';
import { nameOf, Refusal, topFunctions, type Node } from './tree.ts';

const FIELDS = ['title', 'rule', 'needs', 'rivals'];
const LONGEST = { title: 60, rule: 300 };
const MOST_VALUES = 5000;

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
};

/** Reads plain values, and remembers where each was written. */
class Values {
  private readonly places = new Map<string, Node>();
  private readonly file: Outline;
  private count = 0;

  constructor(file: Outline) {
    this.file = file;
  }

  readonly refuse = (path: string[], message: string): never => {
    const places = path.map((_, at) => this.places.get(path.slice(0, at + 1).join()));
    throw new Refusal(message, places.findLast(Boolean) ?? this.places.get(''));
  };

  read(written: Node, path: string[], place = written): unknown {
    const node = bare(written);
    if (!this.places.has(path.join())) this.places.set(path.join(), place);
    if (++this.count > MOST_VALUES) throw new Refusal('feature holds too many values.', place);
    if (/^(String|Numeric|Boolean)Literal$/.test(node.type) && 'value' in node) return node.value;
    if (node.type === 'NullLiteral') return null;
    if (node.type === 'Identifier' && node.name === 'undefined') return undefined;
    if (node.type === 'TemplateLiteral' && node.expressions.length === 0)
      return node.quasis[0].value.cooked;
    if (node.type === 'UnaryExpression' && node.operator === '-')
      return -Number(this.read(node.argument, path));
    if (node.type === 'BinaryExpression' && Object.hasOwn(ARITHMETIC, node.operator)) {
      const [a, b] = [node.left, node.right].map((it) => this.read(it, path) as number);
      return ARITHMETIC[node.operator](a, b);
    }
    if (node.type === 'ArrayExpression')
      return node.elements.map((it, at) =>
        this.read(it ?? this.notPlain(node), [...path, `${at}`]),
      );
    if (node.type === 'ObjectExpression') {
      const fields = node.properties.map((it) => {
        if (it.type !== 'ObjectProperty') return this.notPlain(it);
        const name = it.computed ? String(this.read(it.key, path)) : nameOf(it.key);
        if (!name || name === '__proto__') return this.notPlain(it.key);
        return [name, this.read(it.value, [...path, name], it.key)];
      });
      return Object.fromEntries(fields);
    }
    const { kind, node: made } = this.file.bindingOf(node) ?? {};
    const isConstant = kind === 'const' && made?.type === 'VariableDeclarator';
    return isConstant && made.init && made.id.type === 'Identifier'
      ? this.read(made.init, path)
      : this.notPlain(node);
  }

  private notPlain(node: Node): never {
    const advice = this.file.isUndeclared(node)
      ? `If it is text, it needs quotes: '${nameOf(node)}'.`
      : 'Work anything else out in a hook, such as onGameStart.';
    throw new Refusal(
      `feature holds only plain values: text, numbers, true or false, [ ] and { }. ${advice}`,
      node,
    );
  }
}

function hooksOf(file: Outline, exported: Map<string, string>, known: string[]): string[] {
  const functions = topFunctions(file.nodes.at(-1) as Parameters<typeof topFunctions>[0]);
  for (const { name, node } of functions) {
    const as = [...exported].find(([, local]) => local === name)?.[0];
    const place = ('id' in node && node.id) || node;
    if (as !== undefined && !known.includes(as)) {
      const otherwise = 'The reference lists the hooks. If this is a helper, delete its export.';
      const advice = didYouMean(as, known, otherwise);
      throw new Refusal(
        `The game has no hook called ${as}, so it would never run. ${advice}`,
        place,
      );
    }
    if (as === undefined && known.includes(name) && file.find(name, node)?.uses.length === 0)
      throw new Refusal(`Write export in front of ${name}, or the game cannot call it.`, place);
  }
  return [...exported.keys()].filter((name) => known.includes(name));
}

function flagsIn(given: unknown, field: string, { track }: Exercise, { refuse }: Values): string[] {
  const known = flaggedIn(ONLY_STEPS, track).map(({ flag }) => flag);
  if (!Array.isArray(given))
    return refuse([field], `${field} should be a list of flags, such as ['${known[1]}'].`);
  return given.map((flag: unknown, at) => {
    if (known.includes(flag as string)) return flag as string;
    const advice = didYouMean(String(flag), known, 'The flags are listed by the game.');
    return refuse([field, `${at}`], `No step has the flag ${String(flag)}. ${advice}`);
  });
}

export function readInvention(
  file: Outline,
  exported: Map<string, string>,
  exercise: Exercise,
): Feature {
  const inventing = exercise.track.inventing as Inventing;
  const made = file.bindings.find(
    ({ name, scope }) => name === exported.get('feature') && scope.type === 'Program',
  )?.node;
  if (
    made?.type !== 'VariableDeclarator' ||
    !made.init ||
    bare(made.init).type !== 'ObjectExpression'
  ) {
    throw new Refusal(
      "This file should describe itself, like this: export const feature = { rule: 'What happens.' };",
      made,
    );
  }
  const values = new Values(file);
  const written = values.read(made.init, [], made.id) as Record<string, unknown>;
  const fields = [...FIELDS, ...inventing.fields];
  for (const name of Object.keys(written).filter((it) => !fields.includes(it)))
    values.refuse([name], `A feature has no field called ${name}. ${didYouMean(name, fields)}`);

  const blank = blankFeature(exercise.flag);
  const [title, rule] = (['title', 'rule'] as const).map((field) => {
    const text = written[field] ?? blank[field];
    if (typeof text === 'string' && text.trim() && text.length <= LONGEST[field]) return text;
    return values.refuse([field], `${field} should be text, of 1 to ${LONGEST[field]} letters.`);
  });
  const features = featuresIn(exercise.track);
  const offered = (it: Feature): string[] => Object.keys(it.offers ?? {});
  const hooks = hooksOf(file, exported, [...inventing.hooks, ...features.flatMap(offered)]);
  const needs = [
    ...flagsIn(written.needs ?? [], 'needs', exercise, values),
    ...features
      .filter((it) => offered(it).some((hook) => hooks.includes(hook)))
      .map((it) => it.flag),
  ];
  const rivals = flagsIn(written.rivals ?? [], 'rivals', exercise, values);
  const [pair] = rivalPairs(ONLY_STEPS, needs);
  if (pair) values.refuse(['needs'], `${pair.join(' and ')} cannot both be on. Keep one.`);
  const both = withNeeds(ONLY_STEPS, needs).find((it) => rivals.includes(it));
  if (both) values.refuse(['rivals'], `${both} cannot be a rival, as this feature needs it.`);
  const own = inventing.read(written, features, values.refuse);
  return { ...blank, title, rule, hooks, needs, rivals, ...own };
}
