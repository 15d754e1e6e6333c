export const wrong = [
  {
    mistake: 'forgets that level 3 has no door',
    fills: [
      null,
      `if (game.applesInLevel < APPLES_NEEDED[game.level]) return;
       const { gap, posts } = doorOf(game);
       for (const post of posts) addItem(game, 'wall', post);
       addItem(game, 'door', gap);`,
      null,
    ],
    says: 'This level has no door. Check game.level',
  },
  {
    mistake: 'looks only at the head',
    fills: ['return game.snakes.some((snake) => distance(snake.body[0], cell) <= 3);', null, null],
    says: 'Every segment counts',
  },
  {
    mistake: 'opens only on the exact count',
    fills: [
      null,
      `if (game.level === 3 || itemsOf(game, 'door').length > 0) return;
       if (game.applesInLevel !== APPLES_NEEDED[game.level]) return;
       const { gap, posts } = doorOf(game);
       if ([gap, ...posts].some((cell) => isSnakeNear(game, cell))) return;
       for (const post of posts) addItem(game, 'wall', post);
       addItem(game, 'door', gap);`,
      null,
    ],
    says: 'is 15 or more',
  },
  {
    mistake: 'counts the apples of the whole game',
    fills: [
      null,
      `if (game.level === 3 || itemsOf(game, 'door').length > 0) return;
       if (totalApples(game) < APPLES_NEEDED[game.level]) return;
       const { gap, posts } = doorOf(game);
       if ([gap, ...posts].some((cell) => isSnakeNear(game, cell))) return;
       for (const post of posts) addItem(game, 'wall', post);
       addItem(game, 'door', gap);`,
      null,
    ],
    says: 'Count with game.applesInLevel',
    imports: ['totalApples'],
  },
  {
    mistake: 'counts points, not apples',
    fills: [
      null,
      `if (game.level === 3 || itemsOf(game, 'door').length > 0) return;
       if (game.snakes[0].score < APPLES_NEEDED[game.level]) return;
       const { gap, posts } = doorOf(game);
       if ([gap, ...posts].some((cell) => isSnakeNear(game, cell))) return;
       for (const post of posts) addItem(game, 'wall', post);
       addItem(game, 'door', gap);`,
      null,
    ],
    says: 'Doors count apples, not points',
  },
  {
    mistake: 'checks the gap but not the posts',
    fills: [
      null,
      `if (game.level === 3 || itemsOf(game, 'door').length > 0) return;
       if (game.applesInLevel < APPLES_NEEDED[game.level]) return;
       const { gap, posts } = doorOf(game);
       if (isSnakeNear(game, gap)) return;
       for (const post of posts) addItem(game, 'wall', post);
       addItem(game, 'door', gap);`,
      null,
    ],
    says: 'Check the posts as well as the gap',
  },
  {
    mistake: 'only raises the level number',
    fills: [null, null, "if (item.kind === 'door') game.level += 1;"],
    says: 'Call nextLevel(game)',
  },
];

export const right = [
  {
    style: 'uses some, and adds the posts first',
    fills: [
      'return game.snakes.flatMap((snake) => snake.body).some((part) => distance(cell, part) < 4);',
      `if (game.level === 3 || itemsOf(game, 'door').length > 0) return;
       if (game.applesInLevel < APPLES_NEEDED[game.level]) return;
       const { gap, posts } = doorOf(game);
       if ([gap, ...posts].some((cell) => isSnakeNear(game, cell))) return;
       for (const post of posts) addItem(game, 'wall', post);
       addItem(game, 'door', gap);`,
      `if (item.kind !== 'door') return;
       nextLevel(game);`,
    ],
  },
];
