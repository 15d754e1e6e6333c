import type { Point } from '../page-hooks.ts';
import type { Direction } from '../state.ts';

export interface Steering {
  player: number;
  direction: Direction;
}

const ARROWS = new Map<string, Direction>([
  ['ArrowUp', 'up'],
  ['ArrowLeft', 'left'],
  ['ArrowDown', 'down'],
  ['ArrowRight', 'right'],
]);

/** By place on the keyboard and not by letter: these are ZQSD on a French one. */
const WASD = new Map<string, Direction>([
  ['KeyW', 'up'],
  ['KeyA', 'left'],
  ['KeyS', 'down'],
  ['KeyD', 'right'],
]);

export function steeringOf({ key, code }: { key: string; code: string }): Steering | undefined {
  const direction = ARROWS.get(key) ?? WASD.get(code);
  return direction && { player: ARROWS.has(key) ? 1 : 2, direction };
}

const SWIPE_PX = 18;
/** A stroke must lean this much more one way than the other, so a diagonal does not zigzag. */
const LEAN = 1.4;

/** Follows one finger. It may turn several times without being lifted. */
export class Swipe {
  private anchor: Point;
  private direction: Direction | undefined;

  constructor(start: Point) {
    this.anchor = start;
  }

  get isTap(): boolean {
    return this.direction === undefined;
  }

  /** The new direction, if reaching this point makes a turn. */
  moveTo(point: Point): Direction | undefined {
    const [across, down] = [point.x - this.anchor.x, point.y - this.anchor.y];
    const [wide, tall] = [Math.abs(across), Math.abs(down)];
    const [long, short] = [Math.max(wide, tall), Math.min(wide, tall)];
    if (long < SWIPE_PX) return undefined;
    if (long < short * LEAN && (this.direction || long < SWIPE_PX * 2)) {
      if (this.direction) this.anchor = point;
      return undefined;
    }
    this.anchor = point;
    const before = this.direction;
    if (wide > tall) this.direction = across > 0 ? 'right' : 'left';
    else this.direction = down > 0 ? 'down' : 'up';
    return this.direction === before ? undefined : this.direction;
  }
}
