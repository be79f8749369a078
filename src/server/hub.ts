import type { Server as HttpServer } from 'node:http';
import { Server, type ServerOptions, type Socket } from 'socket.io';
import { RoomError } from '../rooms/errors.ts';
import { PROTOCOL, protocolMismatch, SOCKET_PATH, type RoomEvent } from '../rooms/protocol.ts';
import { RequestGuard, TOLERANCE } from './requests/request-guard.ts';
import type { Limits } from './requests/limits.ts';
import { Member, type Services } from './member.ts';
import { Queues } from './storage/queues.ts';
import { Rooms, viewOf } from './rooms.ts';
import type { RoomStore } from './storage/store.ts';

export interface HubOptions {
  store: RoomStore;
  limits: Limits;
  adapter: ServerOptions['adapter'] | undefined;
  trustsProxy: boolean;
  log: (line: string) => void;
}

/** How many heartbeats a connection may stay without being in a room. */
const IDLE_BEATS = 6;
const LOG_PAUSE_MS = 10_000;

/**
 * The Socket.IO side of a server. It accepts connections, runs their requests in order, and repairs lost broadcasts at
 * each heartbeat.
 */
export class Hub {
  readonly #io: Server;
  readonly #services: Services;
  readonly #guard: RequestGuard;
  readonly #log: HubOptions['log'];
  readonly #queues = new Queues();
  readonly #members = new Map<Member, { idleBeats: number; waiting: number }>();
  /** The state at the last heartbeat of each room that has members on this server. */
  #found = new Map<string, { revision: number; seats: string; expiresAt: number }>();
  #heartbeat: NodeJS.Timeout | undefined;
  #loggedAt = 0;

