import { type ParseError } from '@babel/parser';
import MagicString from 'magic-string';
import { transform } from 'sucrase';
import type { Step } from '../course/catalogue.ts';
import { FaultError } from '../rules/fault.ts';
import { refuseClashes } from './clashes.ts';
import { importRefusal } from './explain.ts';
import { GUARD_NAME } from './guard.ts';
import { takeOutLinks } from './modules.ts';
import { parseFile } from './parse.ts';
import { addProbes } from './probes.ts';
import { refuseUnrunnable } from './refusals.ts';
import { syntaxAdvice } from './syntax-advice.ts';
import {
  endOf,
  isProperty,
  lineOf,
  nameOf,
  Refusal,
  startOf,
  topFunctions,
  walk,
  type Node,
} from './tree.ts';
import type { Compiled, Source } from './types.ts';

/** Strips the types and guards each loop and function, leaving every line where it was. */
export function compileSource(step: Step, file: Source): Compiled {
  if ('problem' in file) {
    throw new FaultError({ kind: 'load', file: step.files.exercise, message: file.problem });
  }
  const source = file.text;
  try {
    return translate(step, source.replace(/^#!/, '//'));
  } catch (error) {
    const { message, line } = error instanceof Refusal ? error : syntaxError(error, source);
    throw new FaultError({ kind: 'load', file: step.files.exercise, line, message });
  }
}

function translate({ track }: Step, source: string): Compiled {
  const { program, comments } = parseFile(source);
  const text = new MagicString(source);
  const lines = new Map<string, number>();
  const names = new Set<string>();
  const probed = new Set<string>();
  const words = (comments ?? []) as unknown as Node[];

  walk(program, (node, parent) => {
    if (node.type === 'ImportExpression') {
      throw new Refusal(importRefusal(nameOf(node.source) ?? 'import()', track.name), node);
    }
    refuseUnrunnable(node);
    refuseClashes(node, parent);
    addProbes(node, text);
    if (node.type === 'FunctionDeclaration' && node.id) lines.set(node.id.name, lineOf(node));
    if (/^((String|RegExp|Directive)Literal|TemplateElement)$/.test(node.type)) words.push(node);
    if (node.type !== 'Identifier' || isProperty(node, parent)) return;
    names.add(node.name);
    if (parent?.type === 'UnaryExpression' && parent.operator === 'typeof') probed.add(node.name);
  });
  disguiseHtmlComments(text, words);
  const { imports, exported } = takeOutLinks(program, text, track);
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
    code: `${body}\n;return [{${getters.join()}},[${handles.join()}]]`,
    lines: Object.fromEntries(lines),
    imports: [...imports],
    names: [...names],
    probed: [...probed],
  };
}

/** SES refuses the two ends of an HTML comment, in code and in `words` such as text and comments. */
function disguiseHtmlComments(text: MagicString, words: Node[]): void {
  for (const { index, 0: sign } of text.original.matchAll(/(?<=--)>|(?<=<!)-(?=-)/g)) {
    const isInWords = words.some((node) => startOf(node) <= index && index < endOf(node));
    text.update(index, index + 1, isInWords ? `\\x${sign.charCodeAt(0).toString(16)}` : ` ${sign}`);
  }
}

function syntaxError(error: unknown, source: string): Refusal {
  const { message, loc } = error as ParseError;
  if (!loc) return new Refusal('This file is too deeply nested to be read.');
  const lastLine = source.trimEnd().split('\n').length;
  const cause = message.replace(/\.? \(\d+:\d+\)$/, '');
  const twice = /^(?:Identifier '(.+)' has already been declared|`(.+)` has already been exp)/.exec(
    cause,
  );
  if (twice) {
    const name = twice[1] ?? twice[2];
    return new Refusal(
      `The name ${name} is used twice. Rename or delete one of the two.`,
      loc.line,
    );
  }
  // A semicolon is what the parser expected next, and hardly ever what is missing.
  const said = cause.replace('Missing semicolon', 'Unexpected token');
  const advice = syntaxAdvice(cause, source, loc.line);
  return new Refusal(`Syntax error: ${said}. ${advice}`, Math.min(loc.line, lastLine));
}
