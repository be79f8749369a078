import type { GaragePart } from '../kit/model.ts';
import { haloHeadlights, pixelHeadlights, rallyHeadlights } from './headlights.ts';
import { drag, partsFromPriceList } from './price-list.ts';
import { hoodLightBar, lampPod, rallyFlaps, splashGuards, spotLamps } from './rally-kit.ts';
import { cupDiffuser, roadDiffuser, tankGuard } from './rear-bumpers.ts';
import { chinLip, cupSplitter, sumpGuard } from './splitters.ts';
import { arrowTaillights, haloTaillights, pixelTaillights } from './taillights.ts';
import { cupWing, rallyWing, roofSpoiler, twinBladeSpoiler } from './wings.ts';

/** These hang so low that they would scrape at road height. */
const RAISED = { needs: ['hatch.GravelSuspension'] };

// prettier-ignore
export const TRIM_PARTS: GaragePart[] = [
  ...partsFromPriceList('splitter', { pictureFrom: [0.5, 0.6, 1] }, [
    ['ChinLip', 'b34n', 'Chin lip', 'A short blade in the stripe colour', 340, 2, chinLip],
    ['CupSplitter', '22rq', 'Cup splitter', 'Long carbon blade with stays and fences', 1250, 4.5, cupSplitter, drag(0.01)],
    ['SumpGuard', 'ym59', 'Sump guard', 'Ribbed aluminium, back to the bulkhead', 560, 14, sumpGuard, RAISED],
  ]),
  ...partsFromPriceList('diffuser', { pictureFrom: [0.5, 0.1, -1] }, [
    ['RoadDiffuser', 'k1y1', 'Road diffuser', 'Black, with four short fins', 240, 2.5, roadDiffuser],
    ['CupDiffuser', 'm8fs', 'Cup diffuser', 'Eight deep carbon strakes under a shelf', 1600, 4, cupDiffuser, drag(-0.008)],
    ['TankGuard', 'uqu9', 'Rear skid plate', 'Aluminium, under the silencer and axle', 480, 10, tankGuard],
  ]),
  ...partsFromPriceList('wing', { pictureFrom: [0.8, 0.45, -1] }, [
    ['RoofSpoiler', 'y2ol', 'Roof spoiler', 'Carries the roof on, with side fins', 380, 2.5, roofSpoiler],
    ['TwinBladeSpoiler', 'lm33', 'Twin-blade spoiler', 'A second blade on two horns', 820, 4, twinBladeSpoiler, drag(0.005)],
    ['CupWing', 'kx5h', 'Cup wing', '1.36 m of carbon on swan necks', 2300, 5.5, cupWing, { ...drag(0.025), needs: ['hatch.CupSplitter'] }],
    ['RallyWing', 'sq5h', 'Rally wing', 'Two planes, two fences and deep end plates', 2900, 8, rallyWing, drag(0.035)],
  ]),
  ...partsFromPriceList('headlights', { pictureFrom: [0.35, 0.15, 1] }, [
    ['HaloHeadlights', 'fk1x', 'Halo headlights', 'Four LED rings and a honeycomb grille', 1100, 6, haloHeadlights],
    ['PixelHeadlights', 'wtn0', 'Pixel headlights', 'Twenty cells under one full-width line', 1900, 6.5, pixelHeadlights],
    ['RallyHeadlights', 'f94q', 'Rally headlights', 'Four round lamps, the inner pair amber', 640, 5, rallyHeadlights],
  ]),
  ...partsFromPriceList('taillights', { pictureFrom: [0.5, 0.15, -1] }, [
    ['HaloTaillights', 'tfb8', 'Halo taillights', 'Four rings in dark red', 520, 2.5, haloTaillights],
    ['PixelTaillights', 'e8d0', 'Pixel taillights', 'Twelve cells a side, smoked', 840, 2.5, pixelTaillights],
    ['ArrowTaillights', 'kk9o', 'Arrow taillights', 'Three chevrons a side, in bright red', 690, 2.5, arrowTaillights],
  ]),
  ...partsFromPriceList('lamp-pod', { pictureFrom: [0.5, 0.3, 1] }, [
    ['LampPod', '9nte', 'Lamp pod', 'Four 165 mm lamps in a moulded fairing', 1450, 6, lampPod, drag(0.02)],
    ['LightBar', 'g71y', 'Hood light bar', 'Twelve LEDs, 780 mm wide', 520, 3, hoodLightBar, drag(0.01)],
  ]),
  ...partsFromPriceList('spot-lamps', { pictureFrom: [0.5, 0.2, 1] }, [
    ['SpotLamps', '8d7d', 'Spot lamps', 'A pair of 155 mm amber lamps', 360, 2.4, spotLamps, drag(0.005)],
  ]),
  ...partsFromPriceList('mud-flaps', { pictureFrom: [0.7, 0.35, -1] }, [
    ['SplashGuards', '8p4v', 'Splash guards', 'Short, in black rubber', 90, 1.2, splashGuards],
    ['RallyFlaps', 'asn5', 'Rally mud flaps', 'Long red urethane, weighted', 220, 3.5, rallyFlaps, { ...drag(0.01), ...RAISED }],
  ]),
];
