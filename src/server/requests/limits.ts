/** `coachwork serve --limit name=value` changes any of these. `docs/reference/rooms.md` explains each. */
export const DEFAULT_LIMITS = {
  messageBytes: 131_072,
  messagesPerSecond: 60,
  peersPerRoom: 128,
  rooms: 2000,
  roomsPerHour: 60,
  connections: 5000,
  lifetimeSeconds: 86_400,
  takeOverSeconds: 60,
  heartbeatSeconds: 5,
};

export type Limits = typeof DEFAULT_LIMITS;

/** `--limit` changes these too. `docs/reference/short-links.md` explains each. */
export const DEFAULT_UPLOAD_LIMITS = {
  linksPerHour: 30,
  uploadBytesPerHour: 20_000_000,
  linkBytes: 500_000_000,
  roomPictureBytes: 100_000_000,
};

export type UploadLimits = typeof DEFAULT_UPLOAD_LIMITS;
