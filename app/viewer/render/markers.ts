import { Raycaster, type Camera, type Group, type Mesh } from 'three';
import { isWithin } from '../../../src/assembly/paths.ts';
import { slotName } from '../../session/names.ts';
import { markerOf } from '../camera/shots.ts';
import type { Layout } from '../scene/layout.ts';
import { isUnmounted } from '../state/scene-slots.ts';
import type { Marker, ViewState } from '../state/view-state.ts';

/** A marker may lie this far under the surface that it marks, in metres. */
const DEPTH = 0.12;
/** Each marker costs a ray cast through the scene. */
const MOST_MARKERS = 40;

interface MarkedScene {
  layout: Layout;
  camera: Camera;
  groups: ReadonlyMap<string, Group>;
  /** The meshes that can hide a marker. */
  solids: Mesh[];
}

/**
 * Lists the empty slots that the camera can see. A covered slot is listed only when it or its holder is selected, or in
 * X-ray.
 */
export function markersIn(
  { layout, camera, groups, solids }: MarkedScene,
  { aim, xray, explode }: ViewState,
  scope: string,
): Marker[] {
  const empty = [...layout.places.values()].filter(({ sceneSlot, holder }) => {
    const isNear = aim.view === 'slot' && holder?.holder && isWithin(sceneSlot.report.path, aim.path);
    const isAimedAt = aim.view === 'slot' && aim.path === sceneSlot.report.path;
    return (
      sceneSlot.scope === scope &&
      holder?.model?.root.visible !== false &&
      (xray || !holder?.model?.isGhost || isAimedAt) &&
      !sceneSlot.report.fill &&
      !isUnmounted(sceneSlot) &&
      !explode &&
      (!sceneSlot.report.slot.coveredBy || xray || isNear || isAimedAt)
    );
  });
  return empty.slice(0, MOST_MARKERS).flatMap((place) => {
    const { fullPath, report, snapshot } = place.sceneSlot;
    const point = markerOf(place, groups.get(fullPath)?.matrixWorld ?? place.world);
    const { x, y, z } = point.clone().project(camera);
    if (Math.max(Math.abs(x), Math.abs(y)) > 0.95 || Math.abs(z) > 1) return [];
    const toward = point.sub(camera.position);
    const ray = new Raycaster(camera.position, toward.clone().normalize(), 0, toward.length() - DEPTH);
    if (ray.intersectObjects(solids, false).length > 0) return [];
    return { path: report.path, label: slotName(report.path, snapshot), left: (x + 1) * 50, top: (1 - y) * 50 };
  });
}
