// Under `npm start` the server remembers what the page wrote, so no tab needs to be open.
import { afterAll, expect, test, vi } from 'vitest';
import { resetExercise } from '../../src/workspace/backups.ts';
import { clashesIn } from '../../src/workspace/clashes.ts';
import { historyFilesIn, versionsAmong } from '../../src/workspace/history.ts';
import { close, FILE, npmStart, STARTER, step7 } from './hosts.ts';

afterAll(() => void vi.useRealTimers().unstubAllGlobals());

const TYPED = STARTER.replace('todo();', "return { x: 0, y: 'typed' };");
const OLDER = `${STARTER}// in the editor\n`;

/** Types in a tab, and closes it. */
async function afterTyping() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const host = npmStart();
  const tab = await host.openTab();
  tab.write(FILE, TYPED);
  await tab.send();
  close(tab);
  return host;
}

const questionsIn = ({ folder }) => clashesIn(folder).map(({ text }) => text);
const historyIn = ({ folder }) =>
  versionsAmong(historyFilesIn(folder, step7), step7).map(({ text }) => text);

test.each([
  ['with the tab closed', (host) => host.saveOutside(OLDER)],
  ['after a restart', (host) => (host.stop(), host.start(), host.saveOutside(OLDER))],
  ['while the server is stopped', (host) => (host.stop(), host.saveOutside(OLDER), host.start())],
  ['twice', (host) => (host.saveOutside(OLDER), host.saveOutside(`${OLDER}// again\n`))],
  ...[15, 1000].map((ms) => [
    `by renaming the file away for ${ms} ms`,
    (host) => {
      host.folder.remove(FILE);
      host.folder.notice();
      vi.advanceTimersByTime(ms);
      host.saveOutside(OLDER);
    },
  ]),
])(
  'an editor saves its older copy %s: the typing is kept, and asked about',
  async (_when, save) => {
    const host = await afterTyping();
    save(host);
    expect(historyIn(host)).toContain(TYPED);
    expect(questionsIn(host)).toEqual([TYPED]);
  },
);

test.each([
  ['a line is added to it', (host) => host.saveOutside(`${TYPED}// added\n`)],
  [
    'it is formatted',
    (host) => host.saveOutside(TYPED.replaceAll("'", '"').replaceAll('\n', '\r\n')),
  ],
  ['it is reset', ({ folder }) => (resetExercise(folder, step7), folder.notice())],
])('nothing is asked when the typed file is read and %s', async (_what, change) => {
  const host = await afterTyping();
  change(host);
  expect(historyIn(host)).toContain(TYPED);
  expect(questionsIn(host)).toEqual([]);
});
