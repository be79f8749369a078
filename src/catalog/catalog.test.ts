import { describe, expect, it } from 'vitest';
import { Assembly } from '../assembly/assembly.ts';
import { car, catalogOf, demoSource, part, slot, sourceOf } from '../assembly/fixtures/catalogs.ts';
import { parseCatalog } from './catalog.ts';
import frozen from './fixtures/format-1.json';

describe('a catalog', () => {
  it('needs only an identity and kinds for a part, and only a name and a kind for a slot', () => {
    const catalog = catalogOf([car([{ name: 'wing', kind: 'wing' }]), { identity: 'Lip', fits: ['wing'] }]);
    expect(catalog.find('Lip')).toEqual({ identity: 'Lip', guid: 'Lip', name: 'Lip', fits: ['wing'] });
    expect(catalog.vehicles.map(({ identity }) => identity)).toEqual(['car']);
    expect([catalog.name, catalog.currency]).toEqual(['test', 'USD']);
  });

  it('finds a part by identity, guid, model or object', () => {
    const catalog = parseCatalog(demoSource());
    const references = ['Alloy', 'w7k2', 'wheels/alloy.glb', { guid: 'w7k2' }, { identity: 'Alloy' }];
    expect(references.map((reference) => catalog.find(reference)?.name)).toEqual(Array(5).fill('Alloy wheel'));
    expect(catalog.find('constructor')).toBeUndefined();
  });

  it('does not change when its input does', () => {
    const source = sourceOf([part('V8', 'engine', { sections: { engine: { torque: 500 } } })]);
    const catalog = parseCatalog(source);
    source.parts[0].sections.engine.torque = 600;
    expect(catalog.find('V8').sections).toEqual({ engine: { torque: 500 } });
  });

  it('keeps the objects of unchanged parts through an update, and all of them through a refused one', () => {
    const source = demoSource();
    const catalog = parseCatalog(source);
    const [steel, alloy] = [catalog.find('Steel'), catalog.find('Alloy')];
    source.parts[2].specs.rimIn = 20;
    expect(() => catalog.update({ ...source, id: 5 })).toThrow('id: expected text');
    expect(catalog.find('Alloy')).toBe(alloy);
    catalog.update(source);
    expect(catalog.find('Steel')).toBe(steel);
    expect(catalog.find('Alloy').specs).toEqual({ rimIn: 20 });
  });

  it.each(['__proto__', 'constructor'])('takes %s as an ordinary name for anything', (name) => {
    const source = sourceOf(
      [
        car([slot(name)], {
          variables: [{ name, min: 0, max: 9, default: 1 }],
          paints: [{ name, materials: ['paint'] }],
          sections: { [name]: { [name]: 2 } },
        }),
        part(name, name, { specs: { [name]: 3 }, sections: { [name]: { [`$*${name}`]: `$${name}` } } }),
      ],
      { values: { [name]: `at('${name}').${name} + tables.${name}` }, tables: { [name]: 4 } },
    );
    const assembly = new Assembly(parseCatalog(JSON.parse(JSON.stringify(source))), 'car');
    expect(assembly.slot(name).source).toBe('none');
    assembly.configure({ [name]: name });
    assembly.tune(name, 5);
    assembly.paint(name, { colour: '#123456', finish: 'matte' });

    const copy = new Assembly(assembly.catalog, 'car');
    expect(copy.load(JSON.parse(JSON.stringify(assembly.build)))).toEqual([]);
    expect(Object.entries(copy.config)).toEqual([[name, name]]);
    expect(Object.entries(copy.snapshot.section(name))).toEqual([[name, 10]]);
    expect(Object.keys(copy.build.paints)).toEqual([name]);
    expect(copy.snapshot.value(name)).toBe(7);
    copy.fill(name, null);
    expect(Object.keys(copy.config)).toEqual([]);
  });
});

// The fixture stands for catalogs that people have written. It must never be edited to suit the code.
describe('the frozen catalog of format 1', () => {
  it('opens with every field', () => {
    const catalog = parseCatalog(frozen);
    expect(catalog.index.source).toEqual(frozen);
  });

  it('means what it meant', () => {
    const cart = new Assembly(parseCatalog(frozen), 'c1');
    expect(cart.fits('wheel', 'parts.Narrow').reason).toBe('60 mm to spare');
    expect(cart.fits('wheel', 'parts.Wide').reason).toBe('15 mm too wide');
    expect(cart.snapshot.section('engine')).toEqual({ torque: 15 });
    expect(cart.load(cart.snapshot.vehicle.presets[0])).toEqual([]);
    expect(cart.findings).toEqual([]);
    expect(cart.snapshot.price).toBe(1080);
    expect(cart.snapshot.placementOf(cart.slot('wheel'))).toMatchObject({ node: 'hub', position: [0.225, 0, 1] });
    expect(cart.at('driver/righthand').slot('lens').source).toBe('none');
  });
});
