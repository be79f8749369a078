import type { StoreApi } from 'zustand';
import type { RoomClient } from '../../../src/rooms/client.ts';
import type { CameraPose } from '../../viewer/state/view-state.ts';
import type { Viewer } from '../../viewer/viewer.ts';

/** Sends this camera to the room, and lets a guest's camera follow the owner's. */
export function connectCamera(viewer: Viewer, room: RoomClient, following: StoreApi<boolean>): () => void {
  const follow = () => {
    const { camera, isGuest } = room.state;
    if (camera && isGuest && following.getState()) viewer.aimAt({ view: 'given', ...camera });
  };
  const send = (pose: CameraPose | undefined) => pose && room.moveCamera(pose);
  send(viewer.cameraPose.getState());
  const unsubscribes = [
    viewer.cameraPose.subscribe(send),
    following.subscribe(follow),
    room.store.subscribe(({ camera, isGuest }, before) => {
      if (before.isGuest && !isGuest) following.setState(false);
      if (camera !== before.camera) follow();
    }),
    // A guest who moves the camera, or sends it elsewhere, stops following.
    viewer.view.subscribe(({ aim, isOrbited }, before) => {
      if ((isOrbited && !before.isOrbited) || (aim !== before.aim && aim.view !== 'given')) following.setState(false);
    }),
  ];
  return () => unsubscribes.forEach((unsubscribe) => unsubscribe());
}
