import { expectThat, forMany, gamesWith } from '#kit/snake';
import { test } from 'vitest';

const start = gamesWith('screens');

const solo = () => start();
const duel = () => start({ flags: ['two-players'] });

/** The screen's title and all its words, once it is sure to have a title and no slips in it. */
function read(name: string, screen?: { title: string; lines: string[] }) {
  const title = screen?.title.trim() ?? '';
  const text = [title, ...(screen?.lines ?? [])].join(' / ');
  expectThat(title !== '', `The ${name} screen needs a title.`);
  expectThat(!text.includes('${'), `Yours shows "${text}". \${ } works only between backticks.`);
  const slip = /undefined|NaN|\[object/.exec(text)?.[0];
  expectThat(!slip, `Yours shows "${text}". Check the value that came out as "${slip}".`);
  const expectShows = (what: string, isShown: boolean) =>
    expectThat(isShown, `The ${name} screen should show ${what}. Yours shows "${text}".`);
  return { title, text, expectShows };
}

function splash(game = solo()) {
  return read('splash', game.call('splashScreen', game.draft()));
}

/** The screen after a game that ended with these scores. Without a winner, it was lost. */
function ending(scores: number[], winner?: number, reason = 'Time is up.') {
  const game = scores.length > 1 ? duel() : solo();
  const ended = Object.assign(game.draft(), { status: winner ? 'won' : 'lost', reason, winner });
  for (const snake of ended.snakes) snake.score = scores[snake.player - 1];
  return read('game-over', game.call('gameOverScreen', ended));
}

test('the splash screen has a title, and mentions the arrow keys', () => {
  const { text, expectShows } = splash();
  expectShows('the word "arrow"', /arrow|[←↑→↓]/i.test(text));
});

test('the splash screen mentions WASD only when there are two players', () => {
  const wasd = /\bW\W*A\W*S\W*(and )?D\b/i;
  const { text, expectShows } = splash(duel());
  expectShows('"WASD" when there are two snakes', wasd.test(text));
  expectShows('the word "arrow" for two snakes too', /arrow|[←↑→↓]/i.test(text));
  expectThat(!wasd.test(splash().text), 'With one snake, the splash screen should leave WASD out.');
});

test('the game-over screen says why the game ended', () => {
  for (const reason of ['The snake hit a wall.', 'The snake left the board.']) {
    const { text, expectShows } = ending([17], undefined, reason);
    expectShows(`game.reason, which is "${reason}"`, text.includes(reason));
  }
});

test('the game-over screen shows the score, after a loss and after a win', () => {
  const [lost, won] = [ending([17]), ending([42], 1, 'The snake fills the board.')];
  lost.expectShows('the score, 17', lost.text.includes('17'));
  won.expectShows('the score, 42', won.text.includes('42'));
  won.expectShows('game.reason after a win too', won.text.includes('The snake fills the board.'));
});

test('a win and a loss have different titles', () => {
  const [won, lost] = [ending([17], 1).title, ending([17]).title];
  expectThat(won !== lost, `A win and a loss both have the title "${won}". Look at game.status.`);
  const areSwapped = /\bw[io]n/i.test(lost) && !/\bw[io]n/i.test(won) && /over|los[et]/i.test(won);
  expectThat(!areSwapped, `The titles are swapped: a win says "${won}", and a loss "${lost}".`);
});

test('after a duel, the screen shows the reason and both scores', () => {
  for (const winner of [1, 2, undefined]) {
    const { text, expectShows } = ending([17, 42], winner);
    expectShows('both scores, 17 and 42', text.includes('17') && text.includes('42'));
    expectShows('game.reason, which is "Time is up."', text.includes('Time is up.'));
  }
});

test('after a duel, the title says who won', () => {
  const [one, two] = [ending([17, 42], 1).title, ending([17, 42], 2).title];
  expectThat(one !== two, `The title is "${one}" whichever player wins. Use game.winner.`);
  const areSwapped = /\b2\b/.test(one) && !/\b1\b/.test(one) && /win|won/i.test(one);
  expectThat(!areSwapped, `Player 1 won, but the title is "${one}". game.winner is 1 or 2.`);
});

test('a draw has a title of its own', () => {
  const { title } = ending([17, 42]);
  const isOwn = [1, 2].every((winner) => ending([17, 42], winner).title !== title);
  expectThat(isOwn, `Nobody won, but the title is "${title}". game.winner is undefined then.`);
});

test('the help screen has a title, and lists the rules that are in force', () => {
  const allRules = ['Apples score 1.', 'Walls kill.', 'Eagles hunt.'];
  for (const rules of [allRules, ['Walls kill.']]) {
    const { text, expectShows } = read('help', solo().call('helpScreen', [...rules]));
    for (const rule of rules) expectShows(`the rule "${rule}"`, text.includes(rule));
  }
});

test('any scores and any rules are shown', () => {
  forMany((any) => {
    const scores = Array.from({ length: any.oneOf([1, 2]) }, () => any.number(3, 999));
    const end = ending(scores, any.oneOf([undefined, 1]));
    for (const score of scores)
      end.expectShows(`the score ${score}`, end.text.includes(String(score)));
    const first = splash(start({ width: any.number(8, 30), height: 8 }));
    first.expectShows('the word "arrow"', /arrow|[←↑→↓]/i.test(first.text));
    const rules = Array.from({ length: any.number(1, 30) }, (_, at) => `Rule ${at + 1} holds.`);
    const help = read('help', solo().call('helpScreen', [...rules]));
    for (const rule of rules) help.expectShows(`the rule "${rule}"`, help.text.includes(rule));
  }, 8);
});
