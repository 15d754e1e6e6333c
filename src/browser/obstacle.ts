// What a browser, or a site that shows the page in a frame, keeps the page from doing. It is said
// in the section of index.html that also tells how to open the page by itself.

const part = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

/** True once the page has given way to words, here or in index.html's own script. */
export const isStopped = (): boolean =>
  !part('obstacle').hidden && part('obstacle').matches('.stops');

function show(kind: 'stops' | 'warns', words: string): void {
  part('obstacle-words').textContent = words;
  // A frame that was given the page's text, as by `srcdoc`, has no address to link to.
  part('obstacle-link').hidden = !/^(https?|file):$/.test(location.protocol);
  Object.assign(part('obstacle'), { className: kind, hidden: false }).setAttribute('role', 'alert');
}

/** Shows these words in place of the page, for what would give wrong verdicts or trap a student's work. */
export function stopPage(words: string): void {
  if (isStopped()) return;
  part('obstacle').querySelector('button')?.remove();
  part('app').hidden = true;
  show('stops', words);
}

/** Shows these words above the page, until the student has read them. */
export function warnAbovePage(words: string): void {
  const button = Object.assign(document.createElement('button'), { textContent: 'OK' });
  button.addEventListener('click', () => (part('obstacle').hidden = true));
  part('obstacle').append(button);
  show('warns', words);
}

/** The sentence for something that the page is not allowed, such as `downloads`. */
export const blocks = (thing: string): string => `The site that shows this page blocks ${thing}.`;
