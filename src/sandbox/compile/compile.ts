import type { ParseError } from '@babel/parser';
import type MagicString from 'magic-string';
import { transform } from 'sucrase';
import { toPlain } from '../../course/plain-exercise.ts';
import type { Exercise } from '../../course/work.ts';
import { FaultError } from '../../rules/fault.ts';
import { importRefusal } from '../advice/explain.ts';
import { findSlips } from '../advice/find-slips.ts';
import { syntaxAdvice } from '../advice/syntax.ts';
import { GUARD_NAME } from '../run/guard.ts';
import type { Compiled, Source } from '../types.ts';
import { Checkpoints } from './checkpoints.ts';
import { refuseClashes } from './clashes.ts';
import { Edits } from './edits.ts';
import { readInvention } from './invention.ts';
import { takeOutLinks } from './modules.ts';
import { Outline } from './outline.ts';
import { parseFile } from './parse.ts';
import { proberOf } from './probes.ts';
import { refuseUncalled, refuseUnrunnable } from './refusals.ts';
import {
  endOf,
  isProperty,
  lineOf,
  nameOf,
  placeOf,
  Refusal,
  startOf,
  topFunctions,
  type Node,
} from './tree.ts';

/** Strips the types and guards each loop and function, leaving every line where it was. */
export function compileSource(exercise: Exercise, file: Source): Compiled {
  if ('problem' in file) {
    throw new FaultError({ kind: 'load', file: exercise.files.exercise, message: file.problem });
  }
  const source = file.text;
  try {
    return translate(exercise, source.replace(/^#!/, '//'));
  } catch (error) {
    const { message, span, fixes } = error instanceof Refusal ? error : syntaxError(error, source);
    const place = span && placeOf(source, span);
    throw new FaultError({ kind: 'load', file: exercise.files.exercise, ...place, message, fixes });
  }
}

function translate(exercise: Exercise, source: string): Compiled {
  const { program, comments } = parseFile(source);
  const file = new Outline(program, source);
  const edits = new Edits(source);
  const { text } = edits;
  const checkpoints = new Checkpoints(file, edits);
  const addProbes = proberOf(file, edits);
  const lines = new Map<string, number>();
  const names = new Set<string>();
  const probed = new Set<string>();
  const words = (comments ?? []) as unknown as Node[];

  for (const node of file.nodes) {
    const parent = file.parentOf(node);
    if (node.type === 'ImportExpression') {
      throw new Refusal(importRefusal(nameOf(node.source) ?? 'import()', exercise), node);
    }
    refuseUnrunnable(node);
    if (exercise.holds === 'tests') refuseUncalled(node, source);
    refuseClashes(node, parent);
    checkpoints.visit(node);
    addProbes(node);
    if (node.type === 'FunctionDeclaration' && node.id) lines.set(node.id.name, lineOf(node));
    if (/^((String|RegExp|Directive)Literal|TemplateElement)$/.test(node.type)) words.push(node);
    if (node.type !== 'Identifier' || isProperty(node, parent)) continue;
    names.add(node.name);
    if (parent?.type === 'UnaryExpression' && parent.operator === 'typeof') probed.add(node.name);
  }
  edits.applyWraps();
  disguiseHtmlComments(text, words);
  const { imports, exported } = takeOutLinks(program, text, exercise);
  const feature =
    exercise.holds === 'feature' ? readInvention(file, exported, exercise) : exercise.feature;
  const { code } = transform(text.toString(), {
    transforms: ['typescript'],
    disableESTransforms: true,
  });
  // Getters, because an exported name may be a type, and so be gone by now.
  const getters = [...exported].map(([as, name]) => `get ${JSON.stringify(as)}(){return ${name}}`);
  const handles = topFunctions(program)
    .filter(({ node }) => node.type === 'FunctionDeclaration')
    .map(
      ({ name }) => `[${JSON.stringify(name)},()=>${name},${GUARD_NAME}=>{${name}=${GUARD_NAME}}]`,
    );
  // SES refuses `import(` even in a comment. The escape means the same wherever it can stand.
  const body = code.replaceAll(/\bimport(?=\s*[(/])/g, String.raw`impor\u0074`);
  return {
    ...toPlain({ ...exercise, feature }),
    code: `${body}\n;return [{${getters.join()}},[${handles.join()}]]`,
    lines: Object.fromEntries(lines),
    imports: [...imports],
    names: [...names],
    probed: [...probed],
    text: source,
    checkpoints: checkpoints.list,
    // The slips are those of a file that fills hooks.
    slips: exercise.holds === 'tests' ? [] : findSlips(file, { ...exercise, feature }),
    functions: topFunctions(program).map(({ name, node: { body } }) => ({
      name,
      start: startOf(body),
      end: endOf(body),
    })),
    memories: memoriesOf(file),
  };
}

/** The top-level variables that a function stores to, or stores in. */
function memoriesOf(file: Outline): Compiled['memories'] {
  function isChangedBy(use: Node): boolean {
    const { user, part } = file.userOf(use);
    if (user.type !== 'MemberExpression' || user.object !== part) return file.isTarget(use);
    return (
      /^(push|pop|shift|unshift|splice|add|set|delete)$/.test(nameOf(user.property) ?? '') ||
      isChangedBy(user)
    );
  }
  return file.bindings
    .filter(
      ({ scope, node, uses }) =>
        scope.type === 'Program' &&
        node.type === 'VariableDeclarator' &&
        uses.some((use) => file.functionOf(use) && isChangedBy(use)),
    )
    .slice(0, 5)
    .map(({ name, node }) =>
      placeOf(file.source, { from: startOf(node), to: startOf(node) + name.length }),
    );
}

/** SES refuses the two ends of an HTML comment, in code and in `words` such as text and comments. */
function disguiseHtmlComments(text: MagicString, words: Node[]): void {
  for (const found of text.original.matchAll(/-->|<!(?=--)/g)) {
    const index = found.index + 2;
    const sign = text.original[index];
    const isInWords = words.some((node) => startOf(node) <= index && index < endOf(node));
    text.update(index, index + 1, isInWords ? `\\x${sign.charCodeAt(0).toString(16)}` : ` ${sign}`);
  }
}

function syntaxError(error: unknown, source: string): Refusal {
  if (!(error as ParseError).reasonCode)
    return new Refusal('This file is too deeply nested to be read.');
  const { message, fixes, ...span } = syntaxAdvice(source, error as ParseError);
  return new Refusal(message, span, fixes);
}
