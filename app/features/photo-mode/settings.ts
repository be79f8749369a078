/** The settings of photo mode. They are no part of the build, and are kept for each vehicle until the page is closed. */
import { MathUtils } from 'three';
import { createStore, type StoreApi } from 'zustand';
import { perSession, type Session } from '../../session/session.ts';
import { hasGpu } from '../../viewer/render/gpu.ts';
import { viewerOf } from '../../viewer/session-viewer.ts';
import type { Output } from './output/output.ts';
import { PLACES } from './places/places.ts';
import type { Shot } from './render/shot.ts';

export interface Settings {
  shot: StoreApi<Shot>;
  output: StoreApi<Output>;
}

export const WHOLE_VEHICLE = { tiltDeg: 3, zoom: 1, aim: [0, 0], focus: undefined } as const;

const keptOf = perSession(() => new Map<string, Settings>());

/** The first shot is from the side that the 3D view shows. A device with no GPU starts with quick settings. */
function firstSettings(session: Session): Settings {
  const renderer = viewerOf(session).renderer.getState();
  const isQuick = renderer !== undefined && hasGpu(renderer.gl);
  return {
    shot: createStore<Shot>(() => ({
      ...WHOLE_VEHICLE,
      lightDeg: PLACES.studio.lightDeg,
      hasLamps: true,
      place: 'studio',
      shape: '16:9',
      turnDeg: MathUtils.radToDeg(renderer?.frameLoop.orbit.controls.azimuthAngle ?? 0),
      focalMm: 50,
      fStop: 4,
      steer: 0,
      opened: [],
    })),
    output: createStore<Output>(() => ({
      kind: 'picture',
      size: '1080p',
      quality: isQuick ? 'fine' : 'draft',
      seconds: 8,
    })),
  };
}

export function settingsOf(session: Session): Settings {
  const [kept, { guid }] = [keptOf(session), session.assembly.snapshot.vehicle];
  const settings = kept.get(guid) ?? firstSettings(session);
  kept.set(guid, settings);
  return settings;
}
