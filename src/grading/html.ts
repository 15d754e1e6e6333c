import { readFileSync } from 'node:fs';
import path from 'node:path';

/** Every page says this, which is how a later run knows the ones that it may remove. */
export const GENERATOR = 'Snake Workshop grades, version 1';

/** Markup that is safe as it is. Anything else that is put in a page is escaped. */
export interface Html {
  markup: string;
}

type Piece = Html | string | number | false | undefined | Piece[];

function markupOf(piece: Piece): string {
  if (piece === undefined || piece === false) return '';
  if (Array.isArray(piece)) return piece.map(markupOf).join('');
  if (typeof piece === 'object') return piece.markup;
  return String(piece).replaceAll(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export function html(parts: TemplateStringsArray, ...pieces: Piece[]): Html {
  const tidy = parts.map((part) => part.replaceAll(/\n\s*/g, '\n'));
  return { markup: String.raw({ raw: tidy }, ...pieces.map(markupOf)) };
}

const styleSheet = (name: string): string =>
  readFileSync(path.join(import.meta.dirname, 'styles', `${name}.css`), 'utf8');

/** One file that needs no other, so that it can be sent by mail. It can run no script. */
export function page(title: string, kind: 'report' | 'feedback', body: Html): string {
  const style = `<style>${styleSheet('both')}${styleSheet(kind)}</style>`;
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="generator" content="${GENERATOR}" />
        <meta
          http-equiv="Content-Security-Policy"
          content="default-src 'none'; style-src 'unsafe-inline'"
        />
        <title>${title}</title>
        ${{ markup: style }}
      </head>
      <body>
        <main class="${kind}">${body}</main>
      </body>
    </html>`.markup;
}
