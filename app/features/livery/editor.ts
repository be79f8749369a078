/** The selected layer, and the edits of the layers of the build in scope. */
import { createStore, useStore } from 'zustand';
import { withLivery } from '../../../src/assembly/build.ts';
import { LIVERY_LIMITS, picturesIn, type Layer, type Livery } from '../../../src/assembly/livery.ts';
import type { Graphic } from '../../../src/livery/designs/design.ts';
import { mirrored } from '../../../src/livery/shapes/projection.ts';
import { layersOfReadyMade, readyMadeOf } from '../../../src/livery/ready-made.ts';
import { movedTo } from '../../../src/livery/transforms.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { perSession, type Session } from '../../session/session.ts';

const NO_LAYERS: readonly Layer[] = [];
/** How far a duplicate lies from its original, as a share of its shorter side. */
const DUPLICATE_SHIFT = 0.3;

/** Ids are random, so that two people in a room do not give the same one to different layers. */
function withIds(graphics: readonly Graphic[], others: readonly Layer[]): Layer[] {
  const taken = new Set(others.map(({ id }) => id));
  return graphics.map((graphic) => {
    let id: string;
    do id = Math.floor(Math.random() * 36 ** 4).toString(36);
    while (taken.has(id));
    taken.add(id);
    return { ...graphic, id };
  });
}

export class LiveryEditor {
  readonly store = createStore<{ page: 'designs' | 'layers'; selected?: string }>(() => ({ page: 'designs' }));
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  get #livery(): Livery {
    return this.#session.store.getState().committed.build.livery ?? {};
  }

  get layers(): readonly Layer[] {
    return this.#livery.layers ?? NO_LAYERS;
  }

  get selected(): Layer | undefined {
    return this.layers.find(({ id }) => id === this.store.getState().selected);
  }

  select(id: string | undefined): void {
    this.store.setState({ selected: id, ...(id && { page: 'layers' }) });
  }

  /** Puts a new layer on top, or just above another, and selects it. */
  add(graphic: Graphic, step: string, above?: Layer): Layer | undefined {
    const { layers } = this;
    const added = withIds([graphic], layers);
    const at = above ? this.#indexOf(above) + 1 : layers.length;
    if (!this.#set({ layers: layers.toSpliced(at, 0, ...added) }, step)) return undefined;
    this.select(added[0]?.id);
    return added[0];
  }

  /** Gives `false` if a room refuses the edit. */
  change(layer: Layer, step: string): boolean {
    return this.#set({ layers: this.#with(layer) }, step);
  }

  /** Shows a change without making it, as a guest's drag in a room needs. */
  preview(layer: Layer): void {
    const { store, preview } = this.#session;
    const { working } = store.getState();
    preview(working.with(withLivery(working.build, { ...this.#livery, layers: this.#with(layer) })));
  }

  duplicate(layer: Layer): void {
    const shift = Math.min(layer.width, layer.height) * DUPLICATE_SHIFT;
    this.add(movedTo(layer, [layer.x + shift, layer.y - shift]), 'Duplicate a layer', layer);
  }

  copyToOtherSide(layer: Layer, centreX: number): Layer | undefined {
    return this.add(mirrored(layer, centreX), 'Copy a layer to the other side', layer);
  }

  /** Moves a layer up the stack by a number of places, or down by a negative number. */
  reorder(layer: Layer, places: number): void {
    const from = this.#indexOf(layer);
    const layers = this.layers.toSpliced(from, 1).toSpliced(Math.max(from + places, 0), 0, layer);
    this.#set({ layers }, places > 0 ? 'Raise a layer' : 'Lower a layer');
  }

  remove(layer: Layer): void {
    this.#set({ layers: this.layers.filter(({ id }) => id !== layer.id) }, 'Delete a layer');
  }

  /** Turns the ready-made livery into layers of the user's own. */
  unpackDesign(): void {
    const readyMade = readyMadeOf(this.#session.store.getState().committed.build);
    if (!readyMade) return;
    const layers = [...withIds(layersOfReadyMade(readyMade), this.layers), ...this.layers];
    if (this.#set({ design: undefined, layers }, 'Turn a livery into layers')) this.store.setState({ page: 'layers' });
  }

  refuse(text: string): false {
    this.#session.notify({ id: 'livery', tone: 'caution', text });
    return false;
  }

  #indexOf(layer: Layer): number {
    return this.layers.findIndex(({ id }) => id === layer.id);
  }

  #with(layer: Layer): Layer[] {
    return this.layers.map((other) => (other.id === layer.id ? layer : other));
  }

  #set(change: Livery, step: string): boolean {
    const { layers = [] } = change;
    if (layers.length > LIVERY_LIMITS.layers)
      return this.refuse(`A livery has at most ${LIVERY_LIMITS.layers} layers. Delete some to make room.`);
    if (picturesIn(layers).length > LIVERY_LIMITS.pictures)
      return this.refuse(`A livery has at most ${LIVERY_LIMITS.pictures} different pictures. Delete one to make room.`);
    this.#session.dismiss('livery');
    return this.#session.edit((car) => car.setLivery({ ...this.#livery, ...change }, step)) !== undefined;
  }
}

export const liveryEditorOf = perSession((session) => new LiveryEditor(session));

export function useLayers(): { editor: LiveryEditor; layers: readonly Layer[]; selected: Layer | undefined } {
  const editor = liveryEditorOf(useSession());
  const layers = useSessionState(({ committed }) => committed.build.livery?.layers ?? NO_LAYERS);
  const id = useStore(editor.store, ({ selected }) => selected);
  return { editor, layers, selected: layers.find((layer) => layer.id === id) };
}
