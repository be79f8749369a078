import { describe, expect, it } from 'vitest';
import { contentsOf } from '../catalog/contents.ts';
import { bundleOf, glb, shop, zip } from '../catalog/fixtures/files.ts';
import { checkContents } from './catalog.ts';
import { lineOf, summaryOf } from './report.ts';

async function check(files) {
  return checkContents(await contentsOf(await bundleOf(files), 'id'));
}

async function linesAfter(spoil) {
  const files = shop();
  const catalog = files['catalog.json'];
  const [cart, steel, alloy] = catalog.parts;
  spoil({ files, catalog, cart, steel, alloy, left: cart.slots[0] });
  return (await check(files)).problems.map(lineOf);
}

function generating(generated) {
  return ({ catalog, steel }) => Object.assign(catalog, { format: 2 }) && Object.assign(steel, { generated });
}

const rule = { id: 'r', for: ['wheel'], severity: 'block', require: 'true', message: 'No' };

describe('checking a catalog', () => {
  it('finds nothing in a sound one', async () => expect(summaryOf(await check(shop()))).toBe('No problems'));

  // prettier-ignore
  it.each([
    [({ left }) => (left.defualt = 'Alloy'), 'catalog.json: part "Cart", slots[0].defualt: error: there is no such field; did you mean "default"?'],
    [({ cart }) => (cart.variables = [{ name: 'a', type: 'choice', choices: ['x'], default: 'x', min: 0 }]), 'variables[0].min: error: there is no such field'],
    [({ catalog }) => (catalog.constructor = 1), 'catalog.json: constructor: error: there is no such field'],
    [({ alloy }) => (alloy.guid = 'Cart'), 'part "Alloy", guid: error: "Cart" already names the part "Cart"'],
    [({ alloy }) => (alloy.link = 'javascript:alert(1)'), 'part "Alloy", link: error: a link starts with http:// or https://'],
    [({ left }) => (left.default = 'Stele'), 'slots[0].default: error: no part is named "Stele"; did you mean "Steel"?'],
    [({ left, alloy }) => (left.tags = alloy.tags = ['light']), "slots[0].default: error: the default does not fit: 'Steel' lacks the tag 'light'"],
    [({ left }) => Object.assign(left, { required: true, default: undefined }), 'slots[0]: warning: the slot "left" is required, but has no default'],
    [({ cart }) => cart.slots.push({ name: 'spare', kind: 'weel' }), 'slots[2].kind: warning: nothing fits the slot "spare": no part is of kind "weel"; did you mean "wheel"?'],
    [({ alloy }) => (alloy.fits = ['wing']), 'part "Alloy", fits: warning: the part fits nowhere: no slot takes "wing"'],
    [({ steel }) => (steel.slots = [{ name: 'twin', kind: 'wheel', default: 'Steel' }]), 'part "Steel", slots[0].default: error: the defaults go in a circle: Steel → Steel'],
    [({ alloy }) => (alloy.needs = ['Spacer']), 'needs[0]: error: no part has the identity or tag "Spacer"'],
    [({ catalog }) => (catalog.rules = [{ ...rule, require: "not at('../rigth').name" }]), 'warning: no slot is named "rigth"; did you mean "right"?'],
    [generating({ kind: 'wheel', design: 'Twin-5' }), 'generated.design: error: there is no wheel design "Twin-5"; did you mean "Twin5"?'],
    [generating({ kind: 'wheel', design: 'Mesh', finish: 'toString' }), 'generated.finish: error: there is no wheel finish "toString"; there are MachinedGunmetal'],
    [generating({ kind: 'tyre', design: 'Sport', scaled: true }), "generated.scaled: error: only a wheel's model can be scaled"],
    [({ files }) => delete files['wheels/steel.glb'], 'part "Steel", model: error: the file "wheels/steel.glb" is missing'],
    [({ steel }) => (steel.model = '../steel.glb'), 'error: "../steel.glb" is outside the catalog\'s folder'],
    [({ steel }) => (steel.model = 'Wheels\\Steel.glb'), 'warning: the file is named "wheels/steel.glb", so most web servers will not find'],
    [({ files }) => (files['wheels/steel.glb'] = 'words'), 'wheels/steel.glb: error: wheels/steel.glb is not a glTF 2.0 model'],
    [({ files }) => (files['wheels/steel.glb'] = glb(undefined, { images: [{ uri: 'rust%201.png' }] })), 'wheels/steel.glb: images: error: the texture "rust 1.png" is missing'],
    [({ files }) => (files['wheels/steel.glb'] = glb([{ name: 'Cap', extras: { slot: 'cap', slot_knd: 'cap' } }])), 'node "Cap", extras: warning: "slot_knd" is not a property of a slot; did you mean "slot_kind"?'],
    [({ left }) => (left.mount.node = 'Left'), 'slots[0].mount.node: error: cart.glb has no node "Left"; did you mean "left"?'],
    [({ cart }) => (cart.nodes = { omit: [0, 3] }), 'nodes.omit[1]: error: cart.glb has no node 3'],
    [({ cart }) => (cart.paints = [{ name: 'body', materials: ['Paint'] }]), 'warning: no model has the material "Paint"; did you mean "paint"?'],
    [({ catalog }) => (catalog.rules = [{ ...rule, require: 'part.widht > 1' }]), 'rule "r", require, character'],
    [({ catalog }) => (catalog.rules = [{ ...rule, for: ['main'], require: 'false' }]), 'error: the stock build breaks the rule "r": No'],
    [({ cart }) => (cart.presets = [{ name: 'Odd', config: { roof: 'Alloy' } }]), 'presets[0]: error: the preset "Odd" cannot use roof'],
    [({ alloy }) => (alloy.sections = { grip: { '$*dry': 2 } }), 'warning: nothing takes up this modifier: no part supplies grip.dry'],
    [({ cart, steel, alloy }) => { cart.slots[1].default = 'Alloy'; steel.sections = { grip: { '$*dry': 2 } }; alloy.sections = { grip: { dry: 1 } }; }, 'nothing takes up the modifier grip.$*dry: its slot comes before'],
    [({ catalog, steel, alloy }) => { catalog.rules = [{ ...rule, require: 'part.widthMm + 5 < 200' }]; steel.specs = { widthMm: 'wide' }; alloy.specs = { widthMm: 1 }; }, 'part "Steel", specs: error: the rule "r" cannot run in Cart at left: expected a number, found the text "wide"'],
    [({ catalog, steel }) => { catalog.rules = [{ ...rule, severity: 'note', require: 'part.widthMm < 200' }]; steel.specs = { widthMm: 1 }; }, 'part "Alloy", specs: error: the rule "r" cannot run in Cart at left'],
    [({ catalog, steel }) => { catalog.rules = [{ ...rule, pass: '{part.widthMm + 1} mm' }]; steel.specs = { widthMm: 1 }; }, 'part "Alloy", specs: error: the text of the rule "r" cannot run'],
    [({ alloy }) => (alloy.sections = { totals: { '$+price': '$=2 * nil' } }), 'part "Alloy", sections: error: The price of Alloy is not known in Cart at left: "2 * nil" fails'],
    [({ catalog }) => (catalog.parts = []), 'parts: error: there is no vehicle'],
    [({ catalog }) => Object.assign(catalog, { format: 3, novelty: 1 }), 'format: error: it is format 3'],
    [({ files }) => (files['catalog.json'] = '{\r\n  "format": 1\r\n  "id": "a"\r\n}'), 'catalog.json: line 3, column 3: error: a comma is missing'],
    [({ files }) => (files['catalog.json'] = '{"model": "wheels\\steel.glb"}'), 'in a path, write "/" instead'],
    [({ files }) => (files['catalog.json'] = '['.repeat(200_000)), 'the file: error: it is not valid JSON'],
  ])('finds one fault, and nothing else: %#', async (spoil, line) => {
    expect(await linesAfter(spoil)).toEqual([expect.stringContaining(line)]);
  });

  it('goes on past a fault that stops the catalog from opening', async () => {
    const lines = await linesAfter(({ catalog, steel, left }) => {
      catalog.parts.push({ ...steel, colour: 'red' });
      Object.assign(left, { default: 'Wood', mount: { node: 'hub' } });
    });
    expect(lines.join('\n')).toMatch(/already names.*\n.*no such field.*\n.*"Wood".*\n.*no node "hub"$/);
  });

  it('takes a catalog as Windows saves and zips it', async () => {
    const { 'catalog.json': catalog, ...models } = shop();
    for (const part of catalog.parts) part.model = part.model.replace('/', '\\');
    const text = Buffer.from(`\uFEFF${JSON.stringify(catalog, null, 2).replaceAll('\n', '\r\n')}`, 'utf16le');
    const files = Object.entries({ ...models, 'Catalog.JSON': text }).map(([path, bytes]) => [
      `Mein Laden/${path}`.replaceAll('/', '\\'),
      bytes,
    ]);
    expect(await check({ 'shop.zip': zip(Object.fromEntries(files)) })).toMatchObject({
      name: 'Cart shop',
      problems: [],
    });
  });

  it('counts all of many faults, and lists the first thousand', async () => {
    const parts = Array.from({ length: 5000 }, (_, at) => ({
      identity: `P${at}`,
      fits: ['a'],
      slots: [{ name: 'a', kind: 'a', default: `Q${at}` }],
    }));
    const report = await check({ 'catalog.json': { format: 1, id: 'a', parts } });
    expect(summaryOf(report)).toBe('5001 errors; the first 1000 are listed');
  });
});
