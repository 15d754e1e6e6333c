import type { ComponentChildren } from 'preact';
import { render } from 'preact-render-to-string';
import { projectText, type Store } from '../../workspace/store.ts';

/** Every page says this, which is how a later run knows the ones that it may remove. */
export const GENERATOR = 'Snake Workshop grades, version 1';

const STYLES = 'src/grading/output/styles';

/** One file that needs no other, so that it can be sent by mail. It can run no script. */
export function page(
  store: Store,
  title: string,
  kind: 'report' | 'feedback',
  body: ComponentChildren,
): string {
  const styleSheet = (name: string): string => projectText(store, `${STYLES}/${name}.css`);
  const markup = render(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="generator" content={GENERATOR} />
        <meta
          http-equiv="Content-Security-Policy"
          content="default-src 'none'; style-src 'unsafe-inline'"
        />
        <title>{title}</title>
        <style
          dangerouslySetInnerHTML={{ __html: ['both', 'results', kind].map(styleSheet).join('') }}
        />
      </head>
      <body>
        <main class={kind}>{body}</main>
      </body>
    </html>,
  );
  return `<!doctype html>\n${markup}`;
}
