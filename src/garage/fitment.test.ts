import { describe, expect, it } from 'vitest';
import { Assembly } from '../index.ts';
import { coupe, garage, garageWith } from './fixtures/garage.ts';

const [WHEEL, TYRE, BRAKE] = ['parts.Twin5_20', 'parts.Sport255_35R20', 'parts.Brake350'];

/** The stock coupe, with some specs changed and some choices loaded, whether or not they fit. */
function altered(specs, build = {}) {
  const car = coupe({}, garageWith(specs));
  car.load(build);
  return car;
}
const findingOf = (rule, car) => car.findings.find((finding) => finding.rule === rule);
/** Returns the outcome of a rule for each of the values. */
const outcomes = (rule, values, carFor) => values.map((value) => findingOf(rule, carFor(value))?.severity ?? 'ok');
const withSpec =
  (identity, spec, others = {}) =>
  (value) =>
    altered({ [identity]: { ...others, [spec]: value } });
const wheelValue = (name, specs, config) => altered({ [WHEEL]: specs }, { config }).snapshot.value(name, 'wheel_fl');
const tyreValue = (name, specs) => altered({ [TYRE]: specs }).snapshot.value(name, 'wheel_fl/tyre');

const front = coupe().slot('wheel_fl').slot.specs;
const hub = garage.find('vehicles.Coupe').specs;

describe('the bolt pattern', () => {
  it('needs the same count and the same circle', () => {
    expect(outcomes('bolt-pattern', [114.3, 112, 115], withSpec(WHEEL, 'boltCircleMm'))).toEqual([
      'ok',
      'block',
      'block',
    ]);
    expect(outcomes('bolt-pattern', [4, 5, 6], withSpec(WHEEL, 'boltCount'))).toEqual(['block', 'ok', 'block']);
    expect(coupe().fits('wheel_fl', 'parts.HatchWheel').reason).toBe('Drilled 5×112; this hub is 5×114.3');
  });

  it('is changed by an adapter, which acts as a spacer', () => {
    const car = coupe({ wheel_fl: { part: 'parts.HatchWheel', spacer: 'parts.Adapter114To112' } });
    expect(car.snapshot.value('netOffsetMm', 'wheel_fl')).toBe(45 - 20);
    expect(car.fits('wheel_fl', WHEEL).reason).toBe('Drilled 5×114.3; this adapter is 5×112');
    expect(car.fits('wheel_fl/spacer', 'parts.Adapter112To114').reason).toBe(
      'Bolts to a 5×112 hub; this one is 5×114.3',
    );
  });
});

describe('the centre bore', () => {
  it('blocks below the hub, and asks for a ring above it', () => {
    const bores = [hub.boreMm - 0.1, hub.boreMm, hub.boreMm + 0.1];
    expect(outcomes('centre-bore', bores, withSpec(WHEEL, 'boreMm'))).toEqual(['block', 'ok', 'ok']);
    expect(outcomes('centre-ring', bores, withSpec(WHEEL, 'boreMm'))).toEqual(['ok', 'ok', 'note']);
  });

  it('is too small on one wheel of the garage, and larger on another', () => {
    expect(coupe().fits('wheel_fl', 'parts.Multi_19').reason).toBe(
      'The 60.1 mm centre bore cannot seat on this 66.1 mm hub',
    );
    expect(coupe().fits('wheel_rl', 'parts.YSpoke_21')).toMatchObject({
      fits: true,
      findings: [{ rule: 'centre-ring' }],
    });
  });
});

