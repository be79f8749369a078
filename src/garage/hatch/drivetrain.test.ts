import { describe, expect, test } from 'vitest';
import { parseCatalog } from '../../catalog/catalog.ts';
import { Assembly } from '../../assembly/assembly.ts';
import { figuresOf } from '../../figures/figures.ts';
import { garageCatalog } from '../bake/catalog.ts';
import { wheels } from '../setup/presets.ts';

const source = await garageCatalog();
const catalog = parseCatalog(source);

function hatch(config = {}, vars = {}, from = catalog) {
  const car = new Assembly(from, 'vehicles.Hatch');
  expect(car.load({ config, vars, paints: {} })).toEqual([]);
  return car;
}

const messages = (car: Assembly) => car.findings.map(({ message }) => message).join('\n');

describe("the hatch's drivetrain", () => {
  test('electric drive replaces the petrol slots with its own', () => {
    const car = hatch();
    const inner = () => car.slot('drivetrain')?.slots.map(({ name }) => name);
    expect(inner()).toEqual(['engine', 'gearbox', 'exhaust']);
    car.fill('drivetrain', 'hatch.ElectricDrive');
    expect(inner()).toEqual(['motor']);
    expect(car.slot('drivetrain/motor/battery')?.part).toBe('parts.Battery52');
    expect(figuresOf(car.snapshot).torqueNm).toBeCloseTo(320);
  });

  test('an exhaust modifies the engine beside it', () => {
    const torque = (config = {}) => figuresOf(hatch(config).snapshot).torqueNm ?? 0;
    expect(torque({ 'drivetrain/exhaust': 'hatch.RallyExhaust' }) / torque()).toBeCloseTo(1.04);
  });

  test('the air-pass hood clears a motor but no engine', () => {
    expect(messages(hatch({ hood: 'hatch.LowHood' }))).toContain('27 mm too tall for Air-pass hood');
    expect(hatch({ hood: 'hatch.LowHood', drivetrain: 'hatch.ElectricDrive' }).findings).toEqual([]);
  });

  test('full boost overloads the standard transaxle', () => {
    expect(messages(hatch({}, { boostBar: 1.2 }))).toContain('rated for 420 Nm');
  });

  test('a transverse engine with another bellhousing is refused', () => {
    const four = source.parts.find(({ identity }) => identity === 'parts.Four');
    const odd = { ...four, identity: 'parts.Odd', guid: 'odd', specs: { ...four?.specs, bellhousing: 'Truck' } };
    const car = hatch({}, {}, parseCatalog({ ...source, parts: [...source.parts, odd] }));
    expect(car.fits('drivetrain/engine', 'parts.Odd').reason).toContain('Truck bellhousing');
  });

  test('only four-wheel drive minds unequal tyres', () => {
    const staggered = wheels('parts.Twin5_19', {}, 'rear');
    expect(hatch(staggered).findings).toEqual([]);
    expect(messages(hatch({ ...staggered, drivetrain: 'hatch.RallyDrive' }))).toContain('all-wheel drive wants');
  });
});
