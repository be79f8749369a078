/** Builds each vehicle and preset, to find the faults that appear only in a resolved build. */
import { cutMessage } from '../assembly/findings.ts';
import { modifierIn } from '../assembly/merge.ts';
import type { Snapshot } from '../assembly/snapshot.ts';
import type { Catalog } from '../catalog/catalog.ts';
import { isIndependent, isObject, isVehicle, memoised, sectionsOf } from '../catalog/parts.ts';
import type { Part } from '../catalog/schema.ts';
import { Assembly } from '../assembly/assembly.ts';
import { Failures } from './failures.ts';
import type { Inspection, Path } from './inspection.ts';
import { OptionTrials } from './options.ts';

const sectionsWithModifiers = memoised(({ sections = {} }: Part) =>
  Object.entries(sections).flatMap(([name, section]) =>
    isObject(section) && Object.keys(section).some(modifierIn) ? [name] : [],
  ),
);

function checkSnapshot(snapshot: Snapshot, what: string, path: Path, inspection: Inspection): void {
  for (const { rule, severity, path: slot, message, error } of snapshot.findings) {
    if (severity === 'block' && error === undefined)
      inspection.error(path, `${what} breaks the rule "${rule}"${slot && ` at ${slot}`}: ${message}`);
  }
  for (const [cut, { path: slot, name }] of snapshot.convoy.cuts)
    inspection.error(path, `${what} is cut short at ${slot}: ${cutMessage(cut, name)}`);
  const parts = new Set(snapshot.reports.flatMap(({ fill }) => fill?.part ?? []));
  for (const name of new Set([...parts].flatMap(sectionsWithModifiers))) {
    const merged = snapshot.section(name);
    const keys = new Set(isObject(merged) ? Object.keys(merged) : []);
    for (const key of [...keys].filter((other) => keys.has(modifierIn(other)?.target ?? '$')))
      inspection.warn(
        path,
        `in ${what}, nothing takes up the modifier ${name}.${key}: its slot comes before that of the number`,
      );
  }
  for (const report of snapshot.reports) {
    const { error } = snapshot.placementOf(report);
    if (error) inspection.error(path, `in ${what}, the mount of ${report.path || 'the vehicle'} fails: ${error}`);
  }
}

/** A modifier applies only to a number that an ancestor or an earlier sibling has supplied. */
function checkModifiers({ parts }: Catalog, inspection: Inspection): void {
  const keys = parts.map((part) =>
    Object.entries(sectionsOf(part)).flatMap(([section, value]) =>
      isObject(value) ? Object.keys(value).map((key) => ({ section, key })) : [],
    ),
  );
  const supplied = new Set([
    'totals.price',
    'totals.massKg',
    ...keys.flat().map(({ section, key }) => `${section}.${key}`),
  ]);
  for (const [at, own] of keys.entries()) {
    for (const { section, key } of own) {
      const modifier = modifierIn(key);
      const target = `${section}.${modifier?.target}`;
      if (!modifier || supplied.has(target)) continue;
      const message = `nothing takes up this modifier: no part supplies ${target}${inspection.suggest(target, supplied)}`;
      inspection.warn(['parts', at, 'sections', section, key], message);
    }
  }
}

export function checkBuilds(catalog: Catalog, inspection: Inspection): void {
  checkModifiers(catalog, inspection);
  const failures = new Failures(catalog.parts, inspection);
  const options = new OptionTrials(failures);
  const noteFailures = (snapshot: Snapshot) => failures.note(snapshot, snapshot.reports, snapshot.checks);
  for (const [at, vehicle] of catalog.parts.entries()) {
    if (!isVehicle(vehicle) && !isIndependent(vehicle)) continue;
    const assembly = new Assembly(catalog, vehicle);
    checkSnapshot(assembly.snapshot, 'the stock build', ['parts', at, 'slots'], inspection);
    noteFailures(assembly.snapshot);
    // A build that is too large is an error already, and each trial would resolve all of it again.
    if (!assembly.snapshot.reports.some(({ cut }) => cut)) options.run(assembly.snapshot);
    for (const [inner, { name, config = {}, vars = {}, paints = {} }] of vehicle.presets?.entries() ?? []) {
      const path = ['parts', at, 'presets', inner];
      for (const unused of assembly.load({ config, vars, paints }))
        inspection.error(path, `the preset "${name}" cannot use ${unused.path}: ${unused.reason}`);
      checkSnapshot(assembly.snapshot, `the preset "${name}"`, path, inspection);
      noteFailures(assembly.snapshot);
    }
  }
  if (options.isCutShort)
    inspection.warn(['parts'], 'there are too many parts to try each in its slots, so some were not tried');
}
