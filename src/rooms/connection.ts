import type { io, Socket } from 'socket.io-client';
import { BUILD_FORMAT } from '../assembly/build-fields.ts';
import { refuseLarge, RoomError } from './errors.ts';
import { offline } from './probe.ts';
import {
  PROTOCOL,
  SOCKET_PATH,
  type Refusal,
  type Reply,
  type Request,
  type RequestName,
  type Result,
  type RoomEvent,
} from './protocol.ts';

const REPLY_MS = 8000;

function reasonOf({ data }: Error & { data?: Refusal }): RoomError | undefined {
  return data && new RoomError(data.code, data.message);
}

export interface ConnectionListener {
  /** Called after each successful connection except the first. */
  reconnected(): void;
  dropped(): void;
  /** Called when the server refuses a reconnection. No further attempt is made. */
  refused(error: RoomError): void;
  event(event: RoomEvent): void;
}

/** A connection to a room server that reconnects automatically. Requests are not queued: they fail while offline. */
export class Connection {
  /** The server's size limit. Until it is known, only the server checks sizes. */
  messageBytes = Infinity;
  readonly #socket: Socket;
  readonly #closed = new AbortController();

  constructor(connect: typeof io, site: URL) {
    this.#socket = connect(site.origin, {
      path: new URL(SOCKET_PATH, site).pathname,
      // Long polling would need a load balancer to keep each client on one server.
      transports: ['websocket'],
      auth: { protocol: PROTOCOL, buildFormat: BUILD_FORMAT },
      forceNew: true,
      autoConnect: false,
      timeout: REPLY_MS,
      reconnectionDelay: 250,
      reconnectionDelayMax: 4000,
    });
  }

  async open(listener: ConnectionListener): Promise<void> {
    const socket = this.#socket;
    try {
      await new Promise<void>((resolve, reject) => {
        this.#closed.signal.addEventListener('abort', () => reject(offline()));
        socket.once('connect', resolve);
        socket.once('connect_error', (error) => reject(reasonOf(error) ?? offline()));
        socket.connect();
      });
    } finally {
      // After a failure the socket goes on trying, until it is closed.
      if (!this.#closed.signal.aborted) this.#listen(listener);
    }
  }

  #listen(listener: ConnectionListener): void {
    const socket = this.#socket;
    socket.on('connect', () => listener.reconnected());
    socket.on('disconnect', () => listener.dropped());
    socket.on('connect_error', (error) => {
      const reason = reasonOf(error);
      if (reason) listener.refused(reason);
    });
    socket.onAny((...event) => listener.event(event as RoomEvent));
  }

  async ask<Name extends RequestName>(name: Name, request: Request<Name>): Promise<Result<Name>> {
    refuseLarge(request, this.messageBytes);
    if (!this.#socket.connected) throw offline();
    const reply: Reply<Result<Name>> = await this.#socket
      .timeout(REPLY_MS)
      .emitWithAck(name, request)
      .catch(() => Promise.reject(offline()));
    if (!reply.ok) throw new RoomError(reply.code, reply.message, reply.owner);
    return reply.result;
  }

  close(): void {
    this.#closed.abort();
    this.#socket.off().offAny().disconnect();
  }
}
