import type { JSX } from 'preact';
import { block } from '../../browser/blocks.ts';
import { choose } from '../../course/choice.ts';
import { catalogueOfInventions } from '../../course/inventions.ts';
import { tracks } from '../../course/tracks.ts';
import type { Work } from '../../course/work.ts';
import type { BuiltGame } from '../../workspace/built-page.ts';
import { useQuery } from './address.tsx';
import { Arena } from './arena.tsx';
import { FlagPanel } from './flag-panel.tsx';
import { Frame } from './frame.tsx';
import { GameMenu, LookButtons, TopBar } from './top-bar.tsx';
import type { StudentFile } from './use-live.ts';
import { usePlayback } from './use-playback.ts';

const { settings, home, exercises } = block<BuiltGame>('site');
const catalogue = catalogueOfInventions(
  Object.values(exercises).flatMap(({ feature }) => feature ?? []),
);
const solved = Object.keys(exercises);
export const hasMine = solved.length > 0;

const NO_MINE =
  'This is the finished game, and holds none of your code. ' +
  'To get your own, choose the preset "mine" in the workshop, and download it.';

const CONTROLS = { pause: true, singleStep: true, closerLook: false, replays: true };

function fileOf(work: Work): StudentFile | undefined {
  return exercises[work.id] && { work, revision: 0, compiled: exercises[work.id] };
}

function homeOf(trackName: string): string {
  const track = tracks.find(({ name }) => name === trackName) ?? tracks[0];
  if (hasMine) return track === tracks[0] ? home : `preset=mine&track=${track.name}`;
  return `preset=${track.finishedPreset}`;
}

/** The built site: the game and its flags, with no server behind it. */
export function App(): JSX.Element {
  const query = useQuery();
  const asked = choose(query, { catalogue, settings, solved, home });
  const choice = { ...asked, mine: asked.mine.filter(fileOf) };
  const lacksMine = !hasMine && (choice.preset === 'mine' || /[?&]code=mine/i.test(query));
  const [playback, setPlayback] = usePlayback(query);
  const top = (
    <TopBar title={settings.title}>
      <GameMenu {...{ choice, settings, hasMine, homeOf }} />
      <LookButtons />
    </TopBar>
  );
  return (
    <Frame kind="site" top={top} messages={[...choice.messages, ...(lacksMine ? [NO_MINE] : [])]}>
      <main>
        <Arena {...{ choice, fileOf, playback }} controls={CONTROLS} onPlayback={setPlayback} />
        <FlagPanel {...{ choice, playback }} solved={hasMine ? solved : undefined} />
      </main>
    </Frame>
  );
}
