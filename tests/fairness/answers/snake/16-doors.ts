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
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `for (let i = 0; i < game.snakes.length; i++) {
         const body = game.snakes[i].body;
         for (let j = 0; j < body.length; j++) {
           if (distance(body[j], cell) <= 3) {
             return true;
           }
         }
       }
       return false;`,
      `if (game.level >= 3) {
         return;
       }
       const openDoors = itemsOf(game, 'door');
       if (openDoors.length > 0) {
         return;
       }
       if (game.applesInLevel < APPLES_NEEDED[game.level]) {
         return;
       }
       const door = doorOf(game);
       let isClear = !isSnakeNear(game, door.gap);
       for (let i = 0; i < door.posts.length; i++) {
         if (isSnakeNear(game, door.posts[i])) {
           isClear = false;
         }
       }
       if (isClear) {
         for (let i = 0; i < door.posts.length; i++) {
           addItem(game, 'wall', door.posts[i]);
         }
         addItem(game, 'door', door.gap);
       }`,
      `if (item.kind === 'door') {
         nextLevel(game);
       }`,
    ],
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [
      `return Math.min(...game.snakes.flatMap(({ body }) => body).map((part) => distance(part, cell))) < 4;`,
      `const needed = APPLES_NEEDED[game.level] ?? Infinity;
       if (game.applesInLevel < needed || game.items.some(({ kind }) => kind === 'door')) return;
       const { gap, posts } = doorOf(game);
       const frame = [...posts, gap];
       if (frame.some((cell) => isSnakeNear(game, cell))) return;
       frame.forEach((cell) => addItem(game, cell === gap ? 'door' : 'wall', cell));`,
      `switch (item.kind) {
         case 'door':
           nextLevel(game);
       }`,
    ],
  },
];
