// The Worker that answers the editor's questions. server/typescript.ts supplies its two globals.
import type TypeScript from 'typescript-js';
import { doJob } from '../checker/thread.ts';
import type { Description, Questions, TypesJob } from './types.ts';

declare const ts: typeof TypeScript;
/** By path: the built-in types, the games' models and the steps' features. */
declare const declarations: Record<string, string>;

const MOST_PROBLEMS = 5;
/** Of the language's many globals and keywords, those that the lessons have a use for. */
const USEFUL = new Set(
  `Array Math Number Object String boolean break console const continue else export false for function
  if import let null number of return string switch true type typeof undefined while`.split(/\s+/),
);

let open = { path: '', text: '', beside: '', version: 0 };
const BESIDE = '/beside.ts';
const textOf = (path: string): string | undefined =>
  path === open.path ? open.text : path === BESIDE ? open.beside : declarations[path];
const roots = Object.keys(declarations).filter((path) => /^\/(features\/|globals)/.test(path));

const service = ts.createLanguageService({
  getCompilationSettings: () => ({
    strict: true,
    noEmit: true,
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.Preserve,
    moduleDetection: ts.ModuleDetectionKind.Force,
    allowImportingTsExtensions: true,
    isolatedModules: true,
    types: [],
    paths: { '#kit/*': ['/src/*/kit/index.ts'], '#*': ['/src/*/index.ts'] },
  }),
  getScriptFileNames: () => [open.path, BESIDE, ...roots],
  getScriptVersion: (path) =>
    path === BESIDE ? open.beside : String(path === open.path ? open.version : 0),
  getScriptSnapshot(path) {
    const text = textOf(path);
    return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
  },
  getCurrentDirectory: () => '/',
  getDefaultLibFileName: () => '/lib.es2023.d.ts',
  fileExists: (path) => textOf(path) !== undefined,
  readFile: textOf,
});

function describe(
  found: Pick<TypeScript.QuickInfo, 'displayParts' | 'documentation'>,
): Description {
  return {
    signature: ts
      .displayPartsToString(found.displayParts)
      .replace(/^\(alias\) |\nimport \w+$/g, ''),
    docs: ts.displayPartsToString(found.documentation),
  };
}

const answers: Questions = {
  problems() {
    const syntax = service.getSyntacticDiagnostics(open.path);
    const found = syntax.length > 0 ? syntax : service.getSemanticDiagnostics(open.path);
    return found.slice(0, MOST_PROBLEMS).map(({ start = 0, length = 0, code, messageText }) => ({
      code,
      text: length > 60 ? '' : open.text.slice(start, start + length),
      from: start,
      to: start + length,
      line: open.text.slice(0, start).split('\n').length,
      message: typeof messageText === 'string' ? messageText : messageText.messageText,
    }));
  },
  completions(at) {
    const found = service.getCompletionsAtPosition(open.path, at, {});
    const isStock = ({ kind, kindModifiers = '', name }: TypeScript.CompletionEntry): boolean =>
      kind === ts.ScriptElementKind.keyword ||
      kindModifiers.includes('declare') ||
      /^(globalThis|arguments)$/.test(name);
    return (found?.entries ?? [])
      .filter((entry) => entry.kind !== ts.ScriptElementKind.warning)
      .filter((entry) => found?.isMemberCompletion || !isStock(entry) || USEFUL.has(entry.name))
      .map(({ name, kind, sortText }) => ({ name, kind, rank: parseInt(sortText) || 99 }));
  },
  completion(at, name) {
    const found = service.getCompletionEntryDetails(
      open.path,
      at,
      name,
      {},
      undefined,
      {},
      undefined,
    );
    return found && found.kind !== ts.ScriptElementKind.keyword ? describe(found) : undefined;
  },
  hover(at) {
    const found = service.getQuickInfoAtPosition(open.path, at);
    return (
      found && {
        ...describe(found),
        from: found.textSpan.start,
        to: ts.textSpanEnd(found.textSpan),
      }
    );
  },
};

addEventListener('message', ({ data }: MessageEvent<TypesJob>) => {
  const { file, text, beside = '', question, args } = data;
  const path = `/${file}`;
  const isNew = path !== open.path || text !== open.text;
  open = { path, text, beside, version: open.version + Number(isNew) };
  void doJob(
    (message) => postMessage(message),
    () => Reflect.apply(answers[question], answers, args),
  );
});
