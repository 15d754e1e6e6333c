// Attempts at step 7, for tests of the tools round an exercise.

/** The whole file. The body starts on line 2. */
export function pastEdge(body: string): string {
  return `export function pastEdge(cell: any, game: any): any {\n${body}\n}\n`;
}

export const WRAPS =
  'return { x: (cell.x + game.width) % game.width, y: (cell.y + game.height) % game.height };';

export const WRAPS_ONE_WAY = 'return { x: cell.x % game.width, y: cell.y % game.height };';
