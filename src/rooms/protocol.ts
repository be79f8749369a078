/** The messages between clients and servers. `docs/reference/rooms.md` documents them. */
import * as z from 'zod/mini';
import type { Build } from '../assembly/build.ts';
import { parseBuild } from '../sharing/build-schema.ts';
import { SharingError } from '../sharing/errors.ts';
import type { RefusalCode } from './errors.ts';

/** Increase this for any change that an older peer would misread. */
export const PROTOCOL = 1;

/** Both paths are relative to the site's URL. */
export const HEALTH_PATH = 'health';
export const SOCKET_PATH = 'rooms/';

export const LONGEST_NAME = 40;
export const LONGEST_STEP = 200;
export const LONGEST_PATH = 1000;

/** Every id and secret is 128 bits in hexadecimal. */
export const token = z.string().check(z.regex(/^[0-9a-f]{32}$/));

export function randomToken(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export const build = z.pipe(
  z.unknown(),
  z.transform((json, context): Build => {
    try {
      return parseBuild(json, 'The build');
    } catch (error) {
      if (!(error instanceof SharingError)) throw error;
      context.issues.push({ code: 'custom', message: error.message, input: json });
      return z.NEVER;
    }
  }),
);

const step = z.string().check(z.maxLength(LONGEST_STEP));
const point = z.tuple([z.number(), z.number(), z.number()]);
const camera = z.object({ position: point, target: point });
const presence = z.object({
  name: z.string().check(z.maxLength(LONGEST_NAME)),
  selected: z.nullable(z.string().check(z.maxLength(LONGEST_PATH))),
  wantsControl: z.boolean(),
});
const suggestion = z.object({ id: token, step, base: build, build });
const edit = { build, step, writer: token };
const nothing = z.object({});

export const REQUESTS = {
  create: z.object({ secret: token, ...edit }),
  join: z.object({ room: token, secret: token, presence }),
  write: z.object({ revision: z.int(), ...edit }),
  presence,
  camera,
  suggest: suggestion,
  withdraw: z.object({ id: token }),
  answer: z.object({ to: token, id: z.union([token, z.literal('control')]), accepted: z.boolean() }),
  'hand-over': z.object({ to: token }),
  'take-over': nothing,
  remove: z.object({ peer: token }),
  leave: nothing,
  end: nothing,
};

export type RequestName = keyof typeof REQUESTS;
export type Request<Name extends RequestName> = z.output<(typeof REQUESTS)[Name]>;
export type Presence = z.output<typeof presence>;
/** In metres, in the vehicle's frame. */
export type Camera = z.output<typeof camera>;
export type Proposal = z.output<typeof suggestion>;

/** One connection to a room. A peer with two tabs open has two. */
export interface Seat extends Presence {
  connection: string;
  peer: string;
}

export interface RoomView {
  /** Increases whenever any field of the room changes. */
  revision: number;
  owner: string;
  build: Build;
  step: string;
  /** Identifies the client that sent the build, so that it can recognise its own write after a lost reply. */
  writer: string;
  /** While the owner is away, how long until a guest may take over. Otherwise `null`. */
  takeOverInMs: number | null;
}

export interface Welcome {
  me: string;
  room: RoomView;
  seats: Seat[];
  messageBytes: number;
}

interface Results {
  create: { id: string };
  join: Welcome;
  write: { revision: number };
  'hand-over': { room: RoomView };
  'take-over': { room: RoomView };
}

export type Result<Name extends RequestName> = Name extends keyof Results ? Results[Name] : void;

export interface Refusal {
  code: RefusalCode;
  message: string;
  owner?: string;
}

export type Reply<Value> = { ok: true; result: Value } | ({ ok: false } & Refusal);

export type EndReason = 'ended' | 'expired' | 'removed' | 'lost';

/** The events that a server sends without a request. */
export interface Events {
  room: RoomView;
  seats: Seat[];
  seat: Seat;
  left: { connection: string };
  camera: Camera;
  suggestion: Proposal & { from: string };
  withdrawn: { id: string; from: string };
  answer: { id: string; accepted: boolean };
  /** `cause` is a field of its own, because older clients have words for these two reasons only. */
  ended: { reason: 'ended' | 'expired'; cause?: 'removed' | 'lost' };
}

export type RoomEvent = { [Name in keyof Events]: [name: Name, data: Events[Name]] }[keyof Events];

export const health = z.object({ service: z.literal('coachwork'), protocol: z.int(), ok: z.boolean() });

export function protocolMismatch(client: unknown, server: number): string {
  const found = typeof client === 'number' ? client : 'none';
  return `This page speaks room protocol ${found}, and the server ${server}. Reload the page, or update the server.`;
}
