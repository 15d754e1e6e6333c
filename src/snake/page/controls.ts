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

/** About how long a player goes on steering before they see that the game has stopped. */
export const REACTION_MS = 600;

interface Touch {
  at: Point;
  timeMs: number;
  player: number;
  /** False where a tap means something else, as on a button. */
  canTap: boolean;
}

/** Every finger that is on the game. A card takes only one that comes down once it has been seen. */
export class Fingers {
  private readonly touches = new Map<number, Touch & { swipe: Swipe }>();
  private card: string | undefined;
  private seenAtMs = -Infinity;

  /** `card` names what has stopped the game, if anything has. */
  noteCard(card: string | undefined, timeMs: number): void {
    if (card !== this.card) this.seenAtMs = card ? timeMs + REACTION_MS : -Infinity;
    this.card = card;
  }

  down(id: number, touch: Touch): void {
    this.touches.set(id, { ...touch, swipe: new Swipe(touch.at) });
  }

  /** The turn that reaching this point makes, if any. */
  move(id: number, to: Point): Steering | undefined {
    const touch = this.touches.get(id);
    const direction = touch?.swipe.moveTo(to);
    if (!touch || !direction || touch.timeMs < this.seenAtMs) return undefined;
    return { player: touch.player, direction };
  }

  up(id: number): 'tap' | 'too early' | undefined {
    const touch = this.touches.get(id);
    this.touches.delete(id);
    if (touch && touch.timeMs < this.seenAtMs) return 'too early';
    return touch?.canTap && touch.swipe.isTap ? 'tap' : undefined;
  }
}
