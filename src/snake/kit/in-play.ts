// Plays an invention as the page would, and so meets the errors that its own tests do not.
// Only keys and buttons are used, so whatever goes wrong here can go wrong for a player.
import { itemAt, natureOf, travel } from '../board.ts';
import { DIRECTIONS, distance } from '../cells.ts';
import { PLAYER_COLORS } from '../colors.ts';
import type { Direction, Game, Item } from '../state.ts';
import { gamesWith } from './index.ts';
import { isEmpty, safeDirection } from './pilot.ts';
import type { Play } from './play.ts';

/** The first game keeps clear of hazards. The second runs into them. */
const GAMES = [
  { seed: 1, moves: 150, isReckless: false },
  { seed: 2, moves: 80, isReckless: true },
];
const MOST_MOVES_TO_CRASH = 25;
const MOST_BUTTONS = 4;
const FRAME = { progress: 0.5, reducedMotion: false };

/** The way to the nearest item. Any other kind comes before an apple, as it may soon be gone. */
function wayToItem(game: Game, isReckless: boolean): Direction {
  const [snake] = game.snakes;
  const [head] = snake.body;
  const natures = isReckless ? ['food', 'hazard', 'fixture'] : ['food'];
  const costOf = ({ kind, at }: Item): number => distance(head, at) + (kind === 'apple' ? 100 : 0);
  const [goal] = game.items
    .filter((item) => natures.includes(natureOf(game, item) ?? 'food'))
    .sort((a, b) => costOf(a) - costOf(b));
  const leadsThere = (way: Direction): boolean => {
    const cell = travel(game, head, way);
    const isNearer = distance(cell, goal.at) < distance(head, goal.at);
    const kind = itemAt(game, cell)?.kind;
    return isNearer && isEmpty(game, cell, kind === 'apple' ? kind : goal.kind);
  };
  return (goal && DIRECTIONS.find(leadsThere)) || safeDirection(game, snake);
}

/** Asks the hooks all that the page asks, to draw and sound the game as it is now. */
function draw(play: Play): void {
  const game = play.draft();
  play.call('gauges', [], game);
  play.call('buttons', []);
  for (const snake of game.snakes) {
    const bodyColor = PLAYER_COLORS[snake.player - 1];
    const colors = snake.body.map((_, index) => play.call('segmentColor', index, bodyColor));
    play.call('snakeShapes', game, snake, colors, { ...FRAME });
  }
  for (const event of game.events) {
    if (event.type === 'eat') play.call('burstShapes', { ...event.at }, { ...FRAME });
    play.call('shouldPlay', false, true);
    play.call('notesFor', event);
  }
}

function playOneGame(play: Play, moves: number, isReckless: boolean): void {
  play.call('greeting');
  play.call('splashScreen', play.draft());
  play.call('helpScreen', ['Eat the apples.']);
  draw(play);
  // For its last moves the snake goes straight on, so that the end of a game is tried too.
  for (let move = 0; move < moves + MOST_MOVES_TO_CRASH; move++) {
    if (play.state.status !== 'playing') break;
    const way = move < moves ? wayToItem(play.draft(), isReckless) : play.snake.direction;
    if (way !== play.snake.direction || play.state.waiting) play.press(way);
    draw(play.tick());
  }
  if (play.state.status !== 'playing') play.call('gameOverScreen', play.draft());
  play.call('isHighScore', [...play.call('bestScores', [])], play.snake.score);
  for (const { label } of play.call('buttons', []).slice(0, MOST_BUTTONS)) draw(play.click(label));
}

/** Fails as a test does. The games are seeded and their moves counted, so they never vary. */
export function tryInPlay(flag: string, flags: string[]): void {
  const start = gamesWith(flag);
  for (const { seed, moves, isReckless } of GAMES)
    playOneGame(start({ flags, seed }), moves, isReckless);
}