describe('the offset', () => {
  const sides = (specs, config) => ['pokeMm', 'insetMm'].map((name) => expect.closeTo(wheelValue(name, specs, config)));
  // When the tyre is narrower than the rim, the rim's lips are the widest points.
  const withOffset = (offsetMm) => altered({ [WHEEL]: { offsetMm }, [TYRE]: { widthMm: 245 } });
  const halfWidthMm = 9 * 12.7 + 12.7;

  it('gives poke and inset, with a lip on each side', () => {
    expect([70.3, 158.3]).toEqual(sides({ widthIn: 8, offsetMm: 44 }));
  });

  it('adds 12.7 mm on each side from 8J to 9J, and moves 24 mm out from ET44 to ET20', () => {
    expect([70.3 + 12.7, 158.3 + 12.7]).toEqual(sides({ widthIn: 9, offsetMm: 44 }));
    expect([70.3 + 24, 158.3 - 24]).toEqual(sides({ widthIn: 8, offsetMm: 20 }));
  });

  it("loses a spacer's thickness", () => {
    expect([70.3 + 15, 158.3 - 15]).toEqual(
      sides({ widthIn: 8, offsetMm: 44 }, { 'wheel_fl/spacer': 'parts.Spacer15' }),
    );
  });

  it('blocks on contact with the strut', () => {
    const touching = front.strutMm - halfWidthMm;
    expect(outcomes('strut', [touching - 0.1, touching], withOffset)).toEqual(['ok', 'block']);
  });

  it('cautions past the fender', () => {
    const flush = halfWidthMm - front.fenderMm;
    expect(outcomes('fender', [flush, flush - 0.1], withOffset)).toEqual(['ok', 'caution']);
  });

  it('lets a wide race wheel clear the strut from a 10 mm spacer on', () => {
    const refusals = (spacer) =>
      coupe()
        .try({ wheel_fl: { part: 'parts.Race6_19', spacer } })
        .refusals.map(({ reason }) => reason);
    expect([null, 'parts.Spacer5', 'parts.Spacer10'].map(refusals)).toEqual([
      ['Race-6 19″ reaches 8.7 mm into the strut'],
      ['Race-6 19″ reaches 3.7 mm into the strut'],
      [],
    ]);
  });

  it.each(['parts.Star_20', 'parts.DeepDish_19'])('makes %s poke, until the fenders are flared', (wheel) => {
    expect(coupe().fits('wheel_fl', wheel)).toMatchObject({
      fits: true,
      code: 'caution',
      reason: expect.stringContaining('past the fender'),
    });
    expect(coupe({ fenders: 'coupe.FlaredFenders' }).fits('wheel_fl', wheel).code).toBe('margin');
  });
});

describe('the tyre on its rim', () => {
  it('has the same diameter', () => {
    expect(outcomes('rim-diameter', [19, 20, 21], withSpec(TYRE, 'rimIn'))).toEqual(['block', 'ok', 'block']);
    expect(coupe().fits('wheel_fl/tyre', 'parts.Sport255_40R19').reason).toBe('Made for 19″ rims; this wheel is 20″');
  });

  it.each([
    [205, 60, 5.5, 7.5],
    [245, 45, 7.5, 9],
    [235, 40, 8, 9.5],
    [265, 70, 7, 9],
    [265, 65, 7.5, 9.5],
    [235, 50, 6.5, 8.5],
    [255, 35, 8.5, 10],
    [295, 30, 10, 11],
    [295, 25, 10, 11],
    [325, 25, 11.5, 12.5],
  ])('in %i/%i takes rims from %d to %d inches wide', (widthMm, aspect, narrowest, widest) => {
    const onRim = (widthIn) => altered({ [TYRE]: { widthMm, aspect }, [WHEEL]: { widthIn } });
    expect(outcomes('rim-width', [narrowest - 0.5, narrowest, widest, widest + 0.5], onRim)).toEqual([
      'block',
      'ok',
      'ok',
      'block',
    ]);
  });
});

describe('the overall diameter', () => {
  const withDiameter = (mm) => altered({ [TYRE]: { aspect: ((mm - 20 * 25.4) / 2 / 255) * 100 } });

  it('is 634.3 mm for a 225/45R17', () => {
    expect(tyreValue('diameterMm', { widthMm: 225, aspect: 45, rimIn: 17 })).toBeCloseTo(634.3);
  });

  it("gives the speedometer's error over 3% from stock", () => {
    const grown = (percent) => withDiameter(hub.stockTyreMm * (1 + percent / 100));
    expect(outcomes('speedometer', [-3.1, -3, 3, 3.1], grown)).toEqual(['caution', 'ok', 'ok', 'caution']);
    expect(findingOf('speedometer', grown(4)).message).toContain(
      '4% taller than stock: at an indicated 100 you do 104',
    );
  });

  it('must clear the arch', () => {
    expect(outcomes('arch', [2 * front.archMm - 0.2, 2 * front.archMm], withDiameter)).toEqual(['ok', 'block']);
  });

  it('must clear it at this ride height', () => {
    const lowered = (rideFrontMm) =>
      altered({}, { config: { suspension: 'coupe.AirSuspension' }, vars: { rideFrontMm } });
    const touching = hub.stockTyreMm / 2 - front.archMm;
    expect(outcomes('arch', [touching + 0.1, touching - 0.1], lowered)).toEqual(['ok', 'block']);
  });

  it('must agree between the axles, on all-wheel drive only', () => {
    const allWheel = garage.vehicles.find(
      (vehicle) => new Assembly(garage, vehicle).snapshot.section('drivetrain').driven === 'all',
    );
    const withTallerFront = (vehicle) => (percent) => {
      const stock = new Assembly(garage, vehicle);
      const { specs } = stock.slot('wheel_rl/tyre').fill.part;
      const diameterMm = stock.snapshot.value('rearTyreMm') * (1 + percent / 100);
      const car = new Assembly(garageWith({ 'parts.Winter205_55R16': { ...specs, diameterMm } }), vehicle);
      car.apply({ 'wheel_fl/tyre': 'parts.Winter205_55R16', 'wheel_fr/tyre': 'parts.Winter205_55R16' });
      return car;
    };
    expect(outcomes('axles-agree', [-1.1, -1, 1, 1.1], withTallerFront(allWheel))).toEqual([
      'caution',
      'ok',
      'ok',
      'caution',
    ]);
    expect(outcomes('axles-agree', [2], withTallerFront('vehicles.Coupe'))).toEqual(['ok']);
  });
});

