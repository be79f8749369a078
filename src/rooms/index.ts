/** The entry `coachwork/rooms`. Every export is listed in `docs/reference/rooms.md`, and a released name never changes. */

export { RoomClient, type RoomClientOptions } from './client.ts';
export { RoomError } from './errors.ts';
export type { Camera } from './protocol.ts';
export type { Peer, RoomState, Suggestion } from './state.ts';
export { NotOwnerError, type Attempt } from '../assembly/errors.ts';
