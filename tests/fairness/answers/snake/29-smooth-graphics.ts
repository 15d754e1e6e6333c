/** One line for each of these glides, shortened at the head and the tail. */
const wholeGlides = (glides: string) => `
  const shapes: Shape[] = [];
  segments.forEach((glides, index) => {
    for (const glide of ${glides}) {
      const from = index === segments.length - 1 ? along(glide, progress) : glide.from;
      const to = index === 0 ? along(glide, progress) : glide.to;
      shapes.unshift(stretch(from, to, index, colors));
    }
  });
  return shapes;`;

export const wrong = [
  {
    mistake: 'draws every glide whole, so that the snake jumps',
    fills: [
      null,
      null,
      `return segments
         .flatMap((glides, index) => glides.map((it) => stretch(it.from, it.to, index, colors)))
         .reverse();`,
      null,
      null,
    ],
    says: 'The tail has left that cell.',
  },
  {
    mistake: "draws only a segment's first glide",
    fills: [null, null, wholeGlides('[glides[0]]'), null, null],
    says: 'A segment that crosses an edge has two glides. Draw both.',
  },
  {
    mistake: 'puts the eyes above and below, whichever way the snake faces',
    fills: [
      null,
      null,
      null,
      'return [{ x: head.x, y: head.y - EYE_GAP }, { x: head.x, y: head.y + EYE_GAP }];',
      null,
    ],
    says: 'Heading up at (2, 1), the snake should have an eye near (1.73, 1).',
  },
  {
    mistake: 'shows the start of the move under reduced motion',
    fills: [null, 'return frame.reducedMotion ? 0 : frame.progress;', null, null, null],
    says: 'Show the move finished.',
  },
];

export const right = [
  {
    style: 'mixes the two ends, draws one line a glide, and slows its sparks down',
    fills: [
      `const rest = 1 - progress;
       return {
         x: glide.from.x * rest + glide.to.x * progress,
         y: glide.from.y * rest + glide.to.y * progress,
       };`,
      'if (frame.reducedMotion) return 1; return frame.progress;',
      wholeGlides('glides'),
      `return [-EYE_GAP, EYE_GAP].map((side) => ({
         x: head.x - ahead.y * side,
         y: head.y + ahead.x * side,
       }));`,
      `const shapes: Shape[] = [];
       if (!frame.reducedMotion) {
         for (const spark of sparksFrom(at)) {
           const radius = SPARK_RADIUS - SPARK_RADIUS * frame.progress;
           shapes.push(circle(along(spark, Math.sqrt(frame.progress)), radius, spark.color));
         }
       }
       return shapes;`,
    ],
  },
];
