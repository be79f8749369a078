/** The parts' models, for measuring. It needs no WebGL, and shares what the 3D view has loaded. */
import { create } from 'zustand';
import type { PartJson } from '../../../../src/catalog/schema.ts';
import { assetUrl } from '../../../session/session.ts';
import { useDrawing } from '../../../viewer/models/build-models.ts';
import { Models, type ModelSource } from '../../../viewer/models/model-cache.ts';
import type { Holder } from '../edits/slots.ts';
import { bodyOf, type Body } from '../geometry/pieces.ts';

const useArrivals = create(() => 0);
const models = new Models(() => useArrivals.setState((count) => count + 1));
/** A body is kept until its part's model, nodes or transform change. */
const bodies = new Map<string, { key: string; source: ModelSource; body: Body }>();

/** `undefined` while it is on its way. */
function sourceOf(model: string): ModelSource | undefined {
  const source = useDrawing.getState().sources.get(model) ?? models.request(assetUrl(model));
  models.keepOnly(new Set());
  return source;
}

export function loadModel(model: string): Promise<ModelSource> {
  return new Promise((resolve) => {
    const look = () => {
      const source = sourceOf(model);
      if (!source) return;
      stop();
      resolve(source);
    };
    const stop = useArrivals.subscribe(look);
    look();
  });
}

function bodyFrom(source: ModelSource | undefined, part: PartJson): Body | undefined {
  if (!source || 'failure' in source) return undefined;
  const key = JSON.stringify([part.model, part.nodes, part.transform]);
  const known = bodies.get(part.identity);
  if (known?.key === key && known.source === source) return known.body;
  const body = bodyOf(source.scene, part);
  bodies.set(part.identity, { key, source, body });
  return body;
}

export async function measure(part: PartJson): Promise<Holder> {
  return { part, body: bodyFrom(part.model ? await loadModel(part.model) : undefined, part) };
}

/** A part's body, or else in a sentence why it has none. */
export function useBody(part: PartJson | undefined): { body?: Body; lack?: string } {
  useArrivals();
  if (!part?.model) return { lack: 'This part has no model.' };
  const source = sourceOf(part.model);
  if (!source) return { lack: 'Reading the model…' };
  return 'failure' in source
    ? { lack: `The model did not load: ${source.failure}.` }
    : { body: bodyFrom(source, part) };
}
