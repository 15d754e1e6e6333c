import { parse, type Node, type Program, type Statement } from 'acorn';
import { simple } from 'acorn-walk';
import { transform } from 'sucrase';
import type { Step } from '../course/catalogue.ts';
import { FaultError } from '../rules/fault.ts';
import { GUARD_NAME, importRefusal, type Compiled } from './load.ts';
import { syntaxAdvice } from './syntax-advice.ts';

const lineOf = (node: Node): number => node.loc?.start.line ?? 1;

/** Strips the types and guards each loop and function, leaving every line where it was. */
export function compile(step: Step, source: string): Compiled {
  const refuse = (message: string, line?: number): FaultError =>
    new FaultError({ kind: 'load', file: step.files.exercise, line, message });
  let code: string;
  let tree: Program;
  try {
    ({ code } = transform(source, {
      transforms: ['typescript', 'imports'],
      disableESTransforms: true,
      keepUnusedImports: true,
      preserveDynamicImport: true,
    }));
    tree = parse(code, { ecmaVersion: 'latest', locations: true });
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    const lastLine = source.trimEnd().split('\n').length;
    const cause = message.replace(/ \(\d+:\d+\)$/, '');
    const advice = syntaxAdvice(cause, source, loc?.line);

    throw refuse(`Syntax error: ${cause}. ${advice}`, loc && Math.min(loc.line, lastLine));
  }

  const lines: Compiled['lines'] = {};
  const inserts: { at: number; text: string; rank: number }[] = [];
  // Where two wrappers meet, the outer one must open first and close last.
  const wrap = (node: Node, before: string, after: string): void => {
    const size = node.end - node.start + inserts.length / code.length / 8;
    inserts.push({ at: node.start, text: before, rank: code.length * 2 - size });
    inserts.push({ at: node.end, text: after, rank: size });
  };
  const guardLoop = (loop: Node & { body: Statement }): void =>
    wrap(loop.body, `{${GUARD_NAME}(${lineOf(loop)},true);`, '}');
  const guardValue = (node: Node): void => wrap(node, `(${GUARD_NAME}(${lineOf(node)}),`, ')');

  simple(tree, {
    WhileStatement: guardLoop,
    DoWhileStatement: guardLoop,
    ForStatement: guardLoop,
    ForInStatement: guardLoop,
    ForOfStatement: guardLoop,
    Function(node) {
      if (node.async) throw refuse('The game cannot wait for an async function.', lineOf(node));
      if (node.id) lines[node.id.name] = lineOf(node);
      if (node.body.type !== 'BlockStatement') guardValue(node.body);
      else
        inserts.push({ at: node.body.start + 1, text: `${GUARD_NAME}(${lineOf(node)});`, rank: 0 });
    },
    // A regular expression cannot be stopped from inside, but its line can be noted.
    Literal(node) {
      if (node.regex) guardValue(node);
    },
    ImportExpression(node) {
      const name = node.source.type === 'Literal' ? String(node.source.value) : 'import()';
      throw refuse(importRefusal(name, step.track.name), lineOf(node));
    },
  });

  inserts.sort((a, b) => a.at - b.at || a.rank - b.rank);
  const pieces = inserts.map(({ at, text }, i) => code.slice(inserts[i - 1]?.at ?? 0, at) + text);
  return { code: pieces.join('') + code.slice(inserts.at(-1)?.at ?? 0), lines };
}
