/** The build that is drawn. It follows the one on show as soon as all of that one's models have arrived. */
import { create } from 'zustand';
import { carriedIn } from '../../../src/assembly/carried.ts';
import { assembly, assetUrl, opened } from '../../session/session.ts';
import { useStudio } from '../../session/state.ts';
import { dismiss, notify } from '../../ui/notices.ts';
import { Models, type ModelSource } from './model-cache.ts';
import { spotsOf, type Spot } from '../state/scene-slots.ts';
import { useStage } from '../state/view-state.ts';

export interface Drawing {
  spots: ReadonlyMap<string, Spot>;
  /** By the model's address in the catalog, or by `slotKey` for one that is made for a slot. */
  sources: ReadonlyMap<string, ModelSource>;
}

export const useDrawing = create<Drawing>(() => ({ spots: new Map(), sources: new Map() }));

const models = new Models(catchUp);
/** A mod's parts name no model: offsets and variables move their nodes, so each slot's is made for it. */
const modeller = await opened.mod?.modeller(catchUp);
let wanted: Drawing['spots'] = new Map();
let failures = '';
let mostAwaited = 0;

export function slotKey(address: string): string {
  return `slot:${address}`;
}

function retry(): void {
  failures = '';
  models.forgetFailures();
  catchUp();
}

function reportFailures({ spots, sources }: Drawing): void {
  const lines = [...spots.values()].flatMap(({ report: { fill } }) => {
    const source = sources.get(fill?.part.model ?? '');
    if (source && 'failure' in source) return `${fill?.part.name}: ${source.failure}`;
    return source?.lacks?.map((name) => `${fill?.part.model} lacks ${name}`) ?? [];
  });
  if (lines.join() === failures) return;
  failures = lines.join();
  if (lines.length === 0) return dismiss('models');
  const details = [...new Set(lines)].slice(0, 5);
  const text = [...sources.values()].some((source) => 'failure' in source)
    ? 'Some models did not load. A box stands in for each.'
    : 'A model is incomplete. The rest of it is shown.';
  notify({ id: 'models', tone: 'caution', text, details, actions: [{ label: 'Retry', run: retry }] });
}

function catchUp(): void {
  const names = new Set([...wanted.values()].flatMap(({ report }) => report.fill?.part.model ?? []));
  const sources = new Map<string, ModelSource>();
  for (const name of names) {
    const source = models.request(assetUrl(name));
    if (source) sources.set(name, source);
  }
  const snapshot = wanted.get('')?.snapshot;
  const made = snapshot && modeller?.modelsFor(snapshot);
  const awaited = made?.awaited ?? names.size - sources.size;
  for (const [path, model] of made?.models ?? []) sources.set(slotKey(path), model);
  const drawn = useDrawing.getState();
  mostAwaited = awaited && Math.max(mostAwaited, awaited);
  if (
    awaited === 0 &&
    (drawn.spots !== wanted ||
      drawn.sources.size !== sources.size ||
      [...sources].some(([name, source]) => drawn.sources.get(name) !== source))
  ) {
    useDrawing.setState({ spots: wanted, sources });
    reportFailures(useDrawing.getState());
  }
  models.keepOnly(new Set([...names, ...useDrawing.getState().sources.keys()].map(assetUrl)));
  const progress = { done: mostAwaited - awaited, total: mostAwaited, cancel: () => (modeller ?? models).cancel() };
  useStage.setState({ loading: awaited > 0 ? progress : undefined });
}

function want(): void {
  const { scope, preview, working } = useStudio.getState();
  const shown = preview ?? working;
  wanted = spotsOf(scope ? assembly.snapshot : shown, (outer, path, address) =>
    scope && address === scope ? shown : carriedIn(outer).get(path),
  );
  catchUp();
}

/** Starts to follow the build, and gives a way to stop. */
export function followBuild(): () => void {
  want();
  const stopEdits = assembly.store.subscribe(() => useStudio.getState().scope && want());
  const stopStudio = useStudio.subscribe(
    (now, before) => (now.preview ?? now.working) !== (before.preview ?? before.working) && want(),
  );
  return () => {
    stopEdits();
    stopStudio();
  };
}
