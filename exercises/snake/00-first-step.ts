// Step 0: check that everything works, and make your first change.
// Example: change the words below, and watch them change in the game.
//
// Check it:  npm test -- step0
// Play it:   http://localhost:5173/?step=0

/** The words on the board before the game starts. This one is already written. */
export function greeting(): string {
  return 'Welcome to Snake!';
}
