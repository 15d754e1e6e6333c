import type { SnakeFeature } from './feature.ts';
import { SIDES } from './state.ts';

/** Raises a board's sides to what its features need, and says so. */
export function fitBoard(
  features: SnakeFeature[],
  size: { width: number; height: number },
): { width: number; height: number; message?: string } {
  const side = Math.max(SIDES.smallest, ...features.map((it) => it.smallestSide ?? 0));
  const [width, height] = [Math.max(size.width, side), Math.max(size.height, side)];
  if (width === size.width && height === size.height) return { width, height };
  const flag = features.find((it) => it.smallestSide === side)?.flag;
  const message = `${flag} needs sides of at least ${side}, so the board is ${width} by ${height}.`;
  return { width, height, message };
}
