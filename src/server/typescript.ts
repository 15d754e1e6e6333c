// What the editor's language service is made of. TypeScript 7 is a native program, so a page
// carries TypeScript 6, which is installed as `typescript-js`.
import { createRequire } from 'node:module';
import { minifySync } from 'vite';
import { cachedText } from '../../bin/compile-cache.js';
import { tracks } from '../course/tracks.ts';
import { inProject, readText } from '../node/project.ts';
import { DECLARATIONS, TEST_DECLARATIONS } from '../sandbox/compile/declarations.ts';
import { filesMatching } from './course-files.ts';

const inPackage = (file: string): string =>
  createRequire(inProject('package.json')).resolve(`typescript-js/${file}`);

/** An exercise cannot use these types, so their long descriptions are left out. */
const REFUSED =
  /^interface (\w+\d(Clamped)?Array|\w*ArrayBuffer|DataView|Atomics|Promise)\w*\b[^]*?^\}/gm;

/** A library of built-in types, with all that it refers to. */
function libraries(name: string, found: Record<string, string> = {}): Record<string, string> {
  const file = `lib.${name}.d.ts`;
  if (found[`/${file}`]) return found;
  const text = readText(inPackage(`lib/${file}`));
  found[`/${file}`] = text
    .replaceAll(REFUSED, (type) => type.replaceAll(/\/\*\*[^]*?\*\/\s*/g, ''))
    .replaceAll(/^ +/gm, '');
  for (const [, other] of text.matchAll(/<reference lib="(.+?)"/g)) libraries(other, found);
  return found;
}

/** Our own `worker` script, after the globals that it needs: `ts` and `declarations`. */
export function withTypeScript(worker: string): string {
  const compiler = cachedText('typescript-js', readText(inPackage('package.json')), () => {
    const source = readText(inPackage('lib/typescript.js'));
    const licence = source.slice(0, source.indexOf('*/') + 2);
    return `${licence}\n${minifySync('typescript.js', source).code}`;
  });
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
  return `${compiler};\nvar declarations = ${JSON.stringify(declarations)};\n${worker}`;
}
