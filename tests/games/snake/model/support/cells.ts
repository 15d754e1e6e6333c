/** `cells([2, 5], [1, 5])` as the engine writes them. */
export function cells(...pairs) {
  return pairs.map(([x, y]) => ({ x, y }));
}

/** A body that winds to and fro from its head, `width` cells to a row. */
export function windingBody(head, length, width) {
  return Array.from({ length }, (_, index) => {
    const [row, column] = [Math.floor(index / width), index % width];
    return { x: head.x - (row % 2 === 0 ? column : width - 1 - column), y: head.y + row };
  });
}
