/** Photographs parts for their cards, with the 3D view's own renderer and light. */
import { PerspectiveCamera, Scene, Vector3, Vector4 } from 'three';
import type { PartJson } from '../../../../src/catalog/schema.ts';
import { isAbsent } from '../../../session/catalog-files.ts';
import { assetUrl } from '../../../session/session.ts';
import { frame } from '../../../viewer/camera/framing.ts';
import { PartModel } from '../../../viewer/scene/part-model.ts';
import { useStage } from '../../../viewer/state/view-state.ts';
import { currentSource, history } from '../state/editor.ts';
import { changePart, standsAlone } from '../edits/edit.ts';
import { sizeOf } from '../geometry/shape.ts';
import { loadModel } from '../state/bodies.ts';
import { useMode, type View } from '../editor-mode.ts';
import { addFiles } from '../state/catalog-saver.ts';

const SIDE_PX = 256;
const FOLDER = 'pictures/made/';
const LENS = { fov: 20, aspect: 1 };

/** The name holds a hash of what is seen, so a picture that is out of date has the wrong name. */
function pathFor({ model, nodes, transform }: PartJson): string {
  const seen = JSON.stringify([model, nodes, { ...transform, position: undefined }]);
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(seen)) hash = Math.imul(hash ^ byte, 0x01000193);
  return `${FOLDER}${(hash >>> 0).toString(36)}.png`;
}

/** A picture that someone supplied is left alone. */
function needsPicture(part: PartJson): boolean {
  if (!part.model || standsAlone(part)) return false;
  return !part.picture || (part.picture.startsWith(FOLDER) && part.picture !== pathFor(part));
}

/** It borrows a corner of the canvas, and draws the scene over it again before the browser shows anything. */
function photograph({ director, gl }: View, model: PartModel): Promise<Blob | null> {
  const scene = new Scene().add(model.root);
  scene.environment = director.scene.environment;
  const size = sizeOf(model.box);
  const direction = size.x < size.z ? new Vector3(1, 0.22, 0.42) : new Vector3(0.6, 0.5, 1);
  const { target, distance } = frame(model.outline, direction, LENS);
  const camera = new PerspectiveCamera(LENS.fov, LENS.aspect, distance / 20, distance * 4);
  camera.position
    .copy(direction)
    .setLength(distance * 1.15)
    .add(target);
  camera.lookAt(target);

  const { width, height } = gl.domElement;
  const side = Math.min(SIDE_PX, width, height);
  const viewport = gl.getViewport(new Vector4());
  gl.setViewport(0, 0, side / gl.getPixelRatio(), side / gl.getPixelRatio());
  gl.render(scene, camera);
  const picture = Object.assign(document.createElement('canvas'), { width: side, height: side });
  picture.getContext('2d')?.drawImage(gl.domElement, 0, side - height);
  gl.setViewport(viewport);
  gl.render(director.scene, director.rig.camera);
  return new Promise((resolve) => picture.toBlob(resolve));
}

async function take(part: PartJson): Promise<void> {
  const picture = pathFor(part);
  const source = await loadModel(part.model ?? '');
  const { view } = useMode.getState();
  if (isAbsent(assetUrl(picture))) {
    if (!view || useStage.getState().status !== 'ready' || 'failure' in source) return;
    const model = new PartModel(source, part);
    const blob = model.box.isEmpty() ? null : await photograph(view, model);
    model.dispose();
    if (!blob) return;
    addFiles(picture, new Map([[picture, blob]]));
  }
  const isUnchanged = currentSource().parts.some((now) => now.identity === part.identity && pathFor(now) === picture);
  if (isUnchanged) history.amend(changePart(part.identity, () => ({ picture })));
}

let taking = Promise.resolve();

/** Brings the pictures up to date. Without a 3D view, parts go without. */
export function takePictures(): Promise<void> {
  return (taking = taking.then(async () => {
    if (useStage.getState().status !== 'ready') return;
    for (const part of currentSource().parts.filter(needsPicture)) await take(part);
  }));
}
