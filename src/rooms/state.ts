import type { StoreApi } from 'zustand/vanilla';
import type { Build } from '../assembly/build.ts';
import type { Unused } from '../assembly/unused.ts';
import type { RoomError } from './errors.ts';
import type { Camera, EndReason, Presence, Proposal, Seat } from './protocol.ts';

export interface Peer extends Presence {
  id: string;
}

/** A guest's suggestion, as the owner sees it. */
export interface Suggestion extends Proposal {
  from: string;
  /** The guest's name when it was made. */
  name: string;
}

/** The status of something that this guest asked of the owner. */
export type Outcome = 'open' | 'accepted' | 'declined';

export interface RoomState {
  status: 'idle' | 'connecting' | 'live' | 'reconnecting' | 'ended';
  /** The room's id, for its link. */
  id: string | undefined;
  /** This peer's id. */
  me: string | undefined;
  owner: string | undefined;
  /** True in a room that someone else controls. Edits are then refused. */
  isGuest: boolean;
  /** Everyone connected, this peer included, in a stable order. */
  peers: readonly Peer[];
  /** When a guest may take over, in the units of `Date.now()`. It is set only while the owner is away. */
  takeOverAt: number | undefined;
  canTakeOver: boolean;
  /** The owner's camera. Only guests receive it. */
  camera: Camera | undefined;
  /** The suggestions that the owner has yet to answer, oldest first. */
  suggestions: readonly Suggestion[];
  /** This guest's latest suggestions, oldest first. */
  suggested: readonly (Proposal & { outcome: Outcome })[];
  controlRequest: Outcome | undefined;
  /** The names of the steps that the server has not confirmed. */
  unsent: readonly string[];
  /** Edits that were still unsent when someone else changed the room's build. The user may keep them as a copy. */
  lost: { build: Build; steps: readonly string[] } | undefined;
  /** The build that was open before joining. */
  ownBuild: Build | undefined;
  /** The entries of the room's build that this catalog cannot use. */
  unused: readonly Unused[];
  /** Why edits are not getting through, or why the room cannot be rejoined. */
  problem: RoomError | undefined;
  /** Why the room ended. `refused` means that the server would not let this client rejoin, and `problem` says why. */
  endReason: EndReason | 'refused' | undefined;
}

export type RoomStore = StoreApi<RoomState>;

export const IDLE: RoomState = {
  status: 'idle',
  id: undefined,
  me: undefined,
  owner: undefined,
  isGuest: false,
  peers: [],
  takeOverAt: undefined,
  canTakeOver: false,
  camera: undefined,
  suggestions: [],
  suggested: [],
  controlRequest: undefined,
  unsent: [],
  lost: undefined,
  ownBuild: undefined,
  unused: [],
  problem: undefined,
  endReason: undefined,
};

export function peersOf(seats: Iterable<Seat>): Peer[] {
  const peers = new Map<string, Peer>();
  for (const { peer: id, name, selected, wantsControl } of seats) peers.set(id, { id, name, selected, wantsControl });
  return [...peers.values()].sort((first, second) => first.id.localeCompare(second.id));
}
