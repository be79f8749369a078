/** The entry `coachwork/rooms`. A name that is released here can never change. */

export { RoomClient, type RoomClientOptions } from './client.ts';
export { RoomError, type RoomErrorCode } from './errors.ts';
export type { Preview } from './preview.ts';
export type { Camera } from './protocol.ts';
export type { SecretStorage } from './secret.ts';
export type { Outcome, Peer, RoomState, Suggestion } from './state.ts';
export { NotOwnerError, type Attempt } from '../assembly/errors.ts';
