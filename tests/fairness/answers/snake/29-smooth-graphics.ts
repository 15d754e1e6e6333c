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
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `const across = glide.to.x - glide.from.x;
       const down = glide.to.y - glide.from.y;
       return { x: glide.from.x + across * progress, y: glide.from.y + down * progress };`,
      `if (frame.reducedMotion) {
         return 1;
       }
       return frame.progress;`,
      `const shapes: Shape[] = [];
       const tailIndex = segments.length - 1;
       for (let i = tailIndex; i >= 0; i--) {
         for (let j = 0; j < segments[i].length; j++) {
           const glide = segments[i][j];
           let start: Point = glide.from;
           let end: Point = glide.to;
           if (i === tailIndex) {
             start = along(glide, progress);
           }
           if (i === 0) {
             end = along(glide, progress);
           }
           shapes.push(stretch(start, end, i, colors));
         }
       }
       return shapes;`,
      `const sideX = -ahead.y * EYE_GAP;
       const sideY = ahead.x * EYE_GAP;
       const leftEye = { x: head.x - sideX, y: head.y - sideY };
       const rightEye = { x: head.x + sideX, y: head.y + sideY };
       return [leftEye, rightEye];`,
      `if (frame.reducedMotion) {
         return [];
       }
       const sparks = sparksFrom(at);
       const radius = SPARK_RADIUS * (1 - frame.progress);
       const shapes: Shape[] = [];
       for (let i = 0; i < sparks.length; i++) {
         const place = along(sparks[i], frame.progress);
         shapes.push(circle(place, radius, sparks[i].color));
       }
       return shapes;`,
    ],
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [
      `const mix = (a: number, b: number) => a * (1 - progress) + b * progress;
       return { x: mix(glide.from.x, glide.to.x), y: mix(glide.from.y, glide.to.y) };`,
      `return Math.max(frame.progress, Number(frame.reducedMotion));`,
      `return segments
         .map((glides, index) => {
           const begin = index === segments.length - 1 ? progress : 0;
           const end = index === 0 ? progress : 1;
           return glides.map((glide) => stretch(along(glide, begin), along(glide, end), index, colors));
         })
         .reverse()
         .flat();`,
      `const heading = Math.atan2(ahead.y, ahead.x);
       return [-Math.PI / 2, Math.PI / 2].map((turn) => ({
         x: head.x + EYE_GAP * Math.cos(heading + turn),
         y: head.y + EYE_GAP * Math.sin(heading + turn),
       }));`,
      `const { progress, reducedMotion } = frame;
       // The sparks stay fat for a while, and then vanish quickly.
       const radius = SPARK_RADIUS * (1 - progress ** 2);
       return (reducedMotion ? [] : sparksFrom(at)).map((spark) => circle(along(spark, progress), radius, spark.color));`,
    ],
  },
];

export const equivalent = {
  '{ x: head.x + Math.min(ahead.y, 24) * EYE_GAP, y: head.y - ahead.x * EYE_GAP },':
    'A step ahead is at most 1.',
  '{ x: head.x + ahead.y * EYE_GAP, y: head.y - Math.min(ahead.x, 24) * EYE_GAP },':
    'A step ahead is at most 1.',
  '{ x: head.x - Math.min(ahead.y, 24) * EYE_GAP, y: head.y + ahead.x * EYE_GAP },':
    'A step ahead is at most 1.',
  '{ x: head.x - ahead.y * EYE_GAP, y: head.y + Math.min(ahead.x, 24) * EYE_GAP },':
    'A step ahead is at most 1.',
};
