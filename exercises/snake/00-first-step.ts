// Step 0: make your first change.
// Change the words between the quotes below. Then look at the game.
//
// Check it:  npm test -- step0
// Play it:   http://localhost:5173/?step=0

/** The words that the game shows before it starts. */
export function greeting(): string {
  return 'Welcome to Snake!';
}
