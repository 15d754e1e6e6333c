import type { JSX } from 'preact';

const LETTER = String.raw`\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}`;
const RIGHT_TO_LEFT = new RegExp(
  String.raw`([${LETTER}](?:[${LETTER}\p{Mark}\p{Join_Control} \u0640\u060C]*[${LETTER}\p{Mark}])?)`,
  'u',
);

/**
 * Text with values in it. A browser draws the numbers after an Arabic or Hebrew word from right to
 * left too, so that `5 9` would read `9 5`. Each run of such words is therefore set apart.
 */
export function InOrder({ text }: { text: string }): JSX.Element {
  return <>{text.split(RIGHT_TO_LEFT).map((part, at) => (at % 2 ? <bdi>{part}</bdi> : part))}</>;
}
