// Slips in quoted text.
import { nearMiss } from '../../../base/nearest.ts';
import { featuresIn } from '../../../course/catalogue.ts';
import type { Exercise } from '../../../course/work.ts';
import type { Outline } from '../../compile/outline.ts';
import { hiddenDifference } from '../characters.ts';
import { isOperation, on, type Rule } from './slip.ts';

const known = new WeakMap<Outline, Set<string>>();

/** The words that mean something to the game, and those that the step's TODOs quote. */
export function wordsOf(file: Outline, { track, feature }: Exercise): Set<string> {
  if (!known.has(file)) {
    const features = featuresIn(track);
    const tasks = file.source.match(/^[ \t]+\/\/ (TODO|>>>).*(\n[ \t]+\/\/.*)*/gm) ?? [];
    const quoted = [...tasks.join('\n').matchAll(/\B'([A-Za-z][A-Za-z .-]*)'/g)].map(
      ([, it]) => it,
    );
    known.set(file, new Set([...(track.advice?.words([...features, feature]) ?? []), ...quoted]));
  }
  return known.get(file) as Set<string>;
}

export const WORDS: Rule[] = [
  on('StringLiteral', (node, file, exercise) => {
    const { value } = node;
    const { user, part } = file.userOf(node);
    if (/\$\{.+\}/.test(value))
      return {
        at: node,
        says: `\${…} works only between backticks. Write \`${value.slice(0, 60)}\`.`,
      };
    const isCompared = isOperation(user, /^[=!]==?$/) || user.type === 'SwitchCase';
    const isHandedOn =
      user.type === 'CallExpression' &&
      (user.arguments.length > 2 || user.arguments[0] === part) &&
      file.bindingOf(user.callee);
    const isKept =
      /^(ReturnStatement|ObjectProperty|ArrayExpression|VariableDeclarator|AssignmentExpression|ConditionalExpression)$/.test(
        user.type,
      );
    const words = isCompared || isHandedOn || isKept ? wordsOf(file, exercise) : undefined;
    if (!words || words.has(value) || /\btypeof\b/.test(file.textOf(user))) return undefined;
    if (/^(true|false|Infinity|undefined)$/i.test(value)) {
      const meant = value.toLowerCase().replace('inf', 'Inf');
      return {
        at: node,
        says: `In quotes, '${value}' is only text. Write ${meant} with no quotes.`,
        isDoubtful: !isCompared && user.type !== 'ReturnStatement',
      };
    }
    if (isCompared && /^-?\d+$/.test(value))
      return {
        at: node,
        says: `In quotes, '${value}' is text, and never equals a number. Write ${value}.`,
        isDoubtful: true,
      };
    const meant = !/\d/.test(value) && nearMiss(value, words);
    if (meant) {
      const why =
        hiddenDifference(value, meant) ??
        (value.toLowerCase() === meant.toLowerCase()
          ? 'Capital letters matter.'
          : 'Text must match exactly.');
      return {
        at: node,
        says: `Did you mean '${meant}', not '${value}'? ${why}`,
        isDoubtful: !isCompared,
      };
    }
    const isName =
      value.length > 3 && /^(parameter|let|const)$/.test(file.find(value, node)?.kind ?? '');
    const says = `In quotes, '${value}' is only that word. For the value of ${value}, leave out the quotes.`;
    return isName && !('key' in user && user.key === part) && { at: node, says, isDoubtful: true };
  }),

  on('TemplateElement', (node, file) => {
    const name = /\{(\w+)[\w.]*\}|\$\(?(\w+)/.exec(node.value.raw)?.slice(1).find(Boolean);
    return (
      name &&
      file.find(name, node) && {
        at: node,
        says: `Between backticks, a value is written \${${name}}, with a $ and curly brackets.`,
      }
    );
  }),
];
