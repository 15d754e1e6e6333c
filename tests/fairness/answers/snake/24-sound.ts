const NOTES =
  'return tune.pitches.map((pitch) => ({ hz: hzOf(pitch), ms: tune.ms, wave: tune.wave }));';

export const wrong = [
  {
    mistake: 'adds the same number of Hz for each pitch',
    fills: ['return 440 + (440 * pitch) / 12;', null, null],
    says: 'with no number below 0',
  },
  {
    mistake: 'doubles every 8 pitches',
    fills: ['return 440 * 2 ** (pitch / 8);', null, null],
    says: 'No piano key has 570.6 Hz.',
  },
  {
    mistake: 'looks the tune up by the type alone',
    fills: [null, `const tune = TUNES[event.type]; if (!tune) return []; ${NOTES}`, null],
    says: "'eat booster' sounds like an apple. Look for the type and kind first.",
  },
  {
    mistake: 'never falls back on the type alone',
    fills: [
      null,
      `const tune = TUNES[event.type + ' ' + event.kind]; if (!tune) return []; ${NOTES}`,
      null,
    ],
    says: "There is no tune called 'eat apple'",
  },
  {
    mistake: 'uses || where both conditions must hold',
    fills: [null, null, 'return hasInteracted || !muted;'],
    says: 'Before any key, shouldPlay should be false. Yours is true.',
  },
];

export const right = [
  {
    style: 'rounds to whole Hz, and uses if and map',
    fills: [
      'return Math.round(440 * Math.pow(2, pitch / 12));',
      `let found = TUNES[event.type];
       if (event.kind && TUNES[event.type + ' ' + event.kind]) {
         found = TUNES[event.type + ' ' + event.kind];
       }
       if (!found) return [];
       const tune = found;
       ${NOTES}`,
      'if (muted) return false; return hasInteracted;',
    ],
  },
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `const doublings = pitch / 12;
       return 440 * 2 ** doublings;`,
      `let tune = TUNES[event.type + ' ' + event.kind];
       if (tune === undefined) {
         tune = TUNES[event.type];
       }
       if (tune === undefined) {
         return [];
       }
       const notes: Note[] = [];
       for (let i = 0; i < tune.pitches.length; i++) {
         const hz = hzOf(tune.pitches[i]);
         notes.push({ hz: hz, ms: tune.ms, wave: tune.wave });
       }
       return notes;`,
      `if (muted) {
         return false;
       }
       return hasInteracted;`,
    ],
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [
      `return 27.5 * Math.pow(2, 4 + pitch / 12);`,
      `const names = 'kind' in event ? [\`\${event.type} \${event.kind}\`, event.type] : [event.type];
       const tune = names.map((name) => TUNES[name]).find(Boolean);
       if (!tune) return [];
       const { pitches, ...voice } = tune;
       return pitches.map(hzOf).map((hz) => ({ ...voice, hz }));`,
      `return [hasInteracted, !muted].every(Boolean);`,
    ],
  },
];

export const equivalent = {
  'shouldPlay as a table': 'The examples ask all four questions that there are.',
};
