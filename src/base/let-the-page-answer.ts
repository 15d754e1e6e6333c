/** Long work has a page's thread for this long, and then lets clicks and keys through. */
const TURN_MS = 25;

let turnBegan = 0;
let pause: Promise<void> | undefined;

/** A message is used, as a hidden tab's timers are slowed to one a second. */
export function letThePageAnswer(): Promise<void> | undefined {
  if (performance.now() - turnBegan < TURN_MS) return undefined;
  return (pause ??= new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener('message', () => {
      [pause, turnBegan] = [undefined, performance.now()];
      port1.close();
      resolve();
    });
    port1.start();
    port2.postMessage(null);
  }));
}
