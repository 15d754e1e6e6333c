// The built file uses nothing that the oldest browsers lack. docs/browsers.md names them.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { inProject } from '../../src/node/project.ts';
import { blockIn, workerScripts } from '../support/page.ts';
import { pastEdge, WRAPS } from '../support/step7.ts';
import { useSite } from './support/site.ts';
import { NEW_GLOBALS, NEW_MEMBERS, tooNewInScript, tooNewInStyle } from './support/too-new.ts';
import { game, handIn, openWork, paste, verdict } from './support/workbench.ts';

const site = useSite('file');
const page = () => site.workshop.read('dist/workshop.html');

/** What these libraries use only after finding it there. Read the library's code before adding to it. */
const TRIED_FIRST = {
  CodeMirror: `EditContext .getTextFormats() .updateCharacterBounds() .updateSelectionBounds()
    .updateText() .getComposedRanges() .isInputPending() requestIdleCallback cancelIdleCallback
    .timeRemaining()`,
  Preact: '.moveBefore() Symbol.dispose',
  'zip.js': 'CompressionStream DecompressionStream Symbol.asyncDispose',
  marked: '(?<=1)(?<!1) (?<!`)() (?<![a-zA-Z]) (?<![^\\s*_~(])www\\.',
  'SES and Vitest': 'Error.captureStackTrace Error.isError',
  diff: 'JSON.isRawJSON',
};
const HARMLESS = {
  'filenamify, only to shorten a name, which file-name.ts never asks':
    'Intl.Segmenter .Segmenter()',
  'TypeScript, of its own': '.install()',
};
const namesIn = (table) => Object.values<string>(table).flatMap((names) => names.split(/\s+/));
const EXCUSED = [...namesIn(TRIED_FIRST), ...namesIn(HARMLESS)];

describe('by MDN’s data', () => {
  test('what is too new is found, and what is old enough is not', () => {
    const script = `Object.groupBy(a); b.union(c); new Intl.Segmenter; requestIdleCallback(d);
      /(?<=a)b/; RegExp('a', 'v'); class E { static {} } a.findLast(f); structuredClone(a); /(?<n>a)/d`;
    expect(tooNewInScript(script).join(' ')).toBe(
      '(?<=a)b .Segmenter() .groupBy() .union() /v Intl.Segmenter Object.groupBy requestIdleCallback static {}',
    );
    const style = `a:has(b),a:is(b){color:light-dark(red,color-mix(in srgb,red,tan));text-wrap:balance;
      height:1dvh;&:hover{inset:0}}@starting-style{a{grid-template-rows:subgrid;width:min(1px,2%)}}`;
    expect(tooNewInStyle(style.replaceAll(/\n */g, '')).join(' ')).toBe(
      ':has @starting-style color-mix( grid-template-rows: subgrid light-dark( nesting text-wrap text-wrap: balance',
    );
  });

  test('no script of the page, its game or its Workers uses what is too new', () => {
    const scripts = [
      /^<script>([^]*?)<\/script>/m.exec(page())![1],
      blockIn(page(), 'game').script,
      blockIn(page(), 'play'),
      ...workerScripts(page()),
    ];
    // Setting a field that an engine does not have does nothing.
    const fine = [...EXCUSED, 'Error.stackTraceLimit'];
    expect(scripts.flatMap(tooNewInScript).filter((it) => !fine.includes(it))).toEqual([]);
  });

  test('the page’s own code does not lean on a library’s excuse', () => {
    const inNode = /^(node|server|classroom|cli|fairness|grading.node)\b/;
    const uses = readdirSync(inProject('src'), { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.tsx?$/.test(file) && !inNode.test(file))
      .flatMap((file) => {
        const code = readFileSync(inProject(`src/${file}`), 'utf8').replaceAll(
          /\/\*\*[^]*?\*\/|\/\/ .*/g,
          '',
        );
        return EXCUSED.filter((name) => code.includes(name.replace('()', '('))).map(
          (name) => `${file}: ${name}`,
        );
      });
    expect(uses).toEqual([]);
  });

  test('no style sheet uses what is too new', () => {
    const styles = [/<style>([^]*?)<\/style>/.exec(page())![1], blockIn(page(), 'game').style];
    // Safari has no forced colours to adjust for, and a heading at the foot of a column does no harm.
    // Without zoom, the projector's top bar is only larger.
    const harmless = /^(forced-color-adjust|break-after|zoom)\b/;
    expect(styles.flatMap(tooNewInStyle).filter((it) => !harmless.test(it))).toEqual([]);
  });
});

/** Runs in the page, and at the start of each Worker. */
function removeWhatIsNew(globals, members) {
  const iterator = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  for (const { owner, name } of members) {
    const holders = owner === 'Iterator' ? [iterator] : [self[owner], self[owner]?.prototype];
    for (const holder of holders)
      if (Object(holder) === holder) Reflect.deleteProperty(holder, name);
  }
  delete iterator.constructor;
  delete iterator[Symbol.toStringTag];
  for (const name of globals) Reflect.deleteProperty(self, name);
}

function alsoInWorkers(script) {
  self.Blob = class extends Blob {
    constructor(parts, options) {
      super(options?.type === 'text/javascript' ? [script, ...parts] : parts, options);
    }
  };
}

test('with all that is too new taken out of Chromium, a step is solved, handed in and opened', async () => {
  const removal = `(${String(removeWhatIsNew)})(${JSON.stringify(NEW_GLOBALS)}, ${JSON.stringify(NEW_MEMBERS)});`;
  const open = () =>
    site.open('?step=7', {}, async (context) => {
      await context.addInitScript(removal);
      await context.addInitScript(alsoInWorkers, removal);
    });
  const old = await open();
  expect(await old.evaluate(() => [typeof CompressionStream, typeof Object.groupBy])).toEqual([
    'undefined',
    'undefined',
  ]);
  await paste(old, pastEdge(`if cell.x < 0 { return cell; }`));
  await verdict(old).toContain('A condition goes in round brackets');

  const newer = `[[3, 1, 2].toSorted().toReversed().with(-1, 9).toSpliced(0, 1, 7), [1, 2].values().drop(1).toArray(),
    Object.groupBy([1], () => 'a'), new Set([1]).union(new Set([2])).size, 'a\\ud800'.isWellFormed(), 'a'.toWellFormed()]`;
  await paste(old, pastEdge(`throw new Error(JSON.stringify(${newer}));`));
  await verdict(old).toContain('[[7,2,9],[2],{"a":[1]},2,false,"a"]');

  await paste(old, pastEdge(`const word: string = 1;\n${WRAPS}`));
  await verdict(old).toMatch(/Passed![^]*TypeScript, line 2/);
  await game(old).toContain('Press an arrow key to start');
  const zip = await handIn(old, 'Zoë: Student');
  expect(zip.name).toBe('Zoë_ Student.zip');

  const other = await open();
  await openWork(other, zip.bytes);
  await verdict(other).toContain('Passed!');
});
