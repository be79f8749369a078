/** Any build, put together off the stage from the 3D view's own pieces, so that no tint, ghost or movement reaches it. */
import { carriedIn } from '../../../src/assembly/carried.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import type { Modeller } from '../../features/mods/model-generator.ts';
import { assetUrl, opened } from '../../session/session.ts';
import { slotKey, useDrawing, type Drawing } from '../models/build-models.ts';
import { Layout } from '../scene/layout.ts';
import { Models, type ModelSource } from '../models/model-cache.ts';
import { PartModel } from '../scene/part-model.ts';
import { spotsOf } from '../state/scene-slots.ts';

const waiting = new Set<() => void>();
const onArrival = () => waiting.forEach((look) => look());
/** For the builds that are not on the stage. */
const models = new Models(onArrival);
let modeller: Promise<Modeller> | undefined;

function untilFound<Found>(find: () => Found | undefined, signal: AbortSignal): Promise<Found> {
  return new Promise((resolve, reject) => {
    const look = () => {
      const found = find();
      if (!found) return;
      waiting.delete(look);
      resolve(found);
    };
    signal.throwIfAborted();
    signal.addEventListener('abort', () => waiting.delete(look) && reject(signal.reason));
    waiting.add(look);
    look();
  });
}

async function sourcesFor(snapshot: Snapshot, spots: Drawing['spots'], signal: AbortSignal) {
  const drawn = useDrawing.getState();
  if (opened.mod) {
    if (drawn.spots.get('')?.snapshot === snapshot) return drawn.sources;
    const maker = await (modeller ??= opened.mod.modeller(onArrival));
    return untilFound(() => {
      const { awaited, models: made } = maker.modelsFor(snapshot);
      return awaited > 0 ? undefined : new Map([...made].map(([path, model]) => [slotKey(path), model]));
    }, signal);
  }
  const names = [...new Set([...spots.values()].flatMap(({ report }) => report.fill?.part.model ?? []))];
  models.forgetFailures();
  models.keepOnly(new Set(names.map(assetUrl)));
  return untilFound(() => {
    const sources = new Map<string, ModelSource>();
    for (const name of names) {
      const known = drawn.sources.get(name);
      const source = known && 'scene' in known ? known : models.request(assetUrl(name));
      if (source) sources.set(name, source);
    }
    return sources.size === names.length ? sources : undefined;
  }, signal);
}

/** Lends a build's dressed and placed models to `work`. Throws an error that is fit to show if they cannot be had. */
export async function atRest<Result>(
  snapshot: Snapshot,
  signal: AbortSignal,
  work: (layout: Layout) => Promise<Result>,
): Promise<Result> {
  const spots = spotsOf(snapshot, (outer, path) => carriedIn(outer).get(path));
  const sources: Drawing['sources'] = await sourcesFor(snapshot, spots, signal);
  const cast = new Map<string, PartModel>();
  try {
    for (const { address, report, carried, snapshot: own } of spots.values()) {
      const part = report.fill?.part;
      const source = part && sources.get(part.model ?? slotKey(address));
      if (!source) continue;
      if ('failure' in source) throw new Error(`The model of ${part.name} did not load: ${source.failure}.`);
      const model = new PartModel(source, part);
      cast.set(address, model);
      model.dress(carried ?? own);
    }
    if (cast.size === 0) throw new Error('No part of this build has a model.');
    return await work(new Layout(spots, cast));
  } finally {
    for (const model of cast.values()) model.dispose();
  }
}
