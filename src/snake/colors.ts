import { colord, extend } from 'colord';
import hwb from 'colord/plugins/hwb';
import lab from 'colord/plugins/lab';
import lch from 'colord/plugins/lch';
import names from 'colord/plugins/names';
import oklab from 'colord/plugins/oklab';
import oklch from 'colord/plugins/oklch';
import { demand } from '../rules/fault.ts';
import { spend } from '../rules/meter.ts';

extend([hwb, lab, lch, names, oklab, oklch]);

/** What to ask for in place of a wrong colour. Only someone who tried another form is told of them all. */
export function colorWanted(given: unknown): string {
  return typeof given === 'string' && /[#(]/.test(given)
    ? "a colour, such as 'gold' or '#ffd700', or one written with rgb(), hsl(), hwb(), lab(), lch(), oklab() or oklch()"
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
