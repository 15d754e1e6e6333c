import { transform } from 'sucrase';
import type { Plugin } from 'vite';
import { readText } from '../node/project.ts';

const QUERY = '?afresh';

/** `FILE?afresh` exports a function that runs the file again each time, and gives its exports. */
export function afreshPlugin(): Plugin {
  return {
    name: 'afresh',
    enforce: 'pre',
    load(id) {
      if (!id.endsWith(QUERY)) return undefined;
      const source = readText(id.slice(0, -QUERY.length));
      const { code } = transform(source, {
        transforms: ['typescript', 'imports'],
        disableESTransforms: true,
      });
      const names = [
        ...new Set([...code.matchAll(/\brequire\((['"])(.+?)\1\)/g)].map((it) => it[2])),
      ]
        .filter((name) => name !== 'vitest')
        .map((name) => JSON.stringify(name));
      return `${names.map((name, at) => `import * as module${at} from ${name};`).join('\n')}
        const modules = {${names.map((name, at) => `${name}: { __esModule: true, ...module${at} }`).join()}};
        export default (standIns) => {
          const made = {};
          ((exports, require) => {${code}\n})(made, (name) => standIns[name] ?? modules[name]);
          return made;
        };`;
    },
  };
}