describe('the brakes', () => {
  const [wheel, brake] = [garage.find(WHEEL).specs, garage.find(BRAKE).specs];

  it('need 3 mm to the barrel and 3 mm to the spokes', () => {
    const barrel = (gap) => withSpec(WHEEL, 'barrelRadiusMm')(brake.caliperRadiusMm + gap);
    const spokes = (gap) => withSpec(BRAKE, 'caliperReachMm')(wheel.spokeClearanceMm - gap);
    expect(outcomes('brake-barrel', [3, 2.9], barrel)).toEqual(['ok', 'block']);
    expect(outcomes('brake-spokes', [3, 2.9], spokes)).toEqual(['ok', 'block']);
  });

  it('meet a barrel that is about an inch smaller than the wheel', () => {
    const wheels = garage.parts.filter(({ fits, unlisted }) => fits.includes('wheel') && !unlisted);
    for (const { specs } of wheels) expect(specs.barrelRadiusMm / 12.7).toBeCloseTo(specs.diameterIn - 1, 0);
  });

  it('keep a 17 inch steel wheel off the stock coupe', () => {
    expect(coupe().fits('wheel_fl', 'parts.Steel_17').reason).toBe(
      'The 350 mm brakes need 5 mm more room inside Steel 17″',
    );
  });

  it('of 410 mm miss the stock spokes by 1 mm, until a 5 mm spacer', () => {
    expect(coupe().fits('brake_fl', 'parts.Brake410').reason).toContain('need 1 mm more room behind the spokes');
    expect(coupe({ 'wheel_fl/spacer': 'parts.Spacer5' }).fits('brake_fl', 'parts.Brake410').fits).toBe(true);
  });
});

describe('the load index', () => {
  it.each([
    [80, 450],
    [89, 580],
    [91, 615],
    [97, 730],
    [100, 800],
    [109, 1030],
    [115, 1215],
    [121, 1450],
    [129, 1850],
  ])('%i carries %i kg', (loadIndex, kg) => expect(tyreValue('capacityKg', { loadIndex })).toBe(kg));

  it('must carry half the laden axle load', () => {
    const { snapshot } = coupe();
    const payloadFor = (cornerKg) => (2 * cornerKg) / snapshot.section('body').frontShare - snapshot.figure('massKg');
    const laden = (cornerKg) => altered({ 'vehicles.Coupe': { payloadKg: payloadFor(cornerKg) } });
    expect(outcomes('load-index', [730, 731], laden)).toEqual(['ok', 'caution']);
  });

  it('is just enough on a 215/35R18 under the stock engine, and too low under a V8', () => {
    const car = coupe({ wheel_fl: { part: 'parts.OffroadWheel', tyre: 'parts.Sport215_35R18' } });
    expect(findingOf('load-index', car)).toBeUndefined();
    car.fill('engine', 'parts.V8');
    expect(findingOf('load-index', car).message).toMatch(/carries 450 kg; laden, this corner bears 4[5-9]\d kg/);
  });
});

