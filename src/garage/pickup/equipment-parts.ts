import { ofKind } from '../body/kind.ts';
import type { GaragePart } from '../kit/model.ts';
import { amberPods, drivingLamps, lampRow, longBar, shortBar } from './auxiliary-lamps.ts';
import { canopy, ladderRack, spareCarrier, sportsBar, tonneau, toolbox } from './bed-gear.ts';
import { drag } from './drag.ts';
import { cableWinch, cycloneSnorkel, dropHitch, ramSnorkel, recoveryHitch, ropeWinch, towBall } from './equipment.ts';
import { hardCases, jerryCans, recoveryKit } from './loads.ts';
import { basketRack, cabRack, expeditionRack } from './roof-racks.ts';
import { HITCH_SLOTS, HOOP_LAMPS_SLOT, RACK_SLOTS, SPARE_SLOT, TENT_SLOT } from './slots.ts';
import { foldedTent, pitchedTent } from './tents.ts';

// prettier-ignore
export const EQUIPMENT_PARTS: GaragePart[] = [
  ...ofKind({ fits: ['pickup-winch'], pictureFrom: [0.5, 0.25, 1] }, [
    { identity: 'pickup.RopeWinch', guid: 'uc1r', name: 'Rope winch', summary: '4,300 kg pull · synthetic rope',
      price: 1150, massKg: 27, shape: ropeWinch },
    { identity: 'pickup.CableWinch', guid: 'xh97', name: 'Cable winch',
      summary: '5,400 kg pull · steel cable and rollers',
      price: 980, massKg: 41, shape: cableWinch },
  ]),
  ...ofKind({ fits: ['pickup-lamps'], pictureFrom: [0.5, 0.25, 1] }, [
    { identity: 'pickup.DrivingLamps', guid: 'vna5', name: 'Driving lamps', summary: 'Two round 7″ lamps',
      price: 520, massKg: 4.4, shape: drivingLamps },
    { identity: 'pickup.AmberPods', guid: '6q2j', name: 'Amber pods', summary: 'Four cubes, for dust and fog',
      price: 440, massKg: 2.8, shape: amberPods },
    { identity: 'pickup.ShortLightBar', guid: 'wym0', name: '22″ light bar', summary: 'One row of 14 emitters',
      price: 310, massKg: 2, shape: shortBar },
  ]),
  ...ofKind({ fits: ['pickup-light-bar'], pictureFrom: [0.5, 0.25, 1], sections: drag(0.01) }, [
    { identity: 'pickup.LongLightBar', guid: '9i0j', name: '44″ light bar', summary: 'Two rows of 34 emitters',
      price: 780, massKg: 5.5, shape: longBar },
    { identity: 'pickup.LampRow', guid: '5sdi', name: 'Row of six lamps', summary: 'Round 6″ lamps',
      price: 1260, massKg: 10, shape: lampRow },
  ]),
  ...ofKind({ fits: ['pickup-snorkel'], pictureFrom: [-1, 0.25, 0.7] }, [
    { identity: 'pickup.RamSnorkel', guid: '4qnw', name: 'Ram snorkel', summary: 'Forward-facing head at roof height',
      price: 480, massKg: 4, shape: ramSnorkel },
    { identity: 'pickup.CycloneSnorkel', guid: 'gsa5', name: 'Cyclone snorkel',
      summary: 'Spins the dust out before the filter',
      price: 590, massKg: 5, shape: cycloneSnorkel },
  ]),
  ...ofKind({ fits: ['pickup-bed'], pictureFrom: [0.9, 0.55, -0.8] }, [
    { identity: 'pickup.Tonneau', guid: '5m26', name: 'Tonneau cover', summary: 'Three hard leaves · less drag',
      price: 1100, massKg: 27, shape: tonneau, sections: drag(-0.02) },
    { identity: 'pickup.Canopy', guid: '9y4t', name: 'Canopy', summary: 'Cab height, with privacy glass',
      price: 3200, massKg: 74, shape: canopy, sections: drag(-0.015) },
    { identity: 'pickup.SportsBar', guid: '1fdx', name: 'Sports bar',
      summary: 'Twin hoops with side plates · takes lamps',
      price: 1050, massKg: 26, shape: sportsBar, slots: [HOOP_LAMPS_SLOT] },
    { identity: 'pickup.SpareCarrier', guid: '6hmy', name: 'Spare-wheel carrier',
      summary: 'Takes a full-size wheel and lamps',
      price: 1250, massKg: 33, shape: spareCarrier, slots: [SPARE_SLOT, HOOP_LAMPS_SLOT] },
    { identity: 'pickup.LadderRack', guid: 'g00h', name: 'Ladder rack', summary: 'Two alloy frames and a 3 m ladder',
      price: 860, massKg: 31, shape: ladderRack, conflicts: ['roof-rack'], sections: drag(0.03) },
    { identity: 'pickup.Toolbox', guid: '21fn', name: 'Crossover toolbox',
      summary: 'Alloy, lockable, rests on the rails',
      price: 640, massKg: 25, shape: toolbox },
  ]),
  ...ofKind({ fits: ['pickup-rack'], pictureFrom: [0.6, 0.9, 1], tags: ['roof-rack'], slots: RACK_SLOTS }, [
    { identity: 'pickup.CabRack', guid: 'k1wx', name: 'Platform rack', summary: 'Takes a light bar and a load',
      price: 890, massKg: 19, shape: cabRack, sections: drag(0.015) },
    { identity: 'pickup.BasketRack', guid: 'ivd3', name: 'Basket rack',
      summary: 'Railed · takes a light bar and a load',
      price: 1040, massKg: 24, shape: basketRack, sections: drag(0.02) },
    { identity: 'pickup.ExpeditionRack', guid: '3967', name: 'Expedition rack',
      summary: '2.9 m, over cab and canopy · also takes a tent',
      price: 1980, massKg: 47, shape: expeditionRack, needs: ['pickup.Canopy'], slots: [...RACK_SLOTS, TENT_SLOT],
        sections: drag(0.025) },
  ]),
  ...ofKind({ fits: ['pickup-tent'], pictureFrom: [1, 0.45, -0.7] }, [
    { identity: 'pickup.FoldedTent', guid: '51qk', name: 'Hard-shell tent', summary: 'Sleeps two · closed for the road',
      price: 2700, massKg: 62, shape: foldedTent, sections: drag(0.01) },
    { identity: 'pickup.PitchedTent', guid: 'bg9a', name: 'Wedge tent', summary: 'Sleeps two · shown pitched',
      price: 3100, massKg: 68, shape: pitchedTent },
  ]),
  ...ofKind({ fits: ['pickup-load'], pictureFrom: [0.6, 0.9, 1] }, [
    { identity: 'pickup.JerryCans', guid: '628g', name: 'Jerry cans', summary: 'Four of 20 litres, full, in a cradle',
      price: 320, massKg: 84, shape: jerryCans },
    { identity: 'pickup.RecoveryKit', guid: 'uj1p', name: 'Recovery kit',
      summary: 'Traction boards, shovel and farm jack',
      price: 560, massKg: 24, shape: recoveryKit },
    { identity: 'pickup.HardCases', guid: 'hi3j', name: 'Hard cases', summary: 'Two, sealed against dust',
      price: 430, massKg: 17, shape: hardCases },
  ]),
  ...ofKind({ fits: ['pickup-hitch'], pictureFrom: [0.9, 0.4, -1] }, [
    { identity: 'pickup.TowHitch', guid: '7ig5', name: 'Tow hitch',
      summary: 'Adjustable drop keeps a trailer level on any lift',
      price: 690, massKg: 29, shape: dropHitch, slots: HITCH_SLOTS },
    { identity: 'pickup.RecoveryHitch', guid: 'qds6', name: 'Recovery point',
      summary: 'A shackle in the receiver · not for towing',
      price: 380, massKg: 21, shape: recoveryHitch },
  ]),
  ...ofKind({ fits: ['pickup-ball'] }, [
    { identity: 'pickup.TowBall', guid: 'qbh3', name: '50 mm tow ball', summary: 'Slides on the shank of the hitch',
      price: 70, massKg: 3, shape: towBall },
  ]),
];
