/** Something that changes, and that others can follow. */
export class Signal {
  private readonly listeners = new Set<() => void>();

  /** Returns how to stop. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  protected tell(): void {
    for (const listener of this.listeners) listener();
  }
}
