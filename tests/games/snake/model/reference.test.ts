import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as helpers from '#snake';
import { hookSpecs } from '../../../../src/snake/hook-specs.ts';

const page = (name) => readFileSync(new URL(`../../../../docs/${name}`, import.meta.url), 'utf8');

test('docs/helpers.md has a section for each export of #snake, and for nothing else', () => {
  const sections = [...page('helpers.md').matchAll(/^### `(\w+)/gm)].map(([, name]) => name);
  expect(new Set(sections)).toEqual(new Set(Object.keys(helpers)));
});

test('docs/hooks.md has a row for each hook', () => {
  const rows = [...page('hooks.md').matchAll(/^\| `(\w+)\(/gm)].map(([, name]) => name);
  expect(rows).toEqual(expect.arrayContaining(Object.keys(hookSpecs)));
});
