// My flag: a feature of your own. It works already, so change it into your idea.
//
// Check it:  npm test -- my-flag
// Play it:   http://localhost:5173/?my-flag

import { addItem, randomFreeCell, removeItem } from '#snake';
import type { Game, Item, OwnFeature, Snake } from '#snake';

export const feature: OwnFeature = {
  title: 'My flag',
  rule: 'After each apple, a treat appears for 5 seconds. It scores 2.',
  needs: ['eat-apple'],
  items: {
    // A look is an emoji, or a colour such as 'gold'. Tests draw the item as its symbol.
    'my-flag': { look: '🍒', symbol: '*' },
  },
};

/** Runs just after an apple is eaten. */
export function onAppleEaten(game: Game): void {
  addItem(game, 'my-flag', randomFreeCell(game), 5000);
}

/** Runs when the head enters a cell that holds an item of any kind. */
export function onEnter(game: Game, snake: Snake, item: Item): void {
  if (item.kind === 'my-flag') {
    removeItem(game, item);
    snake.score += 2;
  }
}
