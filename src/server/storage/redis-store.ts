import type { Redis } from 'ioredis';
import { lostRoom } from '../../rooms/errors.ts';
import type { Seat } from '../../rooms/protocol.ts';
import { decodeRoom, encodeRoom, type Expected, type Room, type RoomStore } from './store.ts';

const INDEX = 'coachwork:rooms';
const HEALTH = 'coachwork:health';
const endedKey = (id: string) => `coachwork:ended:${id}`;
const roomKey = (id: string) => `coachwork:room:${id}`;
const seatKeys = (id: string) => [`coachwork:seats:${id}`, `coachwork:leases:${id}`];

/** How far the clock of Redis may be ahead of this server's. */
const CLOCK_MARGIN_MS = 2000;
const SWEEP_MS = 60_000;

const NOW = `
  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)`;

/** KEYS: the room, the index. ARGV: id, owner, revision, record, expiry, and then the script's own. */
const SAVE = `
  redis.call('HSET', KEYS[1], 'owner', ARGV[2], 'revision', ARGV[3], 'record', ARGV[4])
  redis.call('PEXPIREAT', KEYS[1], ARGV[5])
  redis.call('ZADD', KEYS[2], ARGV[5], ARGV[1])
  return 1`;

const CREATE = `${NOW}
  redis.call('ZREMRANGEBYSCORE', KEYS[2], '-inf', now)
  if redis.call('ZCARD', KEYS[2]) >= tonumber(ARGV[6]) then return 0 end
  ${SAVE}`;

const IF_EXPECTED = `
  local held = redis.call('HMGET', KEYS[1], 'owner', 'revision')
  if held[1] ~= ARGV[#ARGV - 1] or held[2] ~= ARGV[#ARGV] then return 0 end`;

const REPLACE = `${IF_EXPECTED}${SAVE}`;

/** KEYS[3] marks the room as ended until it would have expired, which tells it from a room that Redis has lost. */
const REMOVE = `${IF_EXPECTED}
  local lifeMs = redis.call('PTTL', KEYS[1])
  redis.call('ZREM', KEYS[2], ARGV[1])
  redis.call('DEL', KEYS[1])
  redis.call('SET', KEYS[3], 1, 'PX', math.max(lifeMs, 1))
  return 1`;

/** A replica, or a Redis that is out of memory, answers PING but refuses this. */
const TRY_WRITE = `return redis.call('SET', KEYS[1], 1, 'PX', 1000)`;

/** KEYS: the seats by connection, and when each lapses. */
const DROP_LAPSED = `${NOW}
  for _, connection in ipairs(redis.call('ZRANGEBYSCORE', KEYS[2], '-inf', now)) do
    redis.call('HDEL', KEYS[1], connection)
    redis.call('ZREM', KEYS[2], connection)
  end`;

/** ARGV: connection, seat, lease, most seats. */
const SIT = `${DROP_LAPSED}
  local isNew = redis.call('HEXISTS', KEYS[1], ARGV[1]) == 0
  if isNew and redis.call('HLEN', KEYS[1]) >= tonumber(ARGV[4]) then return 0 end
  redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
  redis.call('ZADD', KEYS[2], now + ARGV[3], ARGV[1])
  local last = redis.call('ZRANGE', KEYS[2], -1, -1, 'WITHSCORES')[2]
  redis.call('PEXPIREAT', KEYS[1], last)
  redis.call('PEXPIREAT', KEYS[2], last)
  return 1`;

const STAND = `
  redis.call('HDEL', KEYS[1], ARGV[1])
  redis.call('ZREM', KEYS[2], ARGV[1])`;

const SEATS = `${DROP_LAPSED}
  return redis.call('HVALS', KEYS[1])`;

function fieldsOf(id: string, room: Room) {
  return [id, room.owner, room.revision, encodeRoom(room), Math.ceil(room.expiresAt)];
}

/** Stores rooms in Redis, for several servers to share. Each change is one script, which Redis runs atomically. */
export class RedisStore implements RoomStore {
  readonly kind = 'redis';
  readonly #redis: Redis;
  /** When each room that this server has seen is due to expire. */
  readonly #expiries = new Map<string, number>();
  readonly #sweeper = setInterval(() => this.#sweep(), SWEEP_MS).unref();

  constructor(redis: Redis) {
    this.#redis = redis;
  }

  async create(id: string, room: Room, mostRooms: number): Promise<boolean> {
    return (await this.#run(CREATE, [roomKey(id), INDEX], [...fieldsOf(id, room), mostRooms])) === 1;
  }

  async read(id: string): Promise<Room | undefined> {
    const text = await this.#redis.hget(roomKey(id), 'record');
    if (text !== null) {
      const room = decodeRoom(text);
      this.#expiries.set(id, room.expiresAt);
      return room;
    }
    const isDue = (this.#expiries.get(id) ?? 0) < Date.now() + CLOCK_MARGIN_MS;
    if (!isDue && (await this.#redis.get(endedKey(id))) === null) throw lostRoom();
    this.#expiries.delete(id);
    return undefined;
  }

  async replace(id: string, { owner, revision }: Expected, next: Room | undefined): Promise<boolean> {
    const values = [...(next ? fieldsOf(id, next) : [id]), owner, revision];
    return (await this.#run(next ? REPLACE : REMOVE, [roomKey(id), INDEX, endedKey(id)], values)) === 1;
  }

  async sit(id: string, seat: Seat, leaseMs: number, mostSeats: number): Promise<boolean> {
    const values = [seat.connection, JSON.stringify(seat), Math.ceil(leaseMs), mostSeats];
    return (await this.#run(SIT, seatKeys(id), values)) === 1;
  }

  async stand(id: string, connection: string): Promise<void> {
    await this.#run(STAND, seatKeys(id), [connection]);
  }

  async seats(id: string): Promise<Seat[]> {
    const texts = (await this.#run(SEATS, seatKeys(id), [])) as string[];
    return texts.map((text) => JSON.parse(text) as Seat);
  }

  async ping(): Promise<void> {
    await this.#run(TRY_WRITE, [HEALTH], []);
  }

  async close(): Promise<void> {
    clearInterval(this.#sweeper);
    await this.#redis.quit().catch(() => this.#redis.disconnect());
  }

  #sweep(): void {
    for (const [id, expiresAt] of this.#expiries) if (expiresAt < Date.now()) this.#expiries.delete(id);
  }

  #run(script: string, keys: string[], values: (string | number)[]): Promise<unknown> {
    return this.#redis.eval(script, keys.length, ...keys, ...values);
  }
}
