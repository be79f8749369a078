/** Becomes the KTX2 transcoder, whose script's address is the first message. `ktx2.ts` says why. */
addEventListener(
  'message',
  ({ data }) => (self as unknown as { importScripts(url: string): void }).importScripts(data),
  { once: true },
);
