import type { Slot, RangeVariable, Vector } from '../../catalog/schema.ts';
import type { GaragePart } from '../kit/model.ts';
import { BLACK, BLUE, CAST, GOLD, POLISHED, RED } from '../kit/finishes.ts';
import { BLOWER_INLET, blowerModel, singleTurboModel, TURBO_INLET, twinTurboModel } from './turbo.ts';

function intakeSlot([x, y, z]: Vector, tag: string, standard: string): Slot {
  const position: Vector = [x / 1000, y / 1000, z / 1000];
  return { name: 'intake', label: 'Intake', kind: 'intake', tags: [tag], default: standard, mount: { position } };
}

function boosted(boost: Pick<RangeVariable, 'min' | 'max' | 'default'>, part: GaragePart): GaragePart {
  return {
    specs: { topMm: 0 },
    variables: [{ name: 'boostBar', label: 'Boost', unit: 'bar', step: 0.1, ...boost }],
    sections: { engine: { '$*torqueScale': '$= 1 + 0.55 * $boostBar' } },
    pictureFrom: [-0.5, 0.5, 1],
    ...part,
  };
}

export const induction: GaragePart[] = [
  boosted(
    { min: 0.3, max: 1.2, default: 0.6 },
    {
      identity: 'parts.Turbo',
      guid: 'icgi',
      name: 'Turbo',
      summary: 'Twin-scroll · up to 1.2 bar',
      price: 2400,
      massKg: 16,
      fits: ['turbo'],
      tags: ['single-turbo', 'compact-turbo'],
      slots: [intakeSlot(TURBO_INLET, 'single-turbo-intake', 'parts.Airbox')],
      shape: () => singleTurboModel(1, CAST, BLACK),
    },
  ),
  boosted(
    { min: 0.5, max: 1.7, default: 1 },
    {
      identity: 'parts.HybridTurbo',
      guid: '1tv8',
      name: 'Hybrid turbo',
      summary: 'Billet wheel · up to 1.7 bar',
      price: 3500,
      massKg: 17,
      fits: ['turbo'],
      tags: ['single-turbo', 'compact-turbo'],
      slots: [intakeSlot(TURBO_INLET, 'single-turbo-intake', 'parts.CarbonIntake')],
      shape: () => singleTurboModel(1.08, GOLD, RED),
    },
  ),
  boosted(
    { min: 0.6, max: 2.4, default: 1.3 },
    {
      identity: 'parts.BigTurbo',
      guid: '1mbp',
      name: 'Big single turbo',
      summary: '76 mm compressor · up to 2.4 bar',
      price: 4900,
      massKg: 24,
      fits: ['turbo'],
      tags: ['single-turbo'],
      slots: [intakeSlot(TURBO_INLET, 'single-turbo-intake', 'parts.ConeFilter')],
      shape: () => singleTurboModel(1.28, POLISHED, BLUE),
    },
  ),
  boosted(
    { min: 0.4, max: 1.8, default: 0.9 },
    {
      identity: 'parts.TwinTurbo',
      guid: 'vf8w',
      name: 'Twin turbos',
      summary: 'For V engines · up to 1.8 bar',
      price: 7600,
      massKg: 33,
      fits: ['turbo'],
      tags: ['twin-turbo'],
      slots: [intakeSlot(TURBO_INLET, 'twin-turbo-intake', 'parts.CarbonIntake')],
      shape: () => twinTurboModel(RED),
    },
  ),
  boosted(
    { min: 0.3, max: 1.2, default: 0.7 },
    {
      identity: 'parts.Blower',
      guid: 'aew0',
      name: 'Roots blower',
      summary: 'Belt-driven · stands 110 mm above the engine',
      price: 6200,
      massKg: 38,
      fits: ['blower'],
      specs: { topMm: BLOWER_INLET[1] },
      slots: [intakeSlot(BLOWER_INLET, 'blower-intake', 'parts.FlatFilter')],
      shape: blowerModel,
      pictureFrom: [1, 0.6, 0.9],
    },
  ),
];
