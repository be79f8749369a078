import { createStore, type StoreApi } from 'zustand';
import { BuildModels, type SceneSlots } from '../models/build-models.ts';
import type { LoadedModel } from '../models/gltf.ts';
import { sceneSlotsOf } from '../state/scene-slots.ts';
import type { ViewerCore } from './viewer-core.ts';

/** The build that is on screen, with its models by slot path. */
export interface DrawnBuild {
  sceneSlots: SceneSlots;
  models: ReadonlyMap<string, LoadedModel>;
}

const NOTICE = 'models';
const EXTENSIONS_NOTICE = 'model-extensions';
const LISTED_FAILURES = 5;

function failuresOf({ sceneSlots, models }: DrawnBuild): string[] {
  const lines = [...models].flatMap(([path, model]) => {
    const part = sceneSlots.get(path)?.report.fill?.part;
    if ('failure' in model) return `${part?.name}: ${model.failure}`;
    return model.lacks?.map((name) => `${part?.model} lacks ${name}`) ?? [];
  });
  return [...new Set(lines)];
}

function undrawnIn({ sceneSlots, models }: DrawnBuild): { line: string; isRequired: boolean }[] {
  return [...models].flatMap(([path, model]) => {
    const name = sceneSlots.get(path)?.report.fill?.part.model;
    const undrawn = 'undrawn' in model ? model.undrawn : undefined;
    return undrawn?.map(({ text, isRequired }) => ({ line: `${name} ${text}`, isRequired })) ?? [];
  });
}

function isSame(first: DrawnBuild, second: DrawnBuild): boolean {
  return (
    first.sceneSlots === second.sceneSlots &&
    first.models.size === second.models.size &&
    [...first.models].every(([path, model]) => second.models.get(path) === model)
  );
}

/**
 * Makes a store that follows the viewer's subject, but only once all of the new build's models have arrived. So nothing
 * blanks, and a wheel and its tyre change in the same frame.
 */
export function followSubject(
  { subject, view, cache, options }: ViewerCore,
  signal: AbortSignal,
): StoreApi<DrawnBuild> {
  const drawnBuild = createStore<DrawnBuild>(() => ({ sceneSlots: new Map(), models: new Map() }));
  const buildModels = new BuildModels(cache, options.source, catchUp);
  let wanted = sceneSlotsOf(subject.getState());
  let reported = '';
  const named = new Set<string>();
  let total = 0;

  function retry(): void {
    reported = '';
    cache.forgetFailures();
    catchUp();
  }

  function reportFailures(drawn: DrawnBuild): void {
    const lines = failuresOf(drawn);
    if (lines.join() === reported) return;
    reported = lines.join();
    if (lines.length === 0) return options.dismiss(NOTICE);
    const text = [...drawn.models.values()].some((model) => 'failure' in model)
      ? 'Some models did not load. A box stands in for each.'
      : 'A model is incomplete. The rest of it is shown.';
    const [details, actions] = [lines.slice(0, LISTED_FAILURES), [{ label: 'Retry', run: retry }]];
    options.notify({ id: NOTICE, tone: 'caution', text, details, actions });
  }

  /** Loading again would change nothing, so each extension of a model is named only once. */
  function reportExtensions(drawn: DrawnBuild): void {
    const fresh = undrawnIn(drawn).filter(({ line }) => !named.has(line));
    if (fresh.length === 0) return;
    const details = [...new Set(fresh.map(({ line }) => line))];
    for (const line of details) named.add(line);
    options.notify({
      id: EXTENSIONS_NOTICE,
      tone: fresh.some(({ isRequired }) => isRequired) ? 'caution' : 'note',
      text: 'A model may look different from its original.',
      details: details.slice(0, LISTED_FAILURES),
    });
  }

  function catchUp(): void {
    const { models, awaited } = buildModels.gather(wanted);
    const next = { sceneSlots: wanted, models };
    total = awaited && Math.max(total, awaited);
    if (awaited === 0 && !isSame(next, drawnBuild.getState())) {
      drawnBuild.setState(next);
      reportFailures(next);
      reportExtensions(next);
    }
    const progress = { done: total - awaited, total, cancel: () => buildModels.cancel() };
    view.setState({ loading: awaited > 0 ? progress : undefined });
  }

  const unsubscribe = subject.subscribe((now, before) => {
    if (now.snapshot === before.snapshot && now.carried?.snapshot === before.carried?.snapshot) return;
    wanted = sceneSlotsOf(now);
    catchUp();
  });
  signal.addEventListener('abort', () => {
    unsubscribe();
    buildModels.dispose();
  });
  catchUp();
  return drawnBuild;
}
