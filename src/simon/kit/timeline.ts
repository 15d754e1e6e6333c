import type { Picture } from '../../kit/failure.ts';
import { moments, press, release, startGame } from '../engine.ts';
import { seconds, type Row, type SimonScenario } from '../play/scenario.ts';
import type { Rules } from '../rules.ts';
import { PAUSE_MS } from '../signals.ts';
import type { Color, Game } from '../state.ts';

const MOST_ROWS = 7;
const MOST_COLORS = 4;

export const PHASE_NAMES: Record<Game['phase'], string> = {
  ready: 'not started',
  simon: "Simon's turn",
  player: "the player's turn",
  won: 'won',
  lost: 'lost',
};

/** A game, with a note of every signal and press in it. */
export class Timeline {
  game: Game;
  private readonly rows: Row[] = [];
  private readonly rules: Rules;
  /** The row that more right presses join: one row holds one round. */
  private round: Row | undefined;

  constructor(rules: Rules, scenario: SimonScenario) {
    this.rules = rules;
    this.game = startGame(rules, scenario, scenario.seed);
  }

  wait(ms: number): void {
    for (const after of moments(this.rules, this.game, ms)) {
      const before = this.game;
      this.game = after;
      if (before.phase === 'simon' && after.phase === 'player') {
        this.add('Simon', [...after.sequence], '', this.shownAt(before));
      }
      if (after.buzzMs > before.buzzMs) this.add('', [], `too slow: ${this.outcome(before)}`);
    }
  }

  tap(color: Color): void {
    const before = this.game;
    this.game = release(press(this.rules, before, color), color);
    const { game } = this;
    if (game === before || before.phase !== 'player') return this.add('press', [color], 'ignored');
    if (game.buzzMs > 0) return this.add('press', [color], `wrong: ${this.outcome(before)}`);
    const round = this.round ?? { atMs: game.timeMs, who: 'press', colors: [], note: '' };
    if (round !== this.round) this.rows.push(round);
    round.colors.push(color);
    const isAdded = game.phase !== 'simon' && game.sequence.length > before.sequence.length;
    const notes = [
      isAdded && `added ${game.sequence.at(-1)}`,
      game.score > 0 && `score ${game.score}`,
      game.phase === 'won' && 'won',
    ];
    round.note = notes.filter(Boolean).join(', ');
    this.round = game.position > 0 ? round : undefined;
  }

  /** Every row so far, and a last one for how things stand. */
  allRows(): Row[] {
    const { game } = this;
    const now: Row = { atMs: game.timeMs, who: 'now', colors: [], note: PHASE_NAMES[game.phase] };
    return [...this.rows, now];
  }

  private add(who: Row['who'], colors: Color[], note: string, atMs = this.game.timeMs): void {
    const later = this.rows.findIndex((row) => row.atMs > atMs);
    this.rows.splice(later < 0 ? this.rows.length : later, 0, { atMs, who, colors, note });
    this.round = undefined;
  }

  private shownAt({ timeMs, waitedMs }: Game): number {
    return timeMs - waitedMs + PAUSE_MS;
  }

  private outcome(before: Game): string {
    const { colors, phase } = this.game;
    const out = before.colors.filter((color) => !colors.includes(color));
    const parts = [
      out.length > 0 && `${out.join(' ')} out`,
      phase !== 'simon' && PHASE_NAMES[phase],
    ];
    return parts.filter(Boolean).join(', ') || 'nobody out';
  }
}

/** What the same presses, at the same times, give under other rules. */
export function replayed(rules: Rules, scenario: SimonScenario): Timeline {
  const timeline = new Timeline(rules, scenario);
  for (const { atMs, color } of scenario.presses) {
    timeline.wait(atMs - timeline.game.timeMs);
    timeline.tap(color);
  }
  timeline.wait(scenario.endMs - timeline.game.timeMs);
  return timeline;
}

/** The rows around the first difference. With none, the two are shown as one. */
export function picturesOf(yours: Row[], expected = yours): Picture[] {
  const parting = yours.findIndex(
    (row, index) => JSON.stringify(row) !== JSON.stringify(expected[index]),
  );
  const lastPage = Math.max(yours.length, expected.length) - MOST_ROWS;
  const first = Math.max(0, parting < 0 ? lastPage : Math.min(lastPage, parting - 3));
  const picture = (title: string, all: Row[]): Picture => {
    const rows = all.slice(first, first + MOST_ROWS).map((row, index) => ({
      ...row,
      colors: row.colors.slice(-MOST_COLORS),
      isCut: row.colors.length > MOST_COLORS,
      differs: first + index === parting,
    }));
    return { title, text: rows.map(rowText).join('\n'), state: rows };
  };
  if (parting < 0) return [picture('the game so far', yours)];
  return [picture('expected', expected), picture('yours', yours)];
}

function rowText({ atMs, who, colors, isCut, note, differs }: Row): string {
  const words = [isCut && '…', ...colors, colors.length > 0 && note ? `(${note})` : note];
  const time = seconds(atMs).padStart(7);
  return `${differs ? '>' : ' '}${time} ${who.padEnd(5)} ${words.filter(Boolean).join(' ')}`;
}
