// What the editor's language service is made of. TypeScript 7 is a native program, so a page
// carries TypeScript 6, which is installed as `typescript-js`.
import { createRequire } from 'node:module';
import { minifySync } from 'vite';
import { cachedText } from '../../bin/compile-cache.js';
import { tracks } from '../course/tracks.ts';
import { inProject, readText } from '../node/project.ts';
import { DECLARATIONS, TEST_DECLARATIONS } from '../sandbox/compile/declarations.ts';
import type { Bundle } from './bundle.ts';
import { filesMatching } from './course-files.ts';
import type { Licence } from './licences.ts';

const inPackage = (file: string): string =>
  createRequire(inProject('package.json')).resolve(`typescript-js/${file}`);

/** An exercise cannot use these types, or has no need to, so their long descriptions are left out. */
const RARE_TYPES =
  String.raw`\w+\d(Clamped)?Array \w*ArrayBuffer \w+Decorator DataView Atomics Promise
  Intl Reflect Proxy Symbol WeakRef FinalizationRegistry \w*Generator`.split(/\s+/);
const RARE = new RegExp(
  String.raw`^(interface|declare namespace) (${RARE_TYPES.join('|')})\w*\b[^]*?^\}`,
  'gm',
);

/** A library of built-in types, with all that it refers to. */
function libraries(name: string, found: Record<string, string> = {}): Record<string, string> {
  const file = `lib.${name}.d.ts`;
  if (found[`/${file}`]) return found;
  const text = readText(inPackage(`lib/${file}`));
  found[`/${file}`] = text
    .replaceAll(RARE, (type) => type.replaceAll(/\/\*\*[^]*?\*\/\s*/g, ''))
    .replaceAll(/^ +/gm, '')
    // The editor shows a description without its tags.
    .replaceAll(/^\* @param (?:(?!\*\/).)*\n(?=\*\/|\* @)/gm, '');
  for (const [, other] of text.matchAll(/<reference lib="(.+?)"/g)) libraries(other, found);
  return found;
}

/** TypeScript's lists of all that it exports, one name to a line. */
const EXPORT_LISTS = /^__export\((typescript_exports|ts_exports2|ts_server_\w+), \{[^]*?^\}\);/gm;

/** TypeScript with only these exports, so that the minifier can drop its server and build tools. */
function compilerWith(names: string[]): string {
  return cachedText('typescript-js', readText(inPackage('package.json')) + names.join(), () => {
    const source = readText(inPackage('lib/typescript.js')).replaceAll(EXPORT_LISTS, (list) =>
      list.replaceAll(/^ {2}(\w+): .*\n/gm, (line, name: string) =>
        names.includes(name) ? line : '',
      ),
    );
    return minifySync('typescript.js', source).code;
  });
}

function typeScriptLicence(): Licence {
  const { version } = JSON.parse(readText(inPackage('package.json'))) as { version: string };
  const copyright = /^Copyright .*/m.exec(readText(inPackage('lib/lib.es2023.d.ts')))?.[0];
  const texts = ['LICENSE.txt', 'ThirdPartyNoticeText.txt'].map((it) => readText(inPackage(it)));
  return { name: 'typescript', version, text: [copyright, ...texts].join('\n\n') };
}

/** Our own `worker`, after the globals that it needs: `ts` and `declarations`. */
export function withTypeScript(worker: Bundle): Bundle {
  const used = [...worker.script.matchAll(/\bts\.(\w+)/g)].map(([, name]) => name);
  const compiler = compilerWith([...new Set(used)].sort());
  // The models are the folders that announce a game, and exercises import their types.
  const models = filesMatching('src/*/track.ts').map((file) => file.replace('track.ts', '*.ts'));
  // Students write tests for some of them, with their kits.
  const kits = tracks.flatMap(({ name, testReference }) =>
    testReference ? `src/${name}/kit/*.ts` : [],
  );
  const own = [
    ...models,
    ...kits,
    'src/kit/*.ts',
    'src/rules/*.ts',
    'features/*/*/feature.ts',
  ].flatMap(filesMatching);
  const declarations = {
    ...libraries('es2023'),
    ...Object.fromEntries(
      own
        .filter((file) => !file.endsWith('/sample.ts'))
        .map((file) => [`/${file}`, readText(file)]),
    ),
    '/globals.d.ts': DECLARATIONS + TEST_DECLARATIONS,
  };
  return {
    ...worker,
    script: `${compiler};\nvar declarations = ${JSON.stringify(declarations)};\n${worker.script}`,
    licences: [...worker.licences, typeScriptLicence()],
  };
}
