/** Sends this camera to the room, and lets a guest's follow the owner's. */
import { create } from 'zustand';
import { aimAt, useEye, useStage } from '../../viewer/state/view-state.ts';
import { room } from './room.ts';

export const useFollowing = create(() => ({ isFollowing: false }));

function follow(): void {
  const { camera, isGuest } = room.state;
  if (camera && isGuest && useFollowing.getState().isFollowing) aimAt({ view: 'given', ...camera });
}

function sendEye(): void {
  const { eye } = useEye.getState();
  if (eye) room.moveCamera(eye);
}

sendEye();
useEye.subscribe(sendEye);
useFollowing.subscribe(follow);
room.store.subscribe(({ camera, isGuest }, before) => {
  if (before.isGuest && !isGuest) useFollowing.setState({ isFollowing: false });
  if (camera !== before.camera) follow();
});
// Taking hold of the camera, or sending it elsewhere, is a way to stop.
useStage.subscribe(({ aim, isOrbited }, before) => {
  if ((isOrbited && !before.isOrbited) || (aim !== before.aim && aim.view !== 'given'))
    useFollowing.setState({ isFollowing: false });
});
