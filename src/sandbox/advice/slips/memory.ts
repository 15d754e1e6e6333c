// Slips in what a student's own feature remembers.
import { nearMiss } from '../../../base/nearest.ts';
import { featuresIn } from '../../../course/catalogue.ts';
import type { Outline } from '../../compile/outline.ts';
import { nameOf, startOf, type Node } from '../../compile/tree.ts';
import { change, insertion, put, spelling } from '../fixes.ts';
import { brief, isOperation, on, type Rule } from './slip.ts';

/** True of a mention of the memory that could give `name` its first value. */
function mayStore(mention: Node, name: string, file: Outline): boolean {
  const { user } = file.userOf(mention);
  if (user.type !== 'MemberExpression' || user.computed) return true;
  const isSet = file.isTarget(user) && !isOperation(file.userOf(user).user, /^[-+*/%]/);
  return isSet && nameOf(user.property) === name;
}

export const MEMORY: Rule[] = [
  on('MemberExpression', (node, file, { holds, track, feature }) => {
    const { object, property, computed } = node;
    if (holds !== 'feature' || computed || object.type !== 'MemberExpression') return undefined;
    const field = track.inventing?.startsOf(brief(object, file));
    if (!field || !isOperation(file.userOf(node).user, /^[-+*/%<>]/)) return undefined;

    const name = nameOf(property) as string;
    const started = [feature, ...featuresIn(track)];
    const names = started.flatMap((it) => Object.keys(Object(Reflect.get(it, field)) as object));
    if (names.includes(name)) return undefined;
    const mentions = file.nodes.filter(
      (it) => it.type === 'MemberExpression' && nameOf(it.property) === nameOf(object.property),
    );
    if (mentions.some((it) => mayStore(it, name, file))) return undefined;
    const meant = nearMiss(name, names);
    const starts = file.nodes.find((it) => 'key' in it && nameOf(it.key) === field);
    const fields = file.find('feature', node)?.node;
    const owner = starts ? Reflect.get(starts, 'value') : fields && Reflect.get(fields, 'init');
    const start = starts ? `${name}: 0,` : `${field}: { ${name}: 0 },`;
    const words = `Give it a starting value in feature, like this: ${field}: { ${name}: 0 },`;
    return {
      at: node,
      says: `${brief(node, file)} is never given a value, so it is undefined.`,
      otherwise: `Starting values are listed in feature, under ${field}.`,
      fixes: [
        meant && spelling(`Did you mean ${meant}?`, put(property, meant)),
        owner && change(words, insertion(startOf(owner as Node) + 1, start)),
      ],
    };
  }),
];
