// Functions that Node 20 has, and that Chrome 109, Firefox 115 or Safari 16 lacks. The bundler puts
// this file first in every script, so a student's code has them too, and gets the same verdict.
// core-js has them all, but would add 16 MB to each install.

const copyingLists: ThisType<unknown[]> & object = {
  toReversed() {
    return Array.from(this).reverse();
  },
  toSorted(compare?: (a: unknown, b: unknown) => number) {
    return Array.from(this).sort(compare);
  },
  toSpliced(...change: [start: number, count?: number]) {
    const copy = Array.from(this);
    copy.splice(...change);
    return copy;
  },
  with(index: number, value: unknown) {
    const whole = Math.trunc(index) || 0;
    const place = whole < 0 ? this.length + whole : whole;
    if (place < 0 || place >= this.length) throw new RangeError(`Invalid index : ${index}`);
    return Array.from(this, (old, at) => (at === place ? value : old));
  },
};

const LONE_SURROGATE = /\p{Surrogate}/gu;

const wellFormedText: ThisType<string> & object = {
  isWellFormed() {
    return this.search(LONE_SURROGATE) < 0;
  },
  toWellFormed() {
    return this.replaceAll(LONE_SURROGATE, '\uFFFD');
  },
};

function supply(owner: object, functions: object): void {
  for (const [name, value] of Object.entries(functions)) {
    if (name in owner) continue;
    Object.defineProperty(owner, name, { value, writable: true, configurable: true });
  }
}

supply(Array.prototype, copyingLists);
supply(String.prototype, wellFormedText);
