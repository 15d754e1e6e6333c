// What the oldest browsers lack, by MDN's compatibility data, and where a script or style uses it.
import { createRequire } from 'node:module';
import { parse } from '@babel/parser';
import { traverseFast } from '@babel/types';
import { OLDEST_BROWSERS } from '../../../src/server/bundle.ts';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

function isEverywhere({ __compat: { support } }) {
  return Object.entries(OLDEST_BROWSERS).every(([browser, oldest]) =>
    [support[browser]].flat().some((it) => {
      const isPlain = !it.flags && !it.prefix && !it.alternative_name;
      const since = parseFloat(String(it.version_added).replace('≤', ''));
      return isPlain && since <= oldest && !(parseFloat(it.version_removed) <= oldest);
    }),
  );
}

const partsOf = (feature) => Object.entries(feature).filter(([, it]) => it.__compat);

const globals = [...partsOf(data.javascript.builtins), ...partsOf(data.api)];

/** Such as `{ owner: 'Array', name: 'toSorted' }`. MDN's other entries have an underscore. */
const members = globals.flatMap(([owner, feature]) =>
  partsOf(feature)
    .map(([key, it]) => ({ owner, name: key.replace(/_static$/, ''), isOld: isEverywhere(it) }))
    .filter(({ name }) => /^[a-z\d]+$/i.test(name) && name !== owner),
);

export const NEW_MEMBERS = members.filter(({ isOld }) => !isOld);

export const NEW_GLOBALS = [
  // MDN dates this one from the first iterators, which had no global.
  'Iterator',
  ...globals.filter(([, it]) => !isEverywhere(it)).map(([name]) => name),
  ...NEW_MEMBERS.filter(({ owner }) => owner === 'Window').map(({ name }) => name),
];

// A script has no types, so `thing.name` counts only if nothing in an old browser has that name.
const oldNames = new Set(members.filter(({ isOld }) => isOld).map(({ name }) => name));
const newNames = new Set(NEW_MEMBERS.map(({ name }) => name).filter((it) => !oldNames.has(it)));
const newPaths = new Set(NEW_MEMBERS.map(({ owner, name }) => `${owner}.${name}`));
// A minifier makes up short names, such as `ML`.
const newGlobals = new Set(NEW_GLOBALS.filter((name) => name.length > 3));

/** Lookbehind, and flags for part of a pattern. */
const NEW_IN_PATTERN = /\(\?(<[=!]|[ims]+(-[ims]+)?:|-[ims]+:)/;

const textOf = (node) => node?.value?.cooked ?? node?.quasis?.[0].value.cooked ?? node?.value;

/**
 * The globals, calls and syntax in a script that one of the oldest browsers lacks. A method that
 * the script defines for itself does not count.
 */
export function tooNewInScript(script: string) {
  const [found, called, defined] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const notGlobals = new Set();
  traverseFast(parse(script), (node) => {
    if (node.key && !node.computed) notGlobals.add(node.key);
    defined.add(node.key?.name ?? node.left?.property?.name);
    if (node.type.endsWith('MemberExpression') && !node.computed) {
      const path = `${node.object.name}.${node.property.name}`;
      if (newPaths.has(path)) found.add(path);
      if (!/^(window|self|globalThis)$/.test(node.object.name)) notGlobals.add(node.property);
    }
    if (node.type === 'Identifier' && newGlobals.has(node.name) && !notGlobals.has(node))
      found.add(node.name);
    if (/^(Call|New)Expression$/.test(node.type) && newNames.has(node.callee.property?.name))
      called.add(node.callee.property.name);
    if (node.type === 'StaticBlock') found.add('static {}');

    const isRegExpCall = node.callee?.name === 'RegExp';
    if (/v/.test((isRegExpCall ? textOf(node.arguments[1]) : node.flags) ?? '')) found.add('/v');
    const text = String(node.pattern ?? textOf(node));
    const at = text.search(NEW_IN_PATTERN);
    if (at >= 0) found.add(text.slice(at, at + 24));
  });
  const methods = [...called].filter((name) => !defined.has(name)).map((name) => `.${name}()`);
  return [...found, ...methods].sort();
}

/** MDN files a function such as `color-mix` under the type that it gives. */
const cssTypes = (feature) => partsOf(feature).flatMap((it) => [it, ...partsOf(it[1])]);

/** The same for a minified style sheet. What has a vendor's prefix is meant for one browser only. */
export function tooNewInStyle(style: string) {
  const { properties, selectors, types, 'at-rules': atRules } = data.css;
  const found = new Set<string>();
  const check = (words, ...features) => {
    const known = features.filter((it) => it?.__compat);
    if (known.length > 0 && !known.some(isEverywhere)) found.add(words);
  };
  const css = style.replaceAll(/"[^"]*"/g, '""').replaceAll(/--[\w-]+/g, '--');
  for (const [, text, end] of css.matchAll(/([^{};]+)([{};])/g)) {
    if (text.startsWith('@')) check(text, atRules[text.slice(1).split(/[ (]/)[0]]);
    else if (end === '{') {
      for (const [words, name] of text.matchAll(/:([a-z][a-z-]*)/g)) check(words, selectors[name]);
    } else {
      const [, name, value] = /^([^:]*):(.*)/.exec(text) ?? [];
      // A list of fonts is made to be fallen back on.
      if (/^(-webkit-|font-family)/.test(name) || css.includes(`-webkit-${text}`)) continue;
      check(name, properties[name]);
      for (const [word, key, bracket] of value.matchAll(/([a-z][a-z-]*)(\(?)/g)) {
        if (!bracket) check(`${name}: ${word}`, properties[name]?.[key]);
        else check(word, ...cssTypes(types).flatMap(([it, type]) => (it === key ? [type] : [])));
      }
    }
  }
  if (css.includes('&')) found.add('nesting');
  return [...found].sort();
}
