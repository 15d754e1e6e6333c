import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Recording } from '../course/live.ts';
import { checkSavedSize, readSavedGame } from '../course/saved-games.ts';
import { download, OpenButton } from './files.tsx';
import type { StageProps } from './stage.ts';
import type { Transport } from './transport.tsx';

interface Props extends Pick<StageProps, 'catalogue' | 'onPlayback'> {
  /** What the file's name begins with. */
  name: string;
  transport: Transport;
  isRunning: boolean;
  record(this: void): Promise<Recording | undefined>;
}

/** "Download replay" and "Open replay", for a game's row of controls. */
export function SaveAndOpen({
  catalogue,
  name,
  transport,
  isRunning,
  record,
  onPlayback,
}: Props): JSX.Element {
  const [message, setMessage] = useState('');
  const isPlayedOn = isRunning && !transport.paused;
  useLayoutEffect(() => {
    if (isPlayedOn) setMessage('');
  }, [isPlayedOn]);

  async function downloadReplay(): Promise<void> {
    transport.pauseIfRunning();
    const { scenario, hasChangedCode } = (await record()) ?? {};
    if (!scenario) return setMessage('There is nothing to replay until a game has started.');
    const file = download(`${name}-game-${scenario.seed}.json`, `${JSON.stringify(scenario)}\n`);
    const doubt = 'Downloaded. The code changed during this game, so it may play back differently.';
    if (file.isSure) setMessage(hasChangedCode ? doubt : '');
    else setMessage(file.words);
  }

  return (
    <>
      <button onClick={() => void downloadReplay()}>Download replay</button>
      <OpenButton
        label="Open replay"
        checkSize={checkSavedSize}
        onChoosing={transport.pauseIfRunning}
        onOpen={(bytes) => onPlayback(readSavedGame(catalogue, bytes))}
        onRefused={setMessage}
      />
      {message && (
        <p class="refusal" role="alert">
          {message}{' '}
          <button class="link" onClick={() => setMessage('')}>
            OK
          </button>
        </p>
      )}
    </>
  );
}
