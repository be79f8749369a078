/** A picture that a user has uploaded for a livery. A build names it by its hash, and its bytes are kept and sent apart. */
export interface Picture {
  /** The SHA-256 of the bytes, in hex. */
  readonly hash: string;
  readonly type: 'image/png' | 'image/jpeg' | 'image/webp';
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** `side` is in pixels. `count` is for a build with all that it carries: a pickup, its trailer and a car have eight each. */
export const PICTURE_LIMITS = { bytes: 400_000, side: 1024, count: 24 };
