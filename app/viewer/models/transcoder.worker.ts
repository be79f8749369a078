/** Runs the KTX2 transcoder. The first message is the URL of its script. `ktx2.ts` explains why this file is needed. */
addEventListener(
  'message',
  ({ data }) => (self as unknown as { importScripts(url: string): void }).importScripts(data),
  { once: true },
);
