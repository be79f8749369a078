/** Tells the user what is missing from the models on screen. */
import type { LoadedModel } from '../models/gltf.ts';
import type { SceneSlots } from '../models/build-models.ts';
import type { ViewerOptions } from './viewer-core.ts';

const NOTICE = 'models';
const LISTED = 5;

/** Makes a function to call with each build that is drawn. `onRetry` should load the failed models again. */
export function createModelNotice({ notify, dismiss }: ViewerOptions, onRetry: () => void) {
  let reported = '';
  /** Loading again would not draw an extension, so each is named only once. */
  const named = new Set<string>();
  const retry = () => {
    reported = '';
    onRetry();
  };

  return (sceneSlots: SceneSlots, models: ReadonlyMap<string, LoadedModel>): void => {
    const [failures, extensions] = [new Set<string>(), new Set<string>()];
    let isRequired = false;
    for (const [path, model] of models) {
      const part = sceneSlots.get(path)?.report.fill?.part;
      if ('failure' in model) {
        failures.add(`${part?.name}: ${model.failure}`);
        continue;
      }
      for (const name of model.lacks ?? []) failures.add(`${part?.model} lacks ${name}`);
      for (const extension of model.undrawn ?? []) {
        const line = `${part?.model} ${extension.text}`;
        if (named.has(line)) continue;
        extensions.add(line);
        isRequired ||= extension.isRequired;
      }
    }
    if ([...failures].join() === reported && extensions.size === 0) return;
    reported = [...failures].join();
    const details = [...failures, ...extensions].slice(0, LISTED);
    for (const line of extensions) named.add(line);
    if (details.length === 0) return dismiss(NOTICE);
    if (failures.size === 0) {
      const text = 'A model may look different from its original.';
      return notify({ id: NOTICE, tone: isRequired ? 'caution' : 'note', text, details });
    }
    const text = [...models.values()].some((model) => 'failure' in model)
      ? 'Some models did not load. A box stands in for each.'
      : 'A model is incomplete. The rest of it is shown.';
    notify({ id: NOTICE, tone: 'caution', text, details, actions: [{ label: 'Retry', run: retry }] });
  };
}
