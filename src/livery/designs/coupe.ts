import { BLACK, WHITE } from './colours.ts';
import {
  bothSides,
  END_TO_END,
  flank,
  hoop,
  inFinish,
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

const ROUNDEL = spot('left', [-60, 560], [440, 440]);
/** From the front wheel to the rear one. */
const SILL: [number, number] = [-1000, 1000];

const HOOD: [number, number] = [-2600, -500];

const heritage: Design = {
  name: 'heritage',
  paint: { colour: '#10359a', finish: 'metallic' },
  colours: [WHITE, '#d0120f'],
  number: '27',
  draw: ({ first, second, number }) => [
    stripe('twin', first, over(END_TO_END, 500, 0, WRAPS)),
    stripe('pinstripes', second, over(END_TO_END, 580, 0, WRAPS)),
    ...bothSides(
      stripe('edged', first, flank(SILL, [235, 315])),
      number ? shape('ring', second, { ...ROUNDEL, y: 590, width: 490, height: 490 }) : [],
      raceNumber(number, 'roundel', first, { ...ROUNDEL, y: 590, width: 420, height: 420 }),
    ),
  ],
};

const sprint: Design = {
  name: 'sprint',
  paint: { colour: '#e9eaea', finish: 'pearl' },
  colours: ['#15181d', '#e8351a', '#ffb300'],
  number: '8',
  draw: ({ first, second, third, number }) => [
    split(first, [560, 560], RAKE),
    hoop(second, [560, 560], [-250, -30]),
    hoop(third, [560, 560], [-370, -280]),
    hoop(first, [560, 560], [-425, -400]),
    stripe('single', third, over(HOOD, 560, 0, WRAPS)),
    stripe('single', second, over(HOOD, 480, 0, WRAPS)),
    stripe('single', first, over(HOOD, 300, 0, WRAPS)),
    ...bothSides(
      raceNumber(number, 'plain', first, flank([-640, -60], [400, 740])),
      text('SPRINT', 'italic', second, flank([1050, 1750], [790, 880])),
    ),
  ],
};

const eclipse: Design = {
  name: 'eclipse',
  paint: { colour: '#f0620a', finish: 'gloss' },
  colours: [BLACK, WHITE],
  number: '44',
  draw: ({ first, second, number }) => [
    shape('dots', first, flank([-1100, 900], [100, 1400], WRAPS)),
    split(first, [860, 600], 90),
    stripe('single', first, over(END_TO_END, 190, 330, WRAPS)),
    stripe('single', second, over(END_TO_END, 36, 470, WRAPS)),
    ...bothSides(raceNumber(number, 'plain', second, flank([-80, 620], [370, 690]))),
  ],
};

const regent: Design = {
  name: 'regent',
  paint: { colour: '#0d4530', finish: 'metallic' },
  colours: ['#d2a445', '#f1e9d2'],
  number: '5',
  draw: ({ first, second, number }) => [
    ...inFinish(
      'metallic',
      split(first, [-2050, 500], RAKE + 200),
      stripe('edged', first, over(END_TO_END, 300, 0, WRAPS)),
      bothSides(
        stripe('twin', first, flank([-1800, 2300], [790, 825])),
        stripe('single', first, flank(SILL, [200, 262])),
      ),
    ),
    ...bothSides(raceNumber(number, 'roundel', second, { ...ROUNDEL, y: 530 })),
  ],
};

const splinter: Design = {
  name: 'splinter',
  paint: { colour: '#a9aeb5', finish: 'satin' },
  colours: ['#1b1d21', '#5d636b', '#c6f212'],
  draw: ({ first, second, third }) => [
    ...inFinish(
      'matte',
      [second, first].flatMap((colour, at) => [
        shape('shards', colour, over([-2900, 2900], 2300, 0, { turn: 80 + at * 205 })),
        ...bothSides(shape('shards', colour, flank([-2600, 2600], [0, 1300], { turn: 4 + at * 172 }))),
      ]),
    ),
    stripe('single', third, over(END_TO_END, 70, 400, WRAPS)),
    ...bothSides(
      shape('spear', third, flank([-900, 1000], [250, 380], { turn: 2 })),
      stripe('single', third, flank(SILL, [150, 240])),
    ),
  ],
};

const inferno: Design = {
  name: 'inferno',
  paint: { colour: '#0b0c0e', finish: 'gloss' },
  colours: ['#ffc814', '#f26a0c', '#c8120f'],
  draw: ({ first, second, third }) =>
    [third, second, first].flatMap((colour, at) => [
      split(colour, [-1740, 600], -90),
      ...bothSides(
        shape('flames', colour, flank([-1750, 1150 - at * 480], [200, 920])),
        shape('flames', colour, over([-1760, -700 - at * 170], 900, 430)),
      ),
    ]),
};

export const COUPE_DESIGNS = [heritage, sprint, eclipse, regent, splinter, inferno];
