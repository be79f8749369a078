/** A sandboxed frame without an origin cannot start a worker from a file. In such a frame, this gives that cause. */
export function sandboxCause(): string | undefined {
  return globalThis.origin === 'null'
    ? "because this frame's sandbox lacks the permission allow-same-origin"
    : undefined;
}
