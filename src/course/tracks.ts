import type { Track } from '../rules/track-type.ts';

const DEFAULT_GAME = 'snake';

const announced = import.meta.glob<{ track: Track }>('../*/track.ts', { eager: true });

/** Every game that has a folder, the default one first. */
export const tracks: Track[] = Object.values(announced)
  .map(({ track }) => track)
  .sort((a, b) => Number(b.name === DEFAULT_GAME) - Number(a.name === DEFAULT_GAME));

/** The game of a URL or a step number that names none. */
export const defaultTrack = tracks[0];
