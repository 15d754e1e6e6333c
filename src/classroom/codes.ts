import { createHash, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';

/** No two look alike on a projector or in handwriting, and with no vowels they spell no words. */
const SIGNS = 'BCDFGHJKMNPQRSTVWXZ34679';

const signs = (length: number): string =>
  Array.from({ length }, () => SIGNS[randomInt(SIGNS.length)]).join('');

export const newClassCode = (): string => signs(7);
export const newPersonalCode = (): string => [signs(3), signs(3), signs(3)].join('-');
/** Too long to guess, and never typed. */
export const newKey = (): string => randomBytes(32).toString('base64url');

/** A code as it may be typed: in any case or width of letters, with spaces, or with no dashes. */
export const plainCode = (typed: string): string =>
  typed
    .normalize('NFKC')
    .toUpperCase()
    .replaceAll(/[^\p{L}\p{N}]/gu, '');

export const digestOfKey = (key: string): string =>
  createHash('sha256').update(key).digest('base64url');

/** It takes as long whatever part of the guess is right. */
export const isSameKey = (guess: string, key: string): boolean =>
  timingSafeEqual(Buffer.from(digestOfKey(guess)), Buffer.from(digestOfKey(key)));
