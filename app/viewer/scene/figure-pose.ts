/** A figure's pose is one animation of its model, with another over it for each socket that holds a part. */
import { AnimationClip } from 'three';

/** Finds the animation of a pose, and then those that are named `<pose> + <socket>` for the filled sockets. */
export function clipsOfPose(clips: AnimationClip[], pose: unknown, filled: readonly string[]): AnimationClip[] {
  if (typeof pose !== 'string') return [];
  const names = [pose, ...filled.map((socket) => `${pose} + ${socket}`)];
  return names.flatMap((wanted) => clips.find(({ name }) => name === wanted) ?? []);
}

/** Joins animations into one. Where two move the same bone, the later one wins. */
export function layered(clips: AnimationClip[]): AnimationClip {
  const tracks = new Map(clips.flatMap((clip) => clip.tracks.map((track) => [track.name, track])));
  return new AnimationClip('Pose', -1, [...tracks.values()]);
}
