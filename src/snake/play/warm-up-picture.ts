import type { Scene } from './scene.ts';

/** What a warm-up's board shows, beyond the snake and the items. */
export interface Shows {
  showsGreeting?: boolean;
  showsScore?: boolean;
  /** Writes each part's index on it, once the code has run. */
  numbersParts?: boolean;
  /** Writes `x` and `y` along the board's edges. */
  numbersCells?: boolean;
}

export interface WarmUpPicture extends Omit<Shows, 'showsGreeting'> {
  scene: Scene;
  greeting?: string;
}
