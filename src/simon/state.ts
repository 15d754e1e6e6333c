export type Color = 'green' | 'red' | 'yellow' | 'blue';

/** The pads, in the order that players take them. */
export const COLORS: readonly Color[] = Object.freeze(['green', 'red', 'yellow', 'blue']);

/** How many signals win levels 1 to 4. */
export const GOALS = [8, 14, 20, 31];

/** What can follow a press. With `'simon'`, Simon adds a signal and shows the whole sequence. */
export type Next = 'simon' | 'player' | 'won' | 'lost';

/** What is chosen in the hub before Start. */
export interface Setup {
  /** Which of the games is played. */
  mode: string;
  level: number;
  players: number;
}

export interface Mistake {
  /** Absent when the player was late. */
  pressed?: Color;
  /** Absent when the whole sequence had been repeated. */
  due?: Color;
}

/** The model: all that there is to know about a game, as plain data. */
export interface Game extends Setup {
  phase: 'ready' | Next;
  /** How many signals win this level. */
  goal: number;
  /** The pads in play. Simon picks only these, and the others do nothing. */
  colors: Color[];
  sequence: Color[];
  /** How many right presses this round has had. The pad due next is `sequence[position]`. */
  position: number;
  score: number;
  /** Game time since Start. */
  timeMs: number;
  /** Time since the phase began, or since the player's last press. */
  waitedMs: number;
  /** What is left of the buzz after a mistake. Everything else waits for it. */
  buzzMs: number;
  /** The pad that is being held down. */
  held?: Color;
  /** The latest mistake, until the player's next turn. */
  mistake?: Mistake;
  random: readonly number[];
}

export function isColor(value: unknown): value is Color {
  return COLORS.includes(value as Color);
}

export function isPlaying({ phase }: Game): boolean {
  return phase === 'simon' || phase === 'player';
}
