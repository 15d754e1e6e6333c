// A file's imports and exports are taken out of its text, and handed over as data.
import type { Program } from '@babel/types';
import type MagicString from 'magic-string';
import type { Exercise } from '../../course/work.ts';
import { importRefusal, modulesOf } from '../advice/explain.ts';
import { GUARD_NAME } from '../run/guard.ts';
import { refuseShadowedImport } from './clashes.ts';
import { endOf, nameOf, namesIn, Refusal, startOf, type Node } from './tree.ts';

export interface Links {
  /** By its name in the file, what the game's module calls it: `*` is the whole module. */
  imports: Map<string, string>;
  /** By the name that it is exported under, its name in the file. */
  exported: Map<string, string>;
}

export function takeOutLinks(program: Program, text: MagicString, exercise: Exercise): Links {
  const links: Links = { imports: new Map(), exported: new Map() };
  const isValue = new Map<string, boolean>();
  const declarations: Node[] = [];
  const replace = (start: number, end: number, words: string): void =>
    void text.update(start, end, words + text.original.slice(start, end).replaceAll(/[^\n]/g, ''));

  for (const statement of program.body) {
    if (!/^(Import|Export\w+)Declaration$/.test(statement.type)) {
      declarations.push(statement);
    } else if ('declaration' in statement && statement.declaration) {
      const { declaration } = statement;
      const isDefault = statement.type === 'ExportDefaultDeclaration';
      const isNamed = /Declar/.test(declaration.type) && namesIn(declaration).length > 0;
      replace(startOf(statement), startOf(declaration), isNamed ? ';' : ';void ');
      if (!isNamed) text.appendLeft(endOf(statement), ';');
      else declarations.push(declaration);
      if (!isDefault) for (const name of namesIn(declaration)) links.exported.set(name, name);
    } else {
      readList(statement, exercise, links, isValue);
      replace(startOf(statement), endOf(statement), ';');
    }
  }
  for (const declaration of declarations) refuseShadowedImport(declaration, isValue);
  return links;
}

const isOnlyType = (node: Node): boolean =>
  ('importKind' in node && node.importKind === 'type') ||
  ('exportKind' in node && node.exportKind === 'type');

/** Reads `import { a } from`, `export { a }` and their kin. */
function readList(
  statement: Node,
  exercise: Exercise,
  links: Links,
  isValue: Map<string, boolean>,
): void {
  const from = 'source' in statement ? nameOf(statement.source) : undefined;
  const parts: Node[] = 'specifiers' in statement ? (statement.specifiers ?? []) : [];
  const isErased = isOnlyType(statement) || (parts.length > 0 && parts.every(isOnlyType));
  if (from !== undefined && !modulesOf(exercise).includes(from) && !isErased) {
    throw new Refusal(importRefusal(from, exercise), statement);
  }
  for (const part of parts) {
    const isRun = !isErased && !isOnlyType(part);
    if (part.type === 'ExportSpecifier' && isRun) {
      const [inner, outer] = [part.local.name, nameOf(part.exported) ?? ''];
      const local = from ? `${GUARD_NAME}${links.imports.size}` : inner;
      if (from) links.imports.set(local, inner);
      links.exported.set(outer, local);
    } else if (part.type.startsWith('Import') && 'local' in part) {
      const whole = part.type === 'ImportNamespaceSpecifier' ? '*' : 'default';
      const name = ('imported' in part && nameOf(part.imported)) || whole;
      isValue.set(part.local.name, name === '*' || Object.hasOwn(exercise.track.module, name));
      if (isRun) links.imports.set(part.local.name, name);
    }
  }
}
