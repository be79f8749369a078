import type { Body } from '../geometry/pieces.ts';
import { useEffect, useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import type { CatalogJson, PartJson } from '../../../../src/catalog/schema.ts';
import { useSession } from '../../../session/context.tsx';
import { perSession } from '../../../session/session.ts';
import { createRewriter } from '../../../viewer/models/rewrite/rewriter.ts';
import type { Renderer } from '../../../viewer/render/renderer.tsx';
import { viewerOf } from '../../../viewer/session-viewer.ts';
import { createBodies } from './bodies.ts';
import { createCatalogEdits } from './catalog-edits.ts';
import { createCatalogSaver } from './catalog-saver.ts';
import { createSubjects, type EditorSubject } from './subject.ts';

/** A session's editor. It outlives "Done", so that opening it again finds the undo history as it was left. */
export const editorOf = perSession((session) => {
  const edits = createCatalogEdits(session);
  const viewer = viewerOf(session);
  return {
    session,
    viewer,
    rewriter: createRewriter(session.signal),
    ...edits,
    ...createSubjects(session, edits),
    saver: createCatalogSaver(session, edits),
    bodies: createBodies(viewer.cache),
  };
});

export type Editor = ReturnType<typeof editorOf>;

export function useEditor(): Editor {
  return editorOf(useSession());
}

export function useCatalogJson(): CatalogJson {
  return useStore(useEditor().history.store, ({ json }) => json);
}

export function useSubject(): EditorSubject {
  return useStore(useEditor().subject);
}

/** Gives a part's body, or a sentence that says why it has none. */
export function useBody(part: PartJson | undefined): { body?: Body; whyNoBody?: string } {
  const {
    viewer: { cache },
    bodies,
  } = useEditor();
  const name = part?.model;
  const model = useSyncExternalStore(cache.subscribe, () => (name ? cache.request(name) : undefined));
  useEffect(() => {
    const user = {};
    cache.hold(user, name ? [name] : []);
    return () => cache.hold(user, []);
  }, [cache, name]);
  if (!part || !name) return { whyNoBody: 'This part has no model.' };
  if (!model) return { whyNoBody: 'Reading the model…' };
  return 'failure' in model
    ? { whyNoBody: `The model did not load: ${model.failure}.` }
    : { body: bodies.of(part, model) };
}

/** The 3D view's renderer, while there is one. */
export function useRenderer(): Renderer | undefined {
  return useStore(useEditor().viewer.renderer);
}
