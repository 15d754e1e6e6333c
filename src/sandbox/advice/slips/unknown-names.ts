// A name that the file never makes. What it was meant to be is a guess, so each guess is a fix to try.
import type { Identifier } from '@babel/types';
import { nearMiss } from '../../../base/nearest.ts';
import type { Exercise } from '../../../course/work.ts';
import type { Binding, Outline } from '../../compile/outline.ts';
import { endOf, lineOf, nameOf, startOf, type Node } from '../../compile/tree.ts';
import { isGlobal, refusalOf } from '../../run/globals.ts';
import type { Edit, Fix } from '../../types.ts';
import { hiddenDifference } from '../characters.ts';
import { after, before, change, guess, insertion, put, spelling } from '../fixes.ts';
import { FOREIGN_NAMES, FOREIGN_WORDS } from '../habits.ts';
import { brief, on, type Finding, type Rule } from './slip.ts';
import { wordsOf } from './words.ts';

const BUILT_IN = 'true false undefined null Infinity Math console Number String return'.split(' ');

type Explanation = Pick<Finding, 'fixes' | 'otherwise'> & { because?: string };

/** Types begin with a capital, and the game's module has no value by their name. */
export const isType = ({ kind, name }: Binding, { track }: Exercise): boolean =>
  kind === 'import' && /^[A-Z][a-z]/.test(name) && !Object.hasOwn(track.module, name);

function importing(name: string, file: Outline, { track }: Exercise): Edit {
  const last = file.nodes
    .filter((it) => it.type === 'ImportDeclaration')
    .find((it) => it.importKind !== 'type' && it.source.value === `#${track.name}`)
    ?.specifiers.at(-1);
  return last
    ? after(last, `, ${name}`)
    : insertion(
        Math.max(0, file.source.search(/^(import |export |\/\*\*)/m)),
        `import { ${name} } from '#${track.name}';\n`,
      );
}

/** A `let` in front helps only if all the name's other uses come later in the same block. */
function declaring(node: Identifier, uses: Node[], file: Outline): Fix | false {
  const { user } = file.userOf(node);
  const statement = file.parentOf(user) as Node;
  const isEntry = user.type.startsWith('For');
  const isCounter = isEntry || statement.type === 'ForStatement';
  const block = isEntry ? user : isCounter ? statement : file.parentOf(statement);
  const start = isEntry ? endOf(node) : endOf(user);
  const others = uses.filter((it) => it !== node && file.functionOf(it) === file.functionOf(node));
  const fits =
    block &&
    others.length > 0 &&
    (isCounter || others.every((it) => startOf(it) >= start && endOf(it) <= endOf(block)));
  const words = `A new name needs const or let in front: let ${node.name}`;
  return Boolean(fits) && file.isTarget(node) && spelling(words, before(node, 'let '));
}

/** For a name that was made in a block, and is used after that block has ended. */
function outOfSight(inner: Binding, file: Outline): Explanation {
  const owner = file.functionOf(inner.node) as Node;
  const keywords = file.bindings
    .filter((it) => it.name === inner.name && file.functionOf(it.node) === owner)
    .map(({ node }) => ({ from: startOf(file.parentOf(node) as Node), to: startOf(node) }));
  const words = 'Make it with let before that block, or use it inside.';
  return {
    because: `The one on line ${lineOf(inner.node)} lasts only until the } after it.`,
    // A var lasts to the end of its function, so it stands in for a let that is further up.
    fixes: [change(words, ...keywords.map((it) => put(it, 'var ')))],
  };
}

function explanationOf(node: Identifier, file: Outline, exercise: Exercise): Explanation {
  const { name } = node;
  const { module, name: game } = exercise.track;
  if (Object.hasOwn(module, name)) {
    const words = `Add it to the import at the top: import { ${name} } from '#${game}';`;
    const fixes = [spelling(words, importing(name, file, exercise))];
    return { because: `It is not in the import from '#${game}'.`, fixes };
  }
  const elsewhere = file.bindings.filter((it) => it.name === name);
  const inner = elsewhere.find(
    (it) =>
      /^(let|const)$/.test(it.kind) &&
      file.around(node, (outer) => outer === file.functionOf(it.node)),
  );
  if (inner) return outOfSight(inner, file);

  const { user, part } = file.userOf(node);
  const call = user.type === 'CallExpression' && user.callee === part ? user : undefined;
  const isValue = !call && !file.isTarget(node) && !('object' in user && user.object === part);
  const uses = file.nodes.filter((it) => nameOf(it) === name && file.isUndeclared(it));
  const writing = (text: string): Edit[] => uses.map((it) => put(it, text));
  const inSight = file.bindings
    .filter((it) => file.find(it.name, node) === it && !isType(it, exercise) && it.name !== 'todo')
    .filter(({ kind }) => call || !/^(function|import)$/.test(kind))
    .map((it) => it.name);

  const helpers = Object.keys(module);
  const meant = nearMiss(name, [...inSight, ...helpers, ...BUILT_IN]) ?? FOREIGN_WORDS.get(name);
  const isImportNeeded = meant && helpers.includes(meant) && !file.find(meant, node);
  const respelt =
    meant &&
    spelling(
      `Did you mean ${meant}? ${hiddenDifference(name, meant) ?? ''}`,
      ...writing(meant),
      ...(isImportNeeded ? [importing(meant, file, exercise)] : []),
    );
  const quoted = spelling(`Text needs quotes: '${name}'.`, put(node, `'${name}'`));
  const isText = wordsOf(file, exercise).has(name) || user.type === 'ReturnStatement';
  const first = call?.arguments[0] ? brief(call.arguments[0], file) : 'list';
  const foreign =
    Object.hasOwn(FOREIGN_NAMES, name) && FOREIGN_NAMES[name].replace('$1', () => first);
  const isMath = call && Object.hasOwn(Math, name);
  const otherwise =
    foreign ||
    (meant && !/^\d/.test(meant) && `The nearest name is ${meant}.`) ||
    (elsewhere.length > 0 && !file.isTarget(node)
      ? 'Each function sees only its own parameters and variables.'
      : `${inSight.length > 0 ? `The names here are ${inSight.slice(0, 12).join(', ')}. ` : ''}${call ? '' : 'A new name must be made first, with const or let.'}`);
  return {
    otherwise,
    fixes: [
      isMath && spelling(`Write Math.${name}(…).`, ...writing(`Math.${name}`)),
      name === 'len' && call && change(`Write ${first}.length.`, put(call, `${first}.length`)),
      isValue && isText && quoted,
      respelt && (/^\d/.test(meant) ? guess(respelt) : respelt),
      declaring(node, uses, file),
      isValue && !isText && guess(quoted),
    ],
  };
}

export const UNKNOWN_NAMES: Rule[] = [
  on('Identifier', (node, file, exercise) => {
    const { name } = node;
    if (!file.isUndeclared(node) || isGlobal(name) || name === 'arguments') return undefined;
    if (file.source.includes(`typeof ${name}`) || file.source.includes('globalThis'))
      return undefined;
    const refusal = refusalOf(name);
    const { because = '', ...rest } = refusal ? {} : explanationOf(node, file, exercise);
    const says = refusal ?? `${name} is not defined. ${because}`.trim();
    return { at: node, says, ...rest, throws: 'ReferenceError' };
  }),
];
