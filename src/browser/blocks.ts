/** One of the pieces of data that the page was built with. */
export function block<T>(name: string): T {
  return JSON.parse(document.querySelector(`#${name}-block`)?.textContent ?? '') as T;
}
