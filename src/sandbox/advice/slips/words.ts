// Slips in quoted text.
import { nearMiss } from '../../../base/nearest.ts';
import { featuresIn } from '../../../course/catalogue.ts';
import type { Exercise } from '../../../course/work.ts';
import type { Outline } from '../../compile/outline.ts';
import { startOf } from '../../compile/tree.ts';
import { hiddenDifference } from '../characters.ts';
import { put, spelling } from '../fixes.ts';
import { on, type Finding, type Rule } from './slip.ts';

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
        says: '${…} works only between backticks.',
        fixes: [spelling(`Write \`${value.slice(0, 60)}\`.`, put(node, `\`${value}\``))],
      };
    if (wordsOf(file, exercise).has(value) || ('key' in user && user.key === part))
      return undefined;
    // Any text may be the student's own, so only trying can show that it is a slip.
    const rewritten = (says: string, words: string, text: string): Finding => ({
      at: node,
      says,
      fixes: [spelling(words, put(node, text))],
      isDoubtful: true,
    });
    if (/^(true|false|Infinity|undefined|-?\d+)$/i.test(value)) {
      const meant = value.toLowerCase().replace('inf', 'Inf');
      const says = `In quotes, '${value}' is only text.`;
      return rewritten(says, `Write ${meant} with no quotes.`, meant);
    }
    const [name] = value.split('.');
    if (
      /^[\w.]+$/.test(value) &&
      /^(parameter|let|const)$/.test(file.find(name, node)?.kind ?? '')
    ) {
      const says = `In quotes, '${value}' is only that word.`;
      return rewritten(says, `For the value of ${value}, leave out the quotes.`, value);
    }
    const meant = nearMiss(value, wordsOf(file, exercise));
    if (!meant) return undefined;
    const why = hiddenDifference(value, meant) ?? 'Text must match exactly.';
    return rewritten(`Did you mean '${meant}', not '${value}'?`, why, `'${meant}'`);
  }),

  on('TemplateElement', (node, file) => {
    const found = /\{((\w+)[\w.]*)\}|\$\(((\w+)[\w.]*)\)|\$((\w+))/.exec(node.value.raw);
    const [value, name] = found?.slice(1).filter(Boolean) ?? [];
    if (!found || !file.find(name, node)) return undefined;
    const from = startOf(node) + found.index;
    const at = { from, to: from + found[0].length };
    return {
      at,
      says: `${found[0]} is shown just as it is written.`,
      fixes: [spelling(`For its value, write \${${value}}.`, put(at, `\${${value}}`))],
    };
  }),
];
