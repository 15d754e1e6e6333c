/** A click handler for which a double click is one click. */
export function once(action: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail <= 1) action();
  };
}
