/** Runs the KTX2 transcoder. The first message is the text of its script. `ktx2.ts` explains why this file is needed. */
addEventListener(
  'message',
  ({ data }) => {
    // Firefox and Safari refuse to import a blob that has no type, such as the one that three makes.
    const url = URL.createObjectURL(new Blob([data], { type: 'text/javascript' }));
    (self as unknown as { importScripts(url: string): void }).importScripts(url);
  },
  { once: true },
);
