import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { finderIn } from '../../catalog/contents.ts';
import { checkCatalog } from '../../checks/catalog.ts';
import { bundleAt } from '../../cli/files.ts';
import { Assembly, parseCatalog } from '../../index.ts';

const page = readFileSync('docs/guides/mech.md', 'utf8');
const steps = [];
for (const [, text] of page.matchAll(/^```json\n(.*?)^```/gms)) {
  const [before, added] = [steps.at(-1), JSON.parse(text)];
  const parts = new Map([...(before?.parts ?? []), ...(added.parts ?? [])].map((part) => [part.identity, part]));
  steps.push({ ...before, ...added, parts: [...parts.values()] });
}

it('has a sound catalog after each step', async () => {
  const find = finderIn((await bundleAt('public/mech')).bundle);
  const reports = await Promise.all(steps.map((step) => checkCatalog(new Blob([JSON.stringify(step)]), find)));
  expect(reports.map(({ problems }) => problems)).toEqual([[], [], [], []]);
});

it('ends in the refusal and the plan that it promises', () => {
  const mech = new Assembly(parseCatalog(steps.at(-1)), 'Heron');
  mech.fill('back', 'Capacitor');
  expect(page).toContain(`"${mech.fits('arm_right', 'Lance').reason}"`);
  mech.undo();
  const { plans } = mech.plan('arm_right', 'Lance');
  expect(plans.map(({ steps: all }) => all.map(({ part }) => part).toSorted())).toContainEqual([
    'Bulwark',
    'Capacitor',
    'Lance',
  ]);
});

it('makes a lance of 2 m that is shorter and lighter', () => {
  expect(parseCatalog(steps.at(-1)).find('Lance(2)')).toMatchObject({
    name: 'Lance, 2 m',
    massKg: 1200,
    transform: { scale: [1, 1, 0.8] },
  });
});

it('agrees with the catalog that ships', () => {
  const shipped = JSON.parse(readFileSync('public/mech/catalog.json', 'utf8'));
  const { parts, ...top } = steps.at(-1);
  expect(shipped).toMatchObject(top);
  for (const { slots = [], ...part } of parts) {
    const twin = shipped.parts.find(({ identity }) => identity === part.identity);
    expect(twin).toMatchObject(part);
    expect(twin.slots?.slice(0, slots.length) ?? []).toMatchObject(slots);
  }
});
