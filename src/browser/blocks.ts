/** One of the pieces of data that the page was built with. */
export function block<T>(name: string): T {
  return JSON.parse(document.querySelector(`#${name}-block`)?.textContent ?? '') as T;
}

/** A block that comes after the page's script, and may still be on its way over a slow network. */
export async function lateBlock<T>(name: string): Promise<T> {
  if (document.readyState === 'loading')
    await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
  return block(name);
}
