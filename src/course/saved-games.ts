import * as v from 'valibot';
import { InputError } from '../base/input-error.ts';
import { oneOf, parseJson } from '../base/json.ts';
import { decodeText } from '../base/text.ts';
import type { Catalogue } from './catalogue.ts';
import type { Replayer, SavedGame } from './replayer.ts';
import { defaultTrack, tracks } from './tracks.ts';

export const LARGEST_SAVED_GAME = 5 * 1024 * 1024;

const replayers = import.meta.glob<{ replayer: Replayer }>('../*/play/replayer.ts', {
  eager: true,
});

export function replayerOf(track: string): Replayer {
  return replayers[`../${track}/play/replayer.ts`]?.replayer;
}

export function checkSavedSize(bytes: number): void {
  if (bytes > LARGEST_SAVED_GAME) throw new InputError('The file is over the limit of 5 MB.');
}

/** Reads the saved file of any game. One that names no `track` is the default game's. */
export function readSavedGame(
  catalogue: Catalogue,
  bytes: Uint8Array,
): SavedGame & { track: string } {
  checkSavedSize(bytes.length);
  const text = decodeText(bytes);
  if (text.startsWith('PK')) {
    throw new InputError('It is a zip, such as a hand-in, and not a replay.');
  }
  const names = tracks.map(({ name }) => name).filter(replayerOf);
  const { track } = parseJson(
    v.object({ track: v.optional(oneOf(names), defaultTrack.name) }),
    text,
  );
  return { track, ...replayerOf(track).read(catalogue, text) };
}
