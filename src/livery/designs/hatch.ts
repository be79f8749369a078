import { BLACK, WHITE } from './colours.ts';
import {
  bothSides,
  END_TO_END,
  flank,
  hoop,
  inFinish,
  kicks,
  over,
  raceNumber,
  RAKE,
  shape,
  split,
  spot,
  stripe,
  text,
  WRAPS,
  type Design,
} from './design.ts';

/** From the front wheel to the rear one. */
const SILL: [number, number] = [-950, 950];

const rally: Design = {
  name: 'rally',
  paint: { colour: '#e9eaea', finish: 'pearl' },
  colours: ['#0c2a6b', '#0a8fd0', '#19c2a0'],
  number: '12',
  draw: ({ first, second, third, number }) => [
    ...[first, second, third].map((colour, at) =>
      stripe('single', colour, over(END_TO_END, 115, 520 - at * 130, WRAPS)),
    ),
    ...bothSides(
      kicks([first, second, third], [-950, 1560], [290, 1400]),
      raceNumber(number, 'plate', first, flank([-740, -290], [600, 890])),
      text('RALLY', 'italic', first, flank([-230, 290], [715, 815])),
      text('STAGE ONE', 'spaced', second, flank([-230, 270], [640, 685])),
    ),
  ],
};

const cup: Design = {
  name: 'cup',
  paint: { colour: '#f2c410', finish: 'gloss' },
  colours: [BLACK, WHITE],
  number: '71',
  draw: ({ first, second, number }) => [
    ...bothSides(shape('flag', first, spot('left', [650, 700], [1700, 1500], { turn: -20 }))),
    split(first, [1440, 400], 70),
    stripe('edged', first, over(END_TO_END, 420, 0, WRAPS)),
    ...bothSides(raceNumber(number, 'slanted', second, flank([-760, -160], [450, 830]))),
  ],
};

const arcade: Design = {
  name: 'arcade',
  paint: { colour: '#131d3c', finish: 'pearl' },
  colours: ['#f0238c', '#19d3e6', WHITE],
  draw: ({ first, second, third }) => [
    ...bothSides(
      shape('pixels', second, flank([-600, 1100], [200, 1400])),
      shape('rectangle', second, flank([1090, 1320], [200, 1400])),
      shape('pixels', first, flank([120, 1320], [200, 1400])),
    ),
    split(first, [1300, 600], 90),
    shape('pixels', first, over([-2100, -900], 1000, 0, { isFlipped: true })),
    shape('pixels', second, over([-2300, -1500], 1000, 0, { isFlipped: true })),
    ...bothSides(text('LEVEL UP', 'italic', third, flank([-800, 0], [740, 860]))),
  ],
};

const club: Design = {
  name: 'club',
  paint: { colour: '#d0120f', finish: 'gloss' },
  colours: [WHITE, BLACK],
  number: '3',
  draw: ({ first, second, number }) => [
    ...bothSides(
      stripe('single', second, over(END_TO_END, 210, 370, WRAPS)),
      stripe('single', first, over(END_TO_END, 170, 370, WRAPS)),
      stripe('single', second, flank(SILL, [330, 450])),
      shape('checks', first, flank(SILL, [340, 440])),
      raceNumber(number, 'roundel', first, spot('left', [-180, 690], [400, 400])),
    ),
  ],
};

const storm: Design = {
  name: 'storm',
  paint: { colour: '#7b8084', finish: 'satin' },
  colours: ['#b8f014', '#17191c'],
  draw: ({ first, second }) => [
    ...inFinish(
      'matte',
      bothSides(shape('honeycomb', second, flank([-700, 1500], [200, 1400]))),
      split(second, [1440, 600], 90),
      stripe('single', second, over(END_TO_END, 800, 0, WRAPS)),
    ),
    stripe('pinstripes', first, over(END_TO_END, 860, 0, WRAPS)),
    ...bothSides(shape('bolt', first, spot('left', [350, 680], [2500, 380], { turn: 5 }))),
  ],
};

const slalom: Design = {
  name: 'slalom',
  paint: { colour: '#3fc6c0', finish: 'gloss' },
  colours: ['#3a1a70', '#ff5a36', WHITE],
  number: '90',
  draw: ({ first, second, third, number }) => [
    split(third, [-700, 600], RAKE),
    split(first, [420, 600], RAKE),
    hoop(second, [420, 600], [-170, -30]),
    hoop(second, [-700, 600], [-60, 0]),
    ...bothSides(shape('bars', second, flank([950, 1750], [780, 930]))),
    ...bothSides(raceNumber(number, 'plain', first, flank([-560, 120], [450, 790]))),
    ...raceNumber(number, 'plain', first, spot('top', [0, -1500], [800, 460])),
  ],
};

export const HATCH_DESIGNS = [rally, cup, arcade, club, storm, slalom];
