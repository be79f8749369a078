/** The reasons for which a server refuses a request. */
export type RefusalCode =
  | 'invalid'
  | 'protocol'
  | 'too-large'
  | 'rate-limited'
  | 'not-found'
  | 'lost'
  | 'removed'
  | 'not-joined'
  | 'not-owner'
  | 'no-such-peer'
  | 'owner-present'
  | 'stale'
  | 'room-full'
  | 'server-full'
  | 'unreadable'
  | 'unavailable';

export type RoomErrorCode = RefusalCode | 'no-server' | 'offline' | 'left' | 'other-catalog' | 'outdated';

/** A failure of a room request. Its message can be shown to a user. */
export class RoomError extends Error {
  override name = 'RoomError';
  readonly code: RoomErrorCode;
  /** The owner's id, if the code is `not-owner`. */
  readonly owner: string | undefined;

  constructor(code: RoomErrorCode, message: string, owner?: string) {
    super(message);
    this.code = code;
    this.owner = owner;
  }

  /** Whether the same request may succeed a little later. */
  get isTransient(): boolean {
    return ['offline', 'not-joined', 'unavailable', 'rate-limited'].includes(this.code);
  }
}

export function notOwner(owner: string): RoomError {
  return new RoomError('not-owner', 'Someone else has control. Suggest the change, or ask for control.', owner);
}

export function notFound(): RoomError {
  return new RoomError('not-found', 'This room has ended, or its link is incomplete. Ask for a new link.');
}

export function lostRoom(): RoomError {
  return new RoomError('lost', "The server's store has lost this room. Nobody ended it. Start a new room.");
}

export function removedFromRoom(): RoomError {
  return new RoomError('removed', 'The owner has removed you from this room.');
}

export function notJoined(): RoomError {
  return new RoomError('not-joined', 'Create or join a room first.');
}

/** Throws if a message exceeds the server's size limit. */
export function refuseLarge(message: unknown, limitBytes: number): void {
  const bytes = new TextEncoder().encode(JSON.stringify(message)).length;
  if (bytes <= limitBytes) return;
  throw new RoomError(
    'too-large',
    `This takes ${bytes} bytes, and the server takes ${limitBytes} at a time. Share the build as a file instead.`,
  );
}
