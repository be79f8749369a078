import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { expect, it } from 'vitest';
import { shop } from '../catalog/fixtures/files.ts';
import { catalogJsonSchema } from './json-schema.ts';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const SOURCES = ['schema', 'model-schema', 'size-schema', 'shop-schema'];
const schema = catalogJsonSchema(SOURCES.map((name) => read(`../catalog/${name}.ts`)).join('\n'));
const isValid = new Ajv().compile(schema);

it('is published as the schema in the code has it; `npx vitest run json-schema -u` writes it anew', async () => {
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot('../../public/catalog.schema.json');
});

it.each(['../catalog/fixtures/format-1.json', '../../public/garage/catalog.json', '../../public/mech/catalog.json'])(
  'accepts %s',
  (path) => {
    isValid(JSON.parse(read(path)));
    expect(isValid.errors).toBeNull();
  },
);

it.each([
  { prise: 5 },
  { price: '5' },
  { link: 'ftp://a' },
  { specs: [] },
  { presets: [{ name: 'a', config: { left: 5 } }] },
])('refuses %j in a part', (fault) => {
  const catalog = shop()['catalog.json'];
  expect(isValid(catalog)).toBe(true);
  Object.assign(catalog.parts[0], fault);
  expect(isValid(catalog)).toBe(false);
});

it('describes a field by its own comment, where several have its name', () => {
  const part = schema.properties.parts.items.properties;
  expect(part.summary.description).toContain("the part's card");
  expect(part.slots.items.properties.summary.description).toContain('about the slot');
});
