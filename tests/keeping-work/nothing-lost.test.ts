// Plays random days of a student's, and then looks for every text that should still be there.
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { replaceExercise, resetExercise } from '../../src/workspace/backups.ts';
import { clashesIn, settle } from '../../src/workspace/clashes.ts';
import { keepIfPassed, versionsOfTyping } from '../../src/workspace/history.ts';
import { bytesOf, textIn } from '../../src/workspace/store.ts';
import { takeWork } from '../../src/workspace/take-work.ts';
import { close, FILE, npmStart, oneFile, STARTER, step7 } from './hosts.ts';

// A tab tries again on a timer, which must not go off in a later day.
beforeAll(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterAll(() => void vi.useRealTimers().unstubAllGlobals());

const DEEDS = [
  ...Array<'type'>(3).fill('type'),
  'pass',
  'start again',
  'bring back',
  'open work',
  'undo opening',
  'answer',
  'save outside',
  'hear the news',
  'reload',
  'stop',
  'restart',
] as const;

const days = fc.array(
  fc.record({
    deed: fc.constantFrom(...DEEDS),
    tab: fc.constantFrom(0, 1),
    /** Otherwise the next deed comes while this one's writes are on their way. */
    waits: fc.boolean(),
    choice: fc.nat(9),
  }),
  { maxLength: 24, size: 'max' },
);

async function play(host, day) {
  const tabs = [await host.openTab(), await host.openTab()];
  /** Every text that was made, and those that were typed over by someone who could see them. */
  const [made, typedOver] = [new Set<string>(), new Set<string>()];
  const passedOrReplaced = new Set<string>();
  const onEdits = tabs.map(versionsOfTyping);
  const undos: (() => void)[] = [];
  const newText = () => [...made.add(`const text = ${made.size};\n`)].at(-1)!;

  async function reload(at: number) {
    close(tabs[at]);
    tabs[at] = await host.openTab();
    onEdits[at] = versionsOfTyping(tabs[at]);
    undos[at] = () => {};
  }

  for (const { deed, tab: at, waits, choice } of day) {
    const tab = tabs[at];
    const versions = deed === 'bring back' ? (await tab.versionsOf(step7)).versions : [];
    const shown = textIn(tab, FILE)!;
    if (deed === 'type' || deed === 'pass') {
      const text = newText();
      onEdits[at](step7, shown, text);
      tab.write(FILE, text);
      typedOver.add(shown);
      if (deed === 'pass') {
        keepIfPassed(tab, step7, { step: 'step7', status: 'passed', tests: [] }, { text });
        passedOrReplaced.add(text);
      }
    } else if (deed === 'save outside') typedOver.add(host.saveOutside(newText(), choice > 2));
    else if (deed === 'hear the news') await host.tell(tab);
    else if (deed === 'reload') await reload(at);
    else if (deed === 'stop') host.stop();
    else if (deed === 'restart') {
      host.stop();
      host.start();
      if (choice > 4) for (const it of [0, 1]) await reload(it);
    } else {
      if (deed === 'start again') resetExercise(tab, step7);
      if (deed === 'undo opening') undos[at]?.();
      if (deed === 'answer')
        for (const it of clashesIn(tab)) settle(tab, it, choice % 2 ? 'file' : 'lost');
      if (versions.length > 0)
        replaceExercise(tab, step7, 'restore', versions[choice % versions.length].content);
      if (deed === 'open work') {
        const text = newText();
        const files = [{ work: step7, text, bytes: bytesOf(text) }];
        const incoming = { files, unknown: [], isManifestDamaged: false };
        undos[at] = takeWork(tab, incoming, choice % 2 ? 'add' : 'replace').undo;
      }
      if (textIn(tab, FILE) !== shown) passedOrReplaced.add(shown);
    }
    if (waits) await tabs[at].send();
  }

  host.start();
  for (const at of [0, 1]) close(tabs[at]);
  const last = await host.openTab();
  const { versions, isWhole } = await last.versionsOf(step7);
  expect([isWhole, last.trouble.value, last.isBehind.value]).toEqual([true, undefined, false]);
  const inHistory = [STARTER, ...versions.map(({ text }) => text)];
  expect([...passedOrReplaced].filter((it) => !inHistory.includes(it))).toEqual([]);
  const elsewhere = [...typedOver, textIn(last, FILE)];
  expect([...made].filter((it) => ![...inHistory, ...elsewhere].includes(it))).toEqual([]);
}

test.each([
  ['the one file', oneFile],
  ['npm start', npmStart],
])('under %s, History has every text that passed, or that was not typed over', (_name, makeHost) =>
  fc.assert(
    fc.asyncProperty(days, (day) => play(makeHost(), day)),
    { seed: 20, numRuns: 150 },
  ),
);
