import { Raycaster } from 'three';
import { isWithin } from '../../../src/assembly/paths.ts';
import { slotName } from '../../session/names.ts';
import { useStudio } from '../../session/state.ts';
import type { Director } from './frame-loop.ts';
import { markerOf } from '../camera/shots.ts';
import { isUnmounted } from '../state/scene-slots.ts';
import { useStage, type Marker } from '../state/view-state.ts';

/** A marker may lie this far under the surface that it marks, in metres. */
const DEPTH = 0.12;
/** Each costs a ray through the scene. */
const MOST_MARKERS = 40;

/** The empty slots that the camera can see. A covered one shows only with its holder selected, or in the X-ray. */
export function markersIn(director: Director): Marker[] {
  const { camera } = director.rig;
  const { scope } = useStudio.getState();
  const { aim, xray, explode } = useStage.getState();
  const solids = [...director.solids().keys()];
  const empty = [...director.layout.places.values()].filter(({ spot, holder }) => {
    const isNear = aim.view === 'slot' && holder?.holder && isWithin(spot.report.path, aim.path);
    const isAimedAt = aim.view === 'slot' && aim.path === spot.report.path;
    return (
      spot.scope === scope &&
      holder?.model?.root.visible !== false &&
      (xray || !holder?.model?.isGhost || isAimedAt) &&
      !spot.report.fill &&
      !isUnmounted(spot) &&
      !explode &&
      (!spot.report.slot.coveredBy || xray || isNear || isAimedAt)
    );
  });
  return empty.slice(0, MOST_MARKERS).flatMap((place) => {
    const { address, report, snapshot } = place.spot;
    const point = markerOf(place, director.cast.groups.get(address)?.matrixWorld ?? place.world);
    const { x, y, z } = point.clone().project(camera);
    if (Math.max(Math.abs(x), Math.abs(y)) > 0.95 || Math.abs(z) > 1) return [];
    const toward = point.sub(camera.position);
    const ray = new Raycaster(camera.position, toward.clone().normalize(), 0, toward.length() - DEPTH);
    if (ray.intersectObjects(solids, false).length > 0) return [];
    return { path: report.path, label: slotName(report.path, snapshot), left: (x + 1) * 50, top: (1 - y) * 50 };
  });
}
