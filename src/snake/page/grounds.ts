export interface Ground {
  light: string;
  dark: string;
  shadow: string;
  /** The surround of the board, which carries white text. */
  frame: string;
}

/** Sand, frost, heather and clay. None is green or red, so apples and traps stand out on all. */
const GROUNDS: Ground[] = [
  { light: '#fbf0d2', dark: '#f4e5bd', shadow: '#dfcb9c', frame: '#23594a' },
  { light: '#e4f4f7', dark: '#d5ebf1', shadow: '#b4d2dd', frame: '#1f5070' },
  { light: '#efe7fa', dark: '#e4d9f4', shadow: '#c8b9e0', frame: '#4a3a7c' },
  { light: '#fde6d8', dark: '#f8d9c5', shadow: '#e4b99f', frame: '#73352e' },
];

export function groundOf(level: number): Ground {
  return GROUNDS[level % GROUNDS.length] ?? GROUNDS[0];
}
