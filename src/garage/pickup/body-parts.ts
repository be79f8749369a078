import { ofKind } from '../body/kind.ts';
import type { GaragePart } from '../kit/model.ts';
import { safariMirror, standardDoor, standardMirror, towingMirror, trailDoor } from './doors.ts';
import { drag } from './drag.ts';
import { archMouldings, boltOnFlares, paintedFlares } from './flares.ts';
import { standardBumper, steelBumper, tubeBumper } from './front-bumpers.ts';
import { barGrille, chromeGrille, heritageGrille, meshGrille } from './grilles.ts';
import {
  clampHeadlamps,
  clampTaillamps,
  ladderTaillamps,
  pixelHeadlamps,
  ringHeadlamps,
  roundTaillamps,
} from './lamps.ts';
import { lampsSlot, MIRROR_SLOT, WINCH_SLOT } from './slots.ts';
import { appliqueTailgate, netTailgate, standardTailgate, steelRearBumper, stepBumper } from './tail.ts';
import { domeHood, glassRoof, ribbedRoof, safariRoof, scoopHood, standardHood } from './top-panels.ts';
import { hoopSteps, mudFlaps, rockSliders, runningBoards } from './underbody.ts';

// prettier-ignore
export const BODY_PARTS: GaragePart[] = [
  ...ofKind({ fits: ['pickup-front-bumper'], pictureFrom: [0.5, 0.25, 1] }, [
    { identity: 'pickup.StandardBumper', guid: '0jm5', name: 'Standard bumper',
      summary: 'Painted, with a silver skid panel',
      price: 950, massKg: 14, shape: standardBumper },
    { identity: 'pickup.SteelBumper', guid: '0evv', name: 'Steel winch bumper',
      summary: 'Bull bar and shackles · takes a winch and lamps',
      price: 2100, massKg: 68, shape: steelBumper, slots: [WINCH_SLOT, lampsSlot([0, 0.94, 2.725])],
        sections: drag(0.02) },
    { identity: 'pickup.TubeBumper', guid: 'jy0a', name: 'Desert tube bumper',
      summary: 'High corners and a skid plate · takes lamps',
      price: 1350, massKg: 29, shape: tubeBumper, slots: [lampsSlot([0, 0.882, 2.76])], sections: drag(0.02) },
  ]),
  ...ofKind({ fits: ['pickup-rear-bumper'], pictureFrom: [0.5, 0.3, -1] }, [
    { identity: 'pickup.StepBumper', guid: 'cbf6', name: 'Step bumper', summary: 'Painted corners, with treads',
      price: 620, massKg: 18, shape: stepBumper },
    { identity: 'pickup.SteelRearBumper', guid: 'v8tv', name: 'Steel rear bumper',
      summary: 'Shackles and quarter guards',
      price: 1500, massKg: 49, shape: steelRearBumper },
  ]),
  ...ofKind({ fits: ['pickup-grille'], pictureFrom: [0.35, 0.15, 1] }, [
    { identity: 'pickup.BarGrille', guid: 'i03p', name: 'Twin-bar grille', summary: 'Two alloy bars over a black grid',
      price: 380, massKg: 4, shape: barGrille },
    { identity: 'pickup.MeshGrille', guid: '3khn', name: 'Desert grille',
      summary: 'Open honeycomb, three amber markers',
      price: 560, massKg: 3.5, shape: meshGrille },
    { identity: 'pickup.ChromeGrille', guid: '3wc3', name: 'Chrome grille', summary: 'Upright bars in a bright frame',
      price: 720, massKg: 5, shape: chromeGrille },
    { identity: 'pickup.HeritageGrille', guid: '107f', name: 'Heritage grille', summary: 'Ten openings, in body colour',
      price: 640, massKg: 4.5, shape: heritageGrille },
  ]),
  ...ofKind({ fits: ['pickup-hood'], pictureFrom: [0.6, 0.9, 1] }, [
    { identity: 'pickup.StandardHood', guid: 'w1cf', name: 'Standard hood', summary: 'Steel, 540 mm above the crank',
      price: 900, massKg: 17, shape: standardHood, specs: { clearanceMm: 540 } },
    { identity: 'pickup.DomeHood', guid: 'c2su', name: 'Power-dome hood', summary: 'Louvred, 610 mm above the crank',
      price: 1650, massKg: 14, shape: domeHood, specs: { clearanceMm: 610 } },
    { identity: 'pickup.ScoopHood', guid: '5rwr', name: 'Scoop hood', summary: 'Open scoop, 680 mm above the crank',
      price: 1900, massKg: 16, shape: scoopHood, specs: { clearanceMm: 680 }, sections: drag(0.01) },
  ]),
  ...ofKind({ fits: ['pickup-fenders'], pictureFrom: [1, 0.3, 0.4] }, [
    { identity: 'pickup.ArchMouldings', guid: '0iy5', name: 'Arch mouldings', summary: 'Standard width',
      price: 240, massKg: 3, shape: archMouldings, specs: { extraWidthMm: 0 } },
    { identity: 'pickup.PaintedFlares', guid: 'nh00', name: 'Painted flares', summary: '35 mm wider a side',
      price: 890, massKg: 6, shape: paintedFlares, specs: { extraWidthMm: 35 } },
    { identity: 'pickup.BoltOnFlares', guid: 'p3pc', name: 'Bolt-on flares', summary: '65 mm wider a side',
      price: 740, massKg: 8, shape: boltOnFlares, specs: { extraWidthMm: 65 }, sections: drag(0.01) },
  ]),
  ...ofKind({ fits: ['pickup-door'], pictureFrom: [1, 0.3, 0.4], slots: [MIRROR_SLOT] }, [
    { identity: 'pickup.StandardDoor', guid: 'c50g', name: 'Standard door', summary: 'Padded card, pocket and speaker',
      price: 1100, massKg: 31, shape: standardDoor },
    { identity: 'pickup.TrailDoor', guid: '3qwn', name: 'Trail door', summary: 'Bolted guard and wind deflector',
      price: 1380, massKg: 34, shape: trailDoor },
  ]),
  ...ofKind({ fits: ['pickup-mirror'], pictureFrom: [0.6, 0.25, -1] }, [
    { identity: 'pickup.StandardMirror', guid: 'rc8e', name: 'Standard mirror', summary: 'Heated and folding',
      price: 170, massKg: 1.6, shape: standardMirror },
    { identity: 'pickup.TowingMirror', guid: 'u6rt', name: 'Towing mirror',
      summary: 'Long arms and a second, wide glass',
      price: 340, massKg: 3.4, shape: towingMirror },
    { identity: 'pickup.SafariMirror', guid: '5bj2', name: 'Safari mirror', summary: 'Round, on a steel hoop',
      price: 110, massKg: 1.1, shape: safariMirror },
  ]),
  ...ofKind({ fits: ['pickup-roof'], pictureFrom: [0.6, 0.9, 1] }, [
    { identity: 'pickup.RibbedRoof', guid: 'ec0k', name: 'Ribbed roof', summary: 'Steel, in body colour',
      price: 520, massKg: 11, shape: ribbedRoof },
    { identity: 'pickup.SafariRoof', guid: '0e6f', name: 'Safari roof',
      summary: 'Vented second skin in the contrast colour',
      price: 980, massKg: 15, shape: safariRoof },
    { identity: 'pickup.GlassRoof', guid: '98x6', name: 'Glass roof', summary: 'One tinted pane',
      price: 1400, massKg: 19, shape: glassRoof },
  ]),
  ...ofKind({ fits: ['pickup-tailgate'], pictureFrom: [0.5, 0.3, -1] }, [
    { identity: 'pickup.StandardTailgate', guid: 'fu9m', name: 'Standard tailgate',
      summary: 'Embossed, with a spoiler lip',
      price: 780, massKg: 24, shape: standardTailgate },
    { identity: 'pickup.AppliqueTailgate', guid: 'a8hm', name: 'Appliqué tailgate',
      summary: 'Contrast panel with alloy blades',
      price: 1150, massKg: 26, shape: appliqueTailgate },
    { identity: 'pickup.NetTailgate', guid: 'myy1', name: 'Net tailgate', summary: 'Webbing on a tube frame',
      price: 260, massKg: 6, shape: netTailgate },
  ]),
  ...ofKind({ fits: ['pickup-steps'], pictureFrom: [1, 0.3, 0.4] }, [
    { identity: 'pickup.RunningBoards', guid: '56nz', name: 'Running boards', summary: 'Full length, with alloy treads',
      price: 620, massKg: 19, shape: runningBoards },
    { identity: 'pickup.RockSliders', guid: '39ph', name: 'Rock sliders', summary: 'Welded steel, bolted to the frame',
      price: 940, massKg: 42, shape: rockSliders },
    { identity: 'pickup.HoopSteps', guid: 'rh6z', name: 'Hoop steps', summary: 'Dropped steps for a lifted truck',
      price: 540, massKg: 24, shape: hoopSteps },
  ]),
  ...ofKind({ fits: ['pickup-mud-flaps'], pictureFrom: [0.5, 0.3, -1] }, [
    { identity: 'pickup.MudFlaps', guid: '1i3p', name: 'Mud flaps', summary: 'Four, with alloy weights',
      price: 160, massKg: 5, shape: mudFlaps },
  ]),
  ...ofKind({ fits: ['pickup-headlights'], pictureFrom: [0.5, 0.25, 1] }, [
    { identity: 'pickup.ClampHeadlights', guid: '551h', name: 'Clamp headlights',
      summary: 'Twin projectors in a C-shaped running light',
      price: 980, massKg: 6, shape: clampHeadlamps },
    { identity: 'pickup.PixelHeadlights', guid: '0vm2', name: 'Pixel headlights',
      summary: 'Eight cells under a light blade',
      price: 1850, massKg: 7, shape: pixelHeadlamps },
    { identity: 'pickup.RingHeadlights', guid: 's1hp', name: 'Ring headlights', summary: 'Round lamps with amber bars',
      price: 1240, massKg: 6, shape: ringHeadlamps },
  ]),
  ...ofKind({ fits: ['pickup-taillights'], pictureFrom: [0.5, 0.3, -1] }, [
    { identity: 'pickup.ClampTaillights', guid: 'r62d', name: 'Clamp taillights', summary: 'C-shaped, in a red lens',
      price: 460, massKg: 3, shape: clampTaillamps },
    { identity: 'pickup.LadderTaillights', guid: '608t', name: 'Ladder taillights', summary: 'Six bars, smoked',
      price: 690, massKg: 3, shape: ladderTaillamps },
    { identity: 'pickup.RoundTaillights', guid: 'dd33', name: 'Round taillights', summary: 'Four stacked lamps a side',
      price: 520, massKg: 3, shape: roundTaillamps },
  ]),
];
