// Checks what a student's own feature says of its items and its memory.
import { didYouMean } from '../base/nearest.ts';
import type { Inventing } from '../rules/track-type.ts';
import { darker, isColor } from './colors.ts';
import type { ItemKind, Layer, SnakeFeature } from './feature.ts';
import { hookSpecs } from './hook-specs.ts';
import { itemKinds } from './rules.ts';
import { SNAKE_SYMBOLS } from './text-board.ts';

type Refuse = (path: string[], message: string) => never;
type Fields = Record<string, unknown>;
/** By field: what it should be, and whether it is. */
type Wanted = Record<string, [words: string, holds: (value: unknown) => boolean]>;

const MOST_ITEMS = 12;
const SPARE_SYMBOLS = '*+$%!?=~^<>/'.split('');
const DISC = 'M50 10a40 40 0 1 0 0 80 40 40 0 1 0 0-80z';

const isText = (value: unknown): value is string => typeof value === 'string';
const between = (least: number, most: number): Wanted[string] => [
  `a number from ${least} to ${most}`,
  (value) => typeof value === 'number' && value >= least && value <= most,
];
const oneOf = (...words: string[]): Wanted[string] => [
  `one of ${words.map((it) => `'${it}'`).join(', ')}`,
  (value) => words.includes(value as string),
];
/** A character with its accents, skin tone or region. */
const PART = String.raw`[^][\p{Mark}\p{Emoji_Modifier}\u{E0020}-\u{E007F}]*`;
/** A flag, or parts that are joined into one picture. Firefox 115 has no `Intl.Segmenter` to ask. */
const ONE_SIGN = new RegExp(String.raw`^(\p{Regional_Indicator}{2}|${PART}(\u200D${PART})*)$`, 'u');

const isOneSign = (value: unknown): boolean =>
  isText(value) && value.length <= 20 && ONE_SIGN.test(value.normalize());

const LAYER: Wanted = {
  path: ["an SVG path, such as 'M10 10H90V90z'", isText],
  text: ['one emoji or letter', isOneSign],
  fill: ['a colour', isColor],
  stroke: ['a colour', isColor],
  width: between(0, 100),
  motion: oneOf('pulse', 'spin', 'sway', 'flap'),
};

const ITEM: Wanted = {
  look: [
    "one emoji, such as '🍒', a colour, such as 'gold', or a list of up to 20 layers",
    (look) => isColor(look) || isOneSign(look) || (Array.isArray(look) && look.length <= 20),
  ],
  symbol: ["one letter or sign, such as '*'", (it) => isText(it) && /^[!-/:-~]$/.test(it)],
  size: between(0.2, 3),
  covers: ['true or false', (it) => typeof it === 'boolean'],
  nature: oneOf('food', 'hazard', 'fixture', 'flier'),
  lifeMs: between(1, 86_400_000),
};

function fieldsOf(value: unknown, path: string[], refuse: Refuse, wanted?: Wanted): Fields {
  if (typeof value !== 'object' || !value || Array.isArray(value))
    refuse(path, `${path.at(-1)} should be in curly brackets, like { name: value }.`);
  if (!wanted) return value as Fields;
  for (const [name, given] of Object.entries(value)) {
    if (!Object.hasOwn(wanted, name)) {
      const advice = didYouMean(name, Object.keys(wanted));
      refuse([...path, name], `There is no field called ${name} here. ${advice}`);
    }
    if (!wanted[name][1](given)) refuse([...path, name], `${name} should be ${wanted[name][0]}.`);
  }
  return value as Fields;
}

function layersOf(look: unknown, path: string[], refuse: Refuse): Layer[] {
  if (isColor(look)) return [{ path: DISC, fill: look, stroke: darker(darker(look)), width: 6 }];
  if (isText(look)) return [{ path: '', text: look }];
  if (!Array.isArray(look)) refuse(path, `Give ${path[1]} a look: ${ITEM.look[0]}.`);
  return look.map((it, at) => ({
    path: '',
    ...fieldsOf(it, [...path, 'look', String(at)], refuse, LAYER),
  }));
}

function itemsOf(written: unknown, features: SnakeFeature[], refuse: Refuse): Fields {
  const kinds = itemKinds(features);
  const owners = new Map([
    ['.', 'an empty cell'],
    ...SNAKE_SYMBOLS.flatMap(Object.values).map((it: string) => [it, 'a snake'] as const),
    ...[...kinds].map(([kind, { symbol }]) => [symbol, `the item ${kind}`] as const),
  ]);
  const entries = Object.entries(fieldsOf(written, ['items'], refuse)).map(
    ([kind, it]) => [kind, fieldsOf(it, ['items', kind], refuse, ITEM)] as const,
  );
  if (entries.length > MOST_ITEMS) refuse(['items'], `A feature has at most ${MOST_ITEMS} items.`);
  const isSpare = (sign: string): boolean =>
    !owners.has(sign) && entries.every(([, it]) => it.symbol !== sign);
  const items = entries.map(([kind, item]): [string, ItemKind] => {
    const path = ['items', kind];
    if (kinds.has(kind))
      refuse(path, `The game already has an item called ${kind}. Give yours another name.`);
    const symbol = (item.symbol ?? SPARE_SYMBOLS.find(isSpare)) as string;
    if (owners.has(symbol))
      refuse([...path, 'symbol'], `${symbol} stands for ${owners.get(symbol)}. Choose another.`);
    owners.set(symbol, `the item ${kind}`);
    return [kind, { ...item, symbol, look: layersOf(item.look, path, refuse) }];
  });
  return Object.fromEntries(items);
}

export const inventing: Omit<Inventing, 'preset'> = {
  hooks: Object.keys(hookSpecs),
  fields: ['items', 'memory', 'snakeMemory'],
  startsOf(memory) {
    if (memory === 'game.memory') return 'memory';
    return /^(snake|game\.snakes\[\w+\])\.memory$/.test(memory) ? 'snakeMemory' : undefined;
  },
  taken: (features) => [...itemKinds(features).keys()],
  read(written, features: SnakeFeature[], refuse) {
    const items = itemsOf(written.items ?? {}, features, refuse);
    const adds = Object.keys(items).map((kind) => `an item called ${kind}`);
    const [memory, snakeMemory] = (['memory', 'snakeMemory'] as const).map((field) => {
      const values = fieldsOf(written[field] ?? {}, [field], refuse);
      for (const name of Object.keys(values)) {
        const owner = features.find((it) => Object.hasOwn(it[field] ?? {}, name));
        if (owner)
          refuse([field, name], `${owner.flag} already remembers ${name}. Choose another name.`);
        adds.push(`a ${field} called ${name}`);
      }
      return values;
    });
    return { items, memory, snakeMemory, adds };
  },
};
