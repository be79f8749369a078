import type { GaragePart } from '../kit/model.ts';
import { competitionDoor, roadDoor } from './doors.ts';
import { boxFenders, EXTRA_WIDTH_MM, flaredFenders, roadFenders } from './fenders.ts';
import { aeroBumper, cupBumper, rallyBumper, roadBumper } from './front-bumpers.ts';
import { louvredHood, lowHood, roadHood, scoopHood } from './hoods.ts';
import { drag, partsFromPriceList } from './price-list.ts';
import { cameraMirror, cupMirror, roadMirror } from './mirrors.ts';
import { roadRearBumper, ventedRearBumper } from './rear-bumpers.ts';
import { contrastRoof, panoramicRoof, scoopRoof, stripedRoof } from './roofs.ts';
import { bladeSkirts, roadSkirts, sillGuards } from './skirts.ts';
import { NESTED } from './slots.ts';
import { lightTailgate, louvredTailgate, roadTailgate } from './tailgates.ts';

// prettier-ignore
export const BODY_PARTS: GaragePart[] = [
  ...partsFromPriceList('front-bumper', { slots: [NESTED.splitter, NESTED.spotLamps], pictureFrom: [0.5, 0.3, 1] }, [
    ['RoadBumper', '6lt9', 'Road bumper', 'Honeycomb grin and slatted brake ducts', 780, 7, roadBumper],
    ['CupBumper', 'j13n', 'Cup bumper', 'Wide mouth, four dive planes and a tow eye', 2400, 5.5, cupBumper, drag(0.01)],
    ['RallyBumper', 'a9gj', 'Rally bumper', 'Stone mesh, round brake ducts and a tow eye', 1650, 6, rallyBumper, drag(0.005)],
    ['AeroBumper', '9v77', 'Aero bumper', 'Shuttered slot and air curtains, for electric drive', 950, 7.5, aeroBumper, { ...drag(-0.02), needs: ['hatch.ElectricDrive'] }],
  ]),
  ...partsFromPriceList('rear-bumper', { slots: [NESTED.diffuser], pictureFrom: [0.5, 0.3, -1] }, [
    ['RoadRearBumper', 'ano2', 'Road rear bumper', 'Corner vents and slim reflectors', 690, 6, roadRearBumper],
    ['VentedRearBumper', 'pb1q', 'Vented rear bumper', 'Full-width mesh and louvred corners', 1450, 5, ventedRearBumper],
  ]),
  ...partsFromPriceList('hood', { slots: [NESTED.lampPod], specs: { clearanceMm: 460 }, pictureFrom: [0.6, 0.9, 1] }, [
    ['RoadHood', '0m5j', 'Road hood', 'Steel, 460 mm above the crank', 620, 13, roadHood],
    ['LouvredHood', '40d5', 'Louvred hood', 'Two heat extractors and pins, 460 mm above the crank', 1700, 7, louvredHood],
    ['ScoopHood', 'f1fw', 'Scoop hood', 'Cold-air scoop and pins, 460 mm above the crank', 1500, 8.5, scoopHood, drag(0.005)],
    ['LowHood', 'y6re', 'Air-pass hood', 'Sunken for electric drive, 385 mm above the crank', 1250, 9, lowHood, { ...drag(-0.01), specs: { clearanceMm: 385 } }],
  ]),
  ...partsFromPriceList('fenders', { pictureFrom: [1, 0.35, 0.9] }, [
    ['RoadFenders', 'm6ty', 'Road fenders', 'Factory width, with chamfered blisters', 1300, 24, roadFenders, { specs: { extraWidthMm: 0 } }],
    ['FlaredFenders', 'qow3', 'Arch extensions', `${EXTRA_WIDTH_MM.flares} mm wider a side, in black plastic`, 1750, 26, flaredFenders, { ...drag(0.005), specs: { extraWidthMm: EXTRA_WIDTH_MM.flares } }],
    ['BoxFenders', 'hs3w', 'Box arches', `${EXTRA_WIDTH_MM.box} mm wider a side, square and vented`, 5200, 29, boxFenders, { ...drag(0.02), specs: { extraWidthMm: EXTRA_WIDTH_MM.box } }],
  ]),
  ...partsFromPriceList('skirts', { pictureFrom: [1, 0.5, 0.9] }, [
    ['RoadSkirts', '32qv', 'Road sills', 'Stepped, in black plastic', 320, 4, roadSkirts],
    ['BladeSkirts', '564v', 'Blade skirts', 'Body colour over a carbon blade with a winglet', 1150, 5, bladeSkirts],
    ['SillGuards', '12n8', 'Sill guards', 'Bolted aluminium, against stones', 640, 9, sillGuards],
  ]),
  ...partsFromPriceList('door', { slots: [NESTED.mirror], pictureFrom: [1, 0.2, 0.4] }, [
    ['RoadDoor', '608u', 'Road door', 'Frameless glass, padded card and speaker', 1100, 27, roadDoor],
    ['CompetitionDoor', 'f24x', 'Competition door', 'Carbon card, number panel and three slashes', 2700, 12, competitionDoor],
  ]),
  ...partsFromPriceList('mirror', { pictureFrom: [0.8, 0.3, 1] }, [
    ['RoadMirror', 'd8bm', 'Road mirror', 'Heated, in the contrast colour', 190, 1.2, roadMirror],
    ['CupMirror', '6gat', 'Cup mirror', 'Small carbon teardrop', 420, 0.4, cupMirror, drag(-0.002)],
    ['CameraMirror', '7brs', 'Camera mirror', 'A slim pod in place of the glass', 780, 0.6, cameraMirror, drag(-0.004)],
  ]),
  ...partsFromPriceList('roof', { pictureFrom: [0.8, 0.7, 0.8] }, [
    ['ContrastRoof', 'fsa2', 'Contrast roof', 'Floating, in the contrast colour', 700, 14, contrastRoof],
    ['StripedRoof', 'ru2e', 'Body-colour roof', 'Carries the centre stripe on from the hood', 550, 14, stripedRoof],
    ['PanoramicRoof', 'nk10', 'Panoramic roof', 'Tinted glass over both rows', 1500, 27, panoramicRoof],
    ['ScoopRoof', 'f3uc', 'Rally roof', 'Cabin air scoop and whip aerial', 1350, 11, scoopRoof, drag(0.01)],
  ]),
  ...partsFromPriceList('tailgate', { slots: [NESTED.wing], pictureFrom: [0.5, 0.3, -1] }, [
    ['RoadTailgate', 'don0', 'Road tailgate', 'Heated glass and a wiper', 980, 22, roadTailgate],
    ['LightTailgate', '2wqi', 'Lightweight tailgate', 'Carbon, with a strapped plastic window', 2600, 8, lightTailgate],
    ['LouvredTailgate', 'zbg0', 'Louvred tailgate', 'Four slats shade the glass', 1380, 24, louvredTailgate],
  ]),
];
