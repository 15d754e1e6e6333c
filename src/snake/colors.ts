import { colord, extend } from 'colord';
import names from 'colord/plugins/names';
import { demand } from '../rules/fault.ts';
import { spend } from '../rules/meter.ts';

extend([names]);

/** Each player's colour, told apart by the common kinds of colour blindness too. */
export const PLAYER_COLORS = ['#4674e9', '#f08a1c'];

export function isColor(value: unknown): value is string {
  return typeof value === 'string' && colord(value).isValid();
}

/** True if both are one colour, however each is written. */
export function sameColor(a: string, b: string): boolean {
  return colord(a).toHex() === colord(b).toHex();
}

/** A darker shade of a colour. */
export function darker(color: string): string {
  demand(isColor(color), 'darker', "a colour such as 'gold' or '#ffd700'", color);
  spend(2000);
  return colord(color).darken(0.14).toHex();
}
