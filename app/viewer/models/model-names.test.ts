import { describe, expect, it } from 'vitest';
import { Assembly } from '../../../src/assembly/assembly.ts';
import { sizedReference } from '../../../src/catalog/sizes.ts';
import { garage } from '../../../src/garage/fixtures/garage.ts';
import { sceneSlotsOf } from '../state/scene-slots.ts';
import { modelNameAt, modelNamesIn } from './model-names.ts';

const { snapshot: stock } = new Assembly(garage, 'vehicles.Coupe');
const slotsWith = (config) => sceneSlotsOf({ snapshot: stock.with({ ...stock.build, config }) });
const namesWith = (config) => ['wheel_fl', 'wheel_fl/tyre'].map((path) => modelNameAt(slotsWith(config).get(path)));
const sized = (guid, changes) => sizedReference(garage.find(guid), changes);
const [WHEEL, TYRE] = ['wheels/Twin5_20.glb', 'tyres/Sport255_35R20.glb'];

describe('which model a slot needs', () => {
  it('is a file for every part of a stock vehicle, so a first visit starts no worker', () => {
    for (const vehicle of garage.vehicles.filter(({ model, parameters }) => model && !parameters)) {
      const names = modelNamesIn(sceneSlotsOf(new Assembly(garage, vehicle)));
      expect(names.filter((name) => typeof name !== 'string')).toEqual([]);
    }
  });

  it('is generated only for what has changed shape', () => {
    expect(namesWith({ wheel_fl: sized('x8ic', { offsetMm: 30 }) })).toMatchObject([{ shape: { offsetMm: 30 } }, TYRE]);
    expect(namesWith({ 'wheel_fl/tyre': sized('rczb', { loadIndex: 100 }) })).toEqual([WHEEL, TYRE]);
  });

  it('is generated for a listed tyre on a rim that is not its measuring rim', () => {
    expect(namesWith({ wheel_fl: 'parts.Aero_20' })).toMatchObject([
      'wheels/Aero_20.glb',
      { shape: { rimWidthIn: 8.5 } },
    ]);
  });

  it('is one model for different parts of one shape', () => {
    const size = { diameterIn: 20, widthIn: 9, offsetMm: 30, boltCircleMm: 114.3, boreMm: 66.1 };
    const slots = slotsWith({ wheel_fl: sized('x8ic', size), wheel_fr: sized('q2kl', size) });
    expect(slots.get('wheel_fr').report.fill.part.sizeOf).toBe('q2kl');
    expect(modelNamesIn(slots).filter(({ kind }) => kind === 'wheel')).toHaveLength(1);
  });
});
