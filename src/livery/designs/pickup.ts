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

const HOOD: [number, number] = [-2700, -1000];

const sunset: Design = {
  name: 'sunset',
  paint: { colour: '#efe8d8', finish: 'gloss' },
  colours: ['#a3200f', '#ee6a0c', '#f7b814'],
  draw: ({ first, second, third }) => [
    ...bothSides(
      kicks([first, second, third], [-1300, 1500], [640, 1700]),
      [first, second, third].map((colour, at) => stripe('single', colour, over(HOOD, 80, 560 - at * 92))),
      text('4×4', 'italic', first, flank([1720, 2180], [1070, 1240])),
    ),
  ],
};

const summit: Design = {
  name: 'summit',
  paint: { colour: '#a9c4cf', finish: 'gloss' },
  colours: ['#10261f', '#47707c', '#f2701c'],
  draw: ({ first, second, third }) => [
    ...bothSides(
      shape('circle', third, spot('left', [-480, 1060], [300, 300])),
      shape('mountains', second, flank([-1500, 900], [690, 1200])),
      shape('mountains', second, flank([300, 2900], [690, 1330], { isFlipped: true })),
      shape('forest', first, flank([-1300, 1100], [690, 1060])),
      shape('forest', first, flank([1000, 2500], [900, 1300])),
      shape('rectangle', first, flank([1000, 2700], [600, 910])),
    ),
    split(first, [0, 700]),
  ],
};

const contour: Design = {
  name: 'contour',
  paint: { colour: '#6d7a5c', finish: 'matte' },
  colours: ['#1c211a', '#f2701c'],
  draw: ({ first, second }) =>
    inFinish(
      'matte',
      stripe('single', first, over(HOOD, 1100)),
      shape('contours', second, over([-2500, -1150], 1100)),
      bothSides(
        shape('contours', first, spot('left', [1750, 1050], [4000, 2300], { turn: 14 })),
        stripe('single', first, flank([-1300, 1100], [500, 720])),
        stripe('single', second, flank([-1300, 1100], [720, 745])),
        text('OFF THE MAP', 'spaced', first, flank([-960, -160], [900, 975])),
      ),
    ),
};

const ranch: Design = {
  name: 'ranch',
  paint: { colour: '#7a1418', finish: 'metallic' },
  colours: ['#f1e6c8', '#c9973a'],
  draw: ({ first, second }) => [
    ...inFinish('metallic', stripe('single', second, flank(END_TO_END, [770, 1190], WRAPS))),
    stripe('single', first, flank(END_TO_END, [795, 1165], WRAPS)),
    split(first, [0, 1715], 180),
    ...inFinish('metallic', stripe('single', second, flank(END_TO_END, [1212, 1222], WRAPS))),
  ],
};

const raid: Design = {
  name: 'raid',
  paint: { colour: '#10359a', finish: 'gloss' },
  colours: ['#ff5a14', WHITE, '#0c1220'],
  number: '304',
  draw: ({ first, second, third, number }) => [
    split(third, [900, 950], RAKE),
    hoop(first, [900, 950], [-380, 0]),
    hoop(second, [900, 950], [-480, -420]),
    stripe('twin', first, over(HOOD, 760, 0, WRAPS)),
    stripe('pinstripes', second, over(HOOD, 860, 0, WRAPS)),
    ...bothSides(
      shape('swoosh', first, flank([-1300, 700], [600, 950])),
      raceNumber(number, 'plate', second, flank([-900, -220], [800, 1220])),
      text('DESERT RAID', 'italic', second, flank([1230, 2200], [1100, 1220])),
    ),
  ],
};

const rescue: Design = {
  name: 'rescue',
  paint: { colour: '#e9eaea', finish: 'gloss' },
  colours: ['#e01e10', '#e6f014', BLACK],
  draw: ({ first, second, third }) => [
    split(first, [0, 760]),
    ...bothSides(
      stripe('single', second, flank([720, 2600], [980, 1340])),
      shape('chevrons', first, flank([720, 2600], [980, 1340])),
      stripe('single', second, flank([-1300, 1100], [760, 820])),
      text('RESCUE', 'italic', third, flank([-920, -120], [920, 1070])),
    ),
    stripe('single', second, over(HOOD, 900)),
    shape('chevrons', first, over([-2600, -1000], 900)),
    stripe('single', second, spot('rear', [0, 1100], [1600, 500])),
    ...bothSides(shape('chevrons', first, spot('rear', [-400, 1100], [800, 500]))),
  ],
};

export const PICKUP_DESIGNS = [sunset, summit, contour, ranch, raid, rescue];
