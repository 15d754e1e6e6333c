// The one place that decides who gets a key or a tap, in every game.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusBoard, isTabbing, wasClicked } from './focus.ts';

/** A menu is any of the page's controls. A card is one that covers the board, marked `data-card`. */
export type Taker = 'browser' | 'editor' | 'field' | 'menu' | 'card' | 'game';

const FIELD = 'input:not([type=checkbox], [type=file], [type=range]), textarea, [contenteditable]';
/** A button that is part of the game, such as a pad, is marked `data-plays`. */
const CONTROL = 'button:not([data-plays]), a, input, select, summary';
/** The keys that move a slider, or go through a closed menu. */
const MOVES = /^(Arrow|Page|Home|End)/;
/** How far each key scrolls a card, in its own heights. */
const SCROLLS = new Map([
  ['ArrowUp', -0.25],
  ['ArrowDown', 0.25],
  ['PageUp', -0.8],
  ['PageDown', 0.8],
  ['Home', -100],
  ['End', 100],
]);

const openCard = (): Element | null => document.querySelector('[data-card]');
const isWithin = (target: unknown, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

/** True while a field of the game's holds what it offered, all selected, as typing would replace it. */
function isOffering(target: unknown): boolean {
  if (!(target instanceof HTMLInputElement) || !isWithin(target, '[data-card]')) return false;
  return target.selectionStart === 0 && target.selectionEnd === target.value.length;
}

/**
 * True of a key in a menu that changes the game, after a click opened that menu. The page hears no
 * keys while a menu is open, and no event when it closes unchanged, so this is the first sign.
 */
function isInClosedMenu({ target }: KeyboardEvent): boolean {
  return isWithin(target, 'select[data-for-game]') && wasClicked(target);
}

export function takerOfKey(event: KeyboardEvent): Taker {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return 'browser';
  if (isWithin(target, '[data-own-keys]')) return 'editor';
  if (isWithin(target, FIELD)) return key === ' ' && isOffering(target) ? 'game' : 'field';
  if (document.querySelector('dialog[open]')) return 'menu';
  if (isWithin(target, '[type=range]')) return MOVES.test(key) ? 'menu' : 'game';
  if (isInClosedMenu(event)) return 'game';
  // Enter has no use in a closed menu, so in one of the game's own it is the game's.
  if (isWithin(target, 'select')) {
    return key === 'Enter' && isWithin(target, '.stage-box') ? 'game' : 'menu';
  }
  // A click on the lesson focuses it too, but the next arrow key is still meant for the game.
  if (isTabbing() && isWithin(target, '[data-scrolls]')) return 'browser';
  if ((key === ' ' || key === 'Enter') && isWithin(target, CONTROL)) return 'menu';
  return SCROLLS.has(key) && openCard() ? 'card' : 'game';
}

/** For a pointer that goes down on the game. A finger that is only leaving a field does so here. */
export function takerOfPointer({ target, button, pointerType }: PointerEvent): Taker {
  if (button !== 0) return 'browser';
  if (isWithin(target, 'form')) return 'field';
  if (isWithin(target, CONTROL)) return 'menu';
  if (isWithin(document.activeElement, '[data-card] input')) {
    if (pointerType !== 'mouse') focusBoard();
    return 'field';
  }
  return pointerType === 'mouse' && isWithin(target, '[data-card]') ? 'card' : 'game';
}

/** The letter on a key. On a keyboard of another alphabet, the Latin letter in that place. */
export function letterOf({ key, code }: { key: string; code: string }): string {
  return (/^[^ -~]$/.test(key) ? code.replace('Key', '') : key).toLowerCase();
}

/** By `letterOf` their keys. */
export type Actions = Record<string, (() => void) | undefined>;

/**
 * Gives the game its keys. `play` says whether a key was one that plays, and otherwise it may be
 * one of `actions`, for which a held key counts once. Neither kind scrolls the page.
 */
export function useGameKeys(play: (event: KeyboardEvent) => boolean, actions: Actions): void {
  const latest = useRef({ play, actions });
  latest.current = { play, actions };
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const taker = takerOfKey(event);
      const action = latest.current.actions[letterOf(event)];
      if (taker === 'game' && isInClosedMenu(event)) {
        focusBoard();
        if (MOVES.test(event.key)) event.preventDefault();
      }
      if (taker === 'card') {
        const card = openCard() as Element;
        card.scrollBy(0, card.clientHeight * (SCROLLS.get(event.key) ?? 0));
      } else if (taker !== 'game') {
        return;
      } else if (!latest.current.play(event)) {
        if (!action) return;
        if (!event.repeat) action();
      }
      event.preventDefault();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
