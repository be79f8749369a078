/** What the page around a configurator can ask of it. The arguments come from that page, so they are checked. */
import { buildAt, scopeAbove } from '../../../src/assembly/carried.ts';
import { kindsOf } from '../../../src/catalog/parts.ts';
import type { Vector } from '../../../src/catalog/schema.ts';
import type { Session } from '../../session/session.ts';
import { viewerOf } from '../../viewer/session-viewer.ts';
import type { Aim } from '../../viewer/state/view-state.ts';
import type { CameraPose, PictureOptions } from './events.ts';

const VIEW_NAMES = ['Front', 'Side', 'Rear', 'Top', 'Cabin'] as const;
const PICTURE = { width: 1920, aspect: 16 / 9, longestSide: 4096 };
/** In metres. */
const FARTHEST = 1000;

async function select(session: Session, path: unknown): Promise<void> {
  if (path === null) {
    session.select({ kind: 'paint' }, '');
    return viewerOf(session).showWhole();
  }
  if (typeof path !== 'string') throw new Error("Give a slot's path, or null.");
  const { snapshot } = session.assembly;
  const scope = scopeAbove(snapshot, path);
  const inner = scope ? path.slice(scope.length + 1) : path;
  const slot = inner ? buildAt(snapshot, scope)?.at(inner)?.slot : undefined;
  if (!slot) throw new Error(`${snapshot.vehicle.name} has no slot "${path.slice(0, 200)}".`);
  session.select({ kind: 'slot', path: inner }, scope);
  await session.loadParts({ kinds: kindsOf(slot), guids: [] });
}

function isPoint(point: unknown): point is Vector {
  return (
    Array.isArray(point) &&
    point.length === 3 &&
    point.every((metres) => typeof metres === 'number' && Math.abs(metres) <= FARTHEST)
  );
}

function aimFor(to: unknown, { assembly }: Session): Aim {
  const view = VIEW_NAMES.find((name) => typeof to === 'string' && name.toLowerCase() === to.toLowerCase());
  const { vehicle } = assembly.snapshot;
  if (view === 'Cabin' && !vehicle.cabin) throw new Error(`${vehicle.name} has no cabin view.`);
  if (view) return { view };
  const { position, target } = (to ?? {}) as Partial<CameraPose>;
  if (isPoint(position) && isPoint(target) && position.join() !== target.join())
    return { view: 'given', position: [...position], target: [...target] };
  const names = VIEW_NAMES.join(', ').toLowerCase();
  throw new Error(`Give one of ${names}; or a position and a different target, each of three numbers in metres.`);
}

function sizeOf({ width, height }: PictureOptions): { width: number; height: number } {
  const wide = width ?? (height === undefined ? PICTURE.width : Math.round(height * PICTURE.aspect));
  const size = { width: wide, height: height ?? Math.ceil(wide / PICTURE.aspect) };
  if (Object.values(size).every((side) => Number.isInteger(side) && side > 0 && side <= PICTURE.longestSide))
    return size;
  throw new Error(`A picture's width and height are whole numbers from 1 to ${PICTURE.longestSide}.`);
}

/** Waits until the 3D view has started or has failed to. */
function untilStarted(session: Session): Promise<void> {
  const { view } = viewerOf(session);
  return new Promise((resolve, reject) => {
    const check = () => {
      if (view.getState().status === 'starting') return;
      unsubscribe();
      resolve();
    };
    const unsubscribe = view.subscribe(check);
    session.onDispose(() => reject(new Error('The configurator was closed.')));
    check();
  });
}

async function takePicture(session: Session, options: PictureOptions): Promise<Blob> {
  const framing = { ...sizeOf(options), isAsSeen: true, ground: options.transparent ? 'clear' : 'backdrop' } as const;
  const [{ pictureOfBuild, pngOf }] = await Promise.all([import('../../viewer/pictures.ts'), untilStarted(session)]);
  return pngOf(await pictureOfBuild(viewerOf(session), session.assembly.snapshot, framing, session.signal));
}

export function methodsOf(session: Session) {
  return {
    select: (path: unknown) => select(session, path),
    moveCamera: async (to: unknown) => viewerOf(session).aimAt(aimFor(to, session)),
    takePicture: (options?: PictureOptions | null) => takePicture(session, options ?? {}),
    async exportGlb(): Promise<Blob> {
      const { glbOf } = await import('../../features/share/glb/glb.ts');
      return glbOf(viewerOf(session), session.assembly.snapshot, session.signal);
    },
  };
}
