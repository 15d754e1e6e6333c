// Slips in calling a function, and in the functions that the game calls.
import { endOf, namesIn, startOf, type Node } from '../../compile/tree.ts';
import { after, before, change, put, spelling } from '../fixes.ts';
import { brief, builtInMethodOf, isComparison, on, signOf, within, type Rule } from './slip.ts';

const USES_ITS_ANSWER = /^(filter|some|every|find|findIndex|findLast|findLastIndex|reduce)$/;

export const CALLS: Rule[] = [
  on('CallExpression', (node, file, { track }) => {
    const name = file.textOf(node.callee);
    const wanted = file.bindingOf(node.callee)?.kind === 'import' && track.advice?.parameters[name];
    const last = node.arguments.at(-1);
    if (!wanted || last?.type !== 'BinaryExpression') return undefined;
    const count = wanted.split(', ').length;
    if (node.arguments.length < count) {
      const at = signOf(last, file);
      const says = `${name} takes ${count} values, and ${last.operator} makes one value out of two.`;
      const fixes = [spelling('Write a comma between them.', put(at, ','))];
      return { at, says, fixes, isDoubtful: true };
    }
    const isInside =
      isComparison(last) || (wanted === 'game' && file.textOf(last.left).startsWith('game'));
    const value = last.left.type === 'BinaryExpression' ? last.left.left : last.left;
    const call = `${file.source.slice(startOf(node), endOf(value))})`;
    const edits = [after(value, ')'), put({ from: endOf(node) - 1, to: endOf(node) }, '')];
    return (
      isInside && {
        at: last,
        says: 'The ) of this call comes too late.',
        fixes: [spelling(`Close it first, and then go on: ${call} …`, ...edits)],
        isDoubtful: wanted !== 'game',
      }
    );
  }),

  on('CallExpression', (node, file) => {
    const typed = (node.arguments as Node[]).filter(
      ({ type }) => String(type) === 'TSTypeCastExpression',
    );
    const types = typed.map((it) => put(Reflect.get(it, 'typeAnnotation') as Node, ''));
    const first = typed[0] && (Reflect.get(typed[0], 'expression') as Node);
    const isLabel =
      first?.type === 'Identifier' && !file.bindings.some(({ name }) => name === first.name);
    if (typed.length > 1 && isLabel) {
      const edits = [before(first, '{ '), after(typed[typed.length - 1], ' }')];
      const says = 'Names with values, such as x: 1, belong inside { and }.';
      return {
        at: first,
        says,
        fixes: [spelling('Put { before the first, and } after the last.', ...edits)],
      };
    }
    const colon = types.find(({ from, to }) => /^: *\d/.test(file.source.slice(from, to)));
    if (colon) {
      const at = { from: colon.from, to: colon.from + 1 };
      return {
        at,
        says: 'A colon does not divide.',
        fixes: [spelling('To divide, write a slash: /', put(at, '/'))],
      };
    }
    return (
      typed[0] && {
        at: typed[0],
        says: 'Types are written where a function is made, not where it is called.',
        fixes: [spelling('Pass only the values.', ...types)],
      }
    );
  }),

  on('CallExpression', (node, file) => {
    const { callee } = node;
    const [callback] = node.arguments;
    if (!callback || !('params' in callback) || callback.body.type !== 'BlockStatement')
      return undefined;
    const method = builtInMethodOf(node, file);
    const returns = within(callback, file)
      .filter((it) => it.type === 'ReturnStatement')
      .filter((it) => file.functionOf(it) === callback);
    const returned = returns.find((it) => it.argument);
    if (method === 'forEach' && returns[0] && 'object' in callee) {
      const [entry = '_', place = '_place'] = callback.params.flatMap(namesIn);
      const list = file.textOf(callee.object);
      const loop = `for (const [${place}, ${entry}] of ${list}.entries()) ${file.textOf(callback.body)}`;
      return {
        at: returned ?? returns[0],
        says: 'This return leaves only the small function inside forEach.',
        fixes: [change('Use a for loop, so that it leaves yours.', put(node, loop))],
        isDoubtful: true,
      };
    }
    if (!USES_ITS_ANSWER.test(method) || returned) return undefined;
    const last = callback.body.body.at(-1);
    return {
      at: callback,
      says: `The function inside ${method} never returns its answer.`,
      fixes: [last && change('Between { and } it needs a return.', before(last, 'return '))],
    };
  }),

  on('CallExpression', (node, file, { feature }) => {
    const { name = '', node: made } = file.bindingOf(node.callee) ?? {};
    if (file.functionOf(node) || !feature.hooks.includes(name) || !made) return undefined;
    const isShort = 'params' in made && node.arguments.length < made.params.length;
    if (!isShort && !node.arguments.some((it) => file.isUndeclared(it))) return undefined;
    const statement = file.around(node, (it) => file.parentOf(it)?.type === 'Program') ?? node;
    return {
      at: node,
      says: `The game calls ${name} for you, and gives it its values. ${brief(node, file)} calls it without them.`,
      fixes: [spelling('Delete this line.', put(statement, ''))],
      throws: 'loading',
    };
  }),

  on('FunctionDeclaration', (node, file, { feature, track }) => {
    const name = node.id?.name ?? '';
    const given = feature.hooks.includes(name) && track.advice?.hookParameters[name]?.split(', ');
    if (!given) return undefined;
    const names = node.params.map((it) => (it.type === 'Identifier' ? it.name : ''));
    const place = names.findIndex((it, at) => given.includes(it) && given[at] !== it);
    if (place < 0) return undefined;
    const all = { from: startOf(node.params[0]), to: endOf(node.params[names.length - 1]) };
    return {
      at: node.params[place],
      says: `The game calls ${name}(${given.join(', ')}). Values arrive by their order, not their names, so your ${names[place]} holds ${given[place] ? `the ${given[place]}` : 'nothing'}.`,
      fixes: [change('List the parameters in that order.', put(all, given.join(', ')))],
    };
  }),
];