describe('the speed rating', () => {
  const ratings = {
    L: 120,
    M: 130,
    N: 140,
    P: 150,
    Q: 160,
    R: 170,
    S: 180,
    T: 190,
    U: 200,
    H: 210,
    V: 240,
    W: 270,
    Y: 300,
  };
  const rated = (speedRating) => {
    const catalog = garageWith({ [TYRE]: { speedRating } });
    return (kmh) => new Assembly(catalog, 'vehicles.Coupe', { derived: { topSpeedKmh: () => kmh } });
  };

  it.each(Object.entries(ratings))('%s reaches %i km/h and no more', (letter, kmh) => {
    expect(outcomes('speed-rating', [kmh, kmh + 1], rated(letter))).toEqual(['ok', 'caution']);
  });

  it('(Y) goes over 300 km/h', () => {
    expect(outcomes('speed-rating', [350], rated('(Y)'))).toEqual(['ok']);
  });
});

describe('the powertrain', () => {
  it('shares a bellhousing, of which a gearbox may have several', () => {
    const patterns = ['V-series', 'I-series', 'GT'];
    expect(outcomes('bellhousing', patterns, withSpec('parts.V6', 'bellhousing'))).toEqual(['ok', 'ok', 'block']);
  });

  it("keeps its peak torque within the gearbox's rating", () => {
    const peak = coupe().snapshot.figure('torqueNm');
    expect(outcomes('gearbox-torque', [peak, peak - 1], withSpec('parts.Manual6', 'ratedTorqueNm'))).toEqual([
      'ok',
      'caution',
    ]);
  });

  it('is too much for the manual with a turbo V8, and says so again for a bigger turbo', () => {
    const car = coupe({ engine: 'parts.V8' });
    const caution = {
      fits: true,
      code: 'caution',
      reason: expect.stringMatching(/rated for 620 Nm; the engine makes \d+ Nm/),
    };
    expect(car.findings).toEqual([]);
    expect(car.fits('engine/turbo', 'parts.Turbo')).toMatchObject(caution);
    car.fill('engine/turbo', 'parts.Turbo');
    expect(car.fits('engine/turbo', 'parts.BigTurbo')).toMatchObject(caution);
  });

  it('clears the hood, with its blower and intake', () => {
    const { clearanceMm } = garage.find('coupe.StandardHood').specs;
    const blown = (heightMm) => altered({ 'parts.V6': { heightMm } }, { config: { 'engine/turbo': 'parts.Blower' } });
    expect(outcomes('engine-height', [clearanceMm, clearanceMm + 1], withSpec('parts.V6', 'heightMm'))).toEqual([
      'ok',
      'block',
    ]);
    expect(outcomes('engine-height', [clearanceMm - 120, clearanceMm - 119], blown)).toEqual(['ok', 'block']);
    expect(coupe().fits('engine', 'parts.V12').reason).toBe('6.0 V12 stands 30 mm too tall for Standard hood');
  });
});

it.each(['Coupe', 'Hatch', 'Pickup'])('cautions of a door of the %s that has no mirror', (vehicle) => {
  const car = new Assembly(garage, `vehicles.${vehicle}`);
  expect(findingOf('door-mirror', car)).toBeUndefined();
  car.apply({ 'door_l/mirror': false });
  expect(findingOf('door-mirror', car)).toMatchObject({
    severity: 'caution',
    path: 'door_l',
    message: expect.stringContaining('no mirror'),
  });
});

describe('a part that fits', () => {
  it.each([
    ['wheel_fl', 'parts.Mesh_20', 'Sits 4.5 mm inside the fender'],
    ['brake_fl', 'parts.Brake380', 'The caliper clears the spokes by 6 mm'],
    ['engine', 'parts.V8', 'The engine clears the hood by 30 mm'],
    ['hood', 'coupe.BulgeHood', 'The engine clears the hood by 130 mm'],
    ['gearbox', 'parts.DualClutch7', 'The gearbox has 465 Nm in reserve'],
    ['suspension', 'coupe.Coilovers', expect.stringMatching(/^Sits [\d.]+ mm inside the fender$/)],
  ])('gives its tightest margin: %s, %s', (path, part, reason) => {
    expect(coupe().fits(path, part)).toMatchObject({ fits: true, reason });
  });

  it('is not blamed for a finding at another corner', () => {
    const car = coupe({ 'wheel_rl/tyre': 'parts.Touring245_35R20' });
    expect(findingOf('speed-rating', car).path).toBe('wheel_rl/tyre');
    expect(car.fits('wheel_fl/tyre', 'parts.SemiSlick255_35R20').findings).toEqual([]);
  });
});
