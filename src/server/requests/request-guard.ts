import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Socket } from 'socket.io';
import { refuseLarge, RoomError } from '../../rooms/errors.ts';
import { REQUESTS, type Request, type RequestName } from '../../rooms/protocol.ts';
import { clientAddress } from './client-address.ts';
import type { Limits } from './limits.ts';

/** A client that exceeds a size or rate limit by this factor is ignoring refusals, and is disconnected. */
export const TOLERANCE = 8;

export type Admitted = { [Name in RequestName]: { name: Name; request: Request<Name> } }[RequestName];

function isRequestName(name: unknown): name is RequestName {
  return typeof name === 'string' && Object.hasOwn(REQUESTS, name);
}

function parse(name: unknown, message: unknown, limitBytes: number): Admitted {
  if (!isRequestName(name)) {
    throw new RoomError('invalid', `There is no such request. The requests are: ${Object.keys(REQUESTS).join(', ')}.`);
  }
  try {
    refuseLarge(message, limitBytes);
  } catch (error) {
    throw error instanceof RangeError ? new RoomError('invalid', `This '${name}' is nested too deeply.`) : error;
  }
  const { data, error } = REQUESTS[name].safeParse(message);
  if (data) return { name, request: data } as Admitted;
  const [issue] = error?.issues ?? [];
  const detail = issue?.code === 'custom' ? ` ${issue.message.slice(0, 300)}` : '';
  throw new RoomError(
    'invalid',
    `This '${name}' is malformed at ${issue?.path.join('.') || 'its top level'}.${detail}`,
  );
}

/** Validates requests and enforces the size and rate limits. */
export class RequestGuard {
  readonly #limits: Limits;
  readonly #trustsProxy: boolean;
  readonly #messages: RateLimiterMemory;
  readonly #creations: RateLimiterMemory;

  constructor(limits: Limits, trustsProxy: boolean) {
    this.#limits = limits;
    this.#trustsProxy = trustsProxy;
    this.#messages = new RateLimiterMemory({ points: limits.messagesPerSecond, duration: 1 });
    this.#creations = new RateLimiterMemory({ points: limits.roomsPerHour, duration: 3600 });
  }

  /** Counts a message against the rate limit when it arrives, before it is queued. */
  async count(socket: Socket): Promise<RoomError | undefined> {
    const { messagesPerSecond } = this.#limits;
    const { consumedPoints } = await this.#messages.penalty(socket.id);
    if (consumedPoints <= messagesPerSecond) return undefined;
    if (consumedPoints > messagesPerSecond * TOLERANCE) socket.conn.close();
    return new RoomError('rate-limited', `The limit is ${messagesPerSecond} messages a second. Send fewer.`);
  }

  async admit(socket: Socket, name: unknown, message: unknown): Promise<Admitted> {
    const { messageBytes, roomsPerHour } = this.#limits;
    const admitted = parse(name, message, messageBytes);
    if (admitted.name !== 'create') return admitted;
    const address = clientAddress(socket.handshake.headers, socket.handshake.address, this.#trustsProxy);
    const { consumedPoints, msBeforeNext } = await this.#creations.penalty(address);
    if (consumedPoints <= roomsPerHour) return admitted;
    const wait = `Try again in ${Math.ceil(msBeforeNext / 60_000)} min`;
    throw new RoomError('rate-limited', `One address may start ${roomsPerHour} rooms an hour. ${wait}.`);
  }
}