  constructor(http: HttpServer, { store, limits, adapter, trustsProxy, log }: HubOptions) {
    this.#io = new Server(http, {
      path: `/${SOCKET_PATH}`,
      transports: ['websocket'],
      serveClient: false,
      maxHttpBufferSize: limits.messageBytes * TOLERANCE,
      pingInterval: 10_000,
      // A tab that is compiling shaders can be silent for many seconds.
      pingTimeout: 20_000,
      connectTimeout: 20_000,
      allowRequest: (_request, decide) => {
        const isFull = this.#io.engine.clientsCount >= limits.connections * 2;
        decide(isFull ? 'Too many connections' : null, !isFull);
      },
      ...(adapter && { adapter }),
    });
    const rooms = new Rooms(store, limits, (id, room) => this.#io.to(id).emit('room', viewOf(room)));
    this.#services = { rooms, store, limits };
    this.#guard = new RequestGuard(limits, trustsProxy);
    this.#log = log;
    this.#io.use((socket, next) => next(this.#objectionTo(socket)));
    this.#io.on('connection', (socket) => this.#welcome(socket));
    this.#scheduleBeat();
  }

  get hasLiveRoom(): boolean {
    for (const { place } of this.#members.keys()) if (place) return true;
    return false;
  }

  /** Disconnects everyone. Clients reconnect automatically and receive the current state. */
  dropConnections(): void {
    for (const { socket } of this.#members.keys()) socket.conn.close();
  }

  /** Closes the connections, but not the HTTP server, which the caller owns. */
  async close(): Promise<void> {
    clearTimeout(this.#heartbeat);
    this.#heartbeat = undefined;
    this.#io.engine.close();
    await this.#queues.drained();
  }

  #objectionTo({ handshake }: Socket): Error | undefined {
    const objection = (code: string, message: string) => Object.assign(new Error(message), { data: { code, message } });
    const protocol: unknown = handshake.auth.protocol;
    if (protocol !== PROTOCOL) return objection('protocol', protocolMismatch(protocol, PROTOCOL));
    const { connections } = this.#services.limits;
    if (this.#members.size < connections) return undefined;
    return objection('server-full', `This server has its limit of ${connections} connections. Try again later.`);
  }

  #welcome(socket: Socket): void {
    const member = new Member(socket, this.#services);
    const tally = { idleBeats: 0, waiting: 0 };
    this.#members.set(member, tally);

    socket.onAny((name: unknown, ...values: unknown[]) => {
      const last = values.at(-1);
      const reply = typeof last === 'function' ? last : () => {};
      // While the store hangs, requests would otherwise pile up without bound.
      if (tally.waiting > this.#services.limits.messagesPerSecond * TOLERANCE) return void socket.conn.close();
      tally.waiting++;
      const counted = this.#guard.count(socket);
      const answer = async () => {
        const refusal = await counted;
        if (refusal) throw refusal;
        const admitted = await this.#guard.admit(socket, name, values[0]);
        return member.handle(admitted.name, admitted.request);
      };
      void this.#queues
        .run(socket.id, answer)
        .then((result) => reply({ ok: true, result }))
        .catch((error: unknown) => reply({ ok: false, ...this.#refusalOf(error) }))
        .finally(() => tally.waiting--);
    });

    // Whichever server sends `ended`, the one that holds the connection takes it out of the room.
    socket.onAnyOutgoing((name: string) => {
      if (name !== 'ended') return;
      const { place } = member;
      const leave = async () => member.place === place && member.leave(false);
      this.#queues.run(socket.id, leave).catch((error: unknown) => this.#note(error));
    });

    // A client that cannot read the room's new build whole is dropped. It is told why when it tries to rejoin.
    socket.onAnyOutgoing((...[name, data]: RoomEvent) => {
      if (name === 'room' && !member.canRead(data.build)) socket.conn.close();
    });

    socket.on('disconnect', () => {
      this.#members.delete(member);
      this.#queues.run(socket.id, () => member.leave(false)).catch((error: unknown) => this.#note(error));
    });
  }

  #refusalOf(error: unknown) {
    if (error instanceof RoomError) return { code: error.code, message: error.message, owner: error.owner };
    this.#note(error);
    return { code: 'unavailable', message: 'The server cannot reach its store of rooms. Try again in a moment.' };
  }

  /** Logs an error at a limited rate, because an outage fails every request. */
  #note(error: unknown): void {
    if (error instanceof RoomError || Date.now() - this.#loggedAt < LOG_PAUSE_MS) return;
    this.#loggedAt = Date.now();
    const reason = error instanceof Error ? error.message : String(error);
    this.#log(`The room store failed: ${reason.replaceAll(/[0-9a-f]{32}/g, '<room>')}`);
  }

  #scheduleBeat(): void {
    const beat = async () => {
      await this.#beat();
      if (this.#heartbeat) this.#scheduleBeat();
    };
    this.#heartbeat = setTimeout(() => void beat(), this.#services.limits.heartbeatSeconds * 1000).unref();
  }

  async #beat(): Promise<void> {
    const byRoom = new Map<string, Member[]>();
    for (const [member, tally] of this.#members) {
      const id = member.place?.id;
      tally.idleBeats = id ? 0 : tally.idleBeats + 1;
      if (id) byRoom.set(id, [...(byRoom.get(id) ?? []), member]);
      else if (tally.idleBeats > IDLE_BEATS) member.socket.conn.close();
    }
    this.#found = new Map([...this.#found].filter(([id]) => byRoom.has(id)));
    const resync = ([id, members]: [string, Member[]]) => this.#resync(id, members).catch((error) => this.#note(error));
    await Promise.all([...byRoom].map(resync));
  }

  /**
   * Keeps an occupied room alive, and sends its members the stored state if it has changed. A broadcast is lost if its
   * server dies just after storing a change.
   */
  async #resync(id: string, members: Member[]): Promise<void> {
    const { rooms, store } = this.#services;
    const tell = (...[name, data]: RoomEvent) => this.#io.local.to(id).emit(name, data);
    const before = this.#found.get(id);

    try {
      await rooms.read(id);
    } catch (error) {
      const code = error instanceof RoomError ? error.code : undefined;
      if (code === 'lost') return void tell('ended', { reason: 'ended', cause: 'lost' });
      if (code !== 'not-found') throw error;
      return void tell('ended', { reason: before && before.expiresAt <= Date.now() ? 'expired' : 'ended' });
    }
    await Promise.allSettled(members.map((member) => this.#queues.run(member.socket.id, () => member.renew())));
    const room = await rooms.watchOwner(id);
    for (const { socket, place } of members) {
      const wasRemoved = place?.id === id && room.removed?.includes(place.seat.peer);
      if (wasRemoved) socket.emit('ended', { reason: 'ended', cause: 'removed' });
    }
    if (room.revision !== before?.revision) tell('room', viewOf(room));
    const seats = await store.seats(id);
    const found = { revision: room.revision, seats: JSON.stringify(seats), expiresAt: room.expiresAt };
    if (found.seats !== before?.seats) tell('seats', seats);
    this.#found.set(id, found);
    await rooms.keepAlive(id, room);
  }
}
