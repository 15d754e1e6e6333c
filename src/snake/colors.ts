import { colord, extend } from 'colord';
import names from 'colord/plugins/names';
import { demand } from '../rules/fault.ts';
import { spend } from '../rules/meter.ts';

extend([names]);

/** What to ask for in place of a wrong colour. Only someone who tried another form is told of them all. */
export function colorWanted(given: unknown): string {
  return typeof given === 'string' && /[#(]/.test(given)
    ? "a colour, such as 'gold' or '#ffd700', or one written with rgb() or hsl(). Other forms do not work in the game"
    : "a colour, such as 'gold', 'red' or 'purple'";
}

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
  demand(isColor(color), 'darker', colorWanted(color), color);
  spend(2000);
  return colord(color).darken(0.14).toHex();
}
