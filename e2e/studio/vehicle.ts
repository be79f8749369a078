import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Matrix4 } from 'three';
import { fineNameAt } from '../../app/viewer/models/model-names.ts';
import { matrixOf, swingOf } from '../../app/viewer/scene/placement.ts';
import { sceneSlotsOf } from '../../app/viewer/state/scene-slots.ts';
import { hiddenNodesOf } from '../../src/assembly/hidden-nodes.ts';
import { follow, lineage } from '../../src/assembly/paths.ts';
import { paintOf } from '../../src/assembly/paints.ts';
import type { Snapshot } from '../../src/assembly/snapshot.ts';
import type { SlotReport } from '../../src/assembly/tree.ts';
import { parseCatalog, type Catalog } from '../../src/catalog/catalog.ts';
import { isIndependent } from '../../src/catalog/parts.ts';
import { BAKED } from '../../src/garage/bake/families.ts';
import type { Item } from './shot.ts';

export function bakedCatalog(): Catalog {
  return parseCatalog(JSON.parse(readFileSync(join(BAKED, 'catalog.json'), 'utf8')));
}

function linkageAt({ fill, path }: SlotReport, snapshot: Snapshot): Item['linkage'] {
  const links = fill?.part.linkage;
  const matrixAt = (slot: string) =>
    lineage(slot)
      .flatMap((above) => snapshot.at(above) ?? [])
      .reduce((matrix, report) => matrix.multiply(matrixOf(snapshot.placementOf(report))), new Matrix4());
  const frames = Object.values(links ?? {})
    .flatMap((link) => ('follows' in link ? link.follows : []))
    .map((route) => [
      route,
      matrixAt(path)
        .invert()
        .multiply(matrixAt(follow(path, route)))
        .toArray(),
    ]);
  return links && { links, frames: Object.fromEntries(frames) };
}

/** The models of a build, each placed on its holder. `open` swings all that has a hinge. */
export function itemsOf(snapshot: Snapshot, open = false, report: SlotReport = snapshot.root): Item[] {
  const { fill, slot } = report;
  if (!fill) return [];
  const placement = snapshot.placementOf(report);
  const matrix = matrixOf(placement).multiply(open && slot.hinge ? swingOf(slot.hinge) : new Matrix4());
  const place = { node: placement.node?.toString(), matrix: matrix.toArray() };
  if (fill.parent && isIndependent(fill.part)) return [{ ...place, items: itemsOf(fill.assembly.snapshot, open) }];

  const { vehicle, build, settings } = snapshot;
  const paints = (vehicle.paints ?? []).flatMap((channel) =>
    channel.materials.map((material) => [material, { paint: paintOf(channel, vehicle, build), channel }]),
  );
  const sceneSlot = sceneSlotsOf({ snapshot }).get(report.path);
  const items = report.slots.flatMap((inner) => itemsOf(snapshot, open, inner));
  return [
    {
      ...place,
      model: fill.part.model,
      fineModel: sceneSlot && fineNameAt(sceneSlot),
      hidden: hiddenNodesOf(fill, snapshot.evaluator),
      linkage: linkageAt(report, snapshot),
      pose: String(settings.get('pose')?.value),
      paints: Object.fromEntries(paints),
      items,
    },
  ];
}
