/**
 * Stands in for `Worker` in the element and in React: see vite/guest-build.ts. A browser starts no worker from a file
 * of another origin, but a worker of the page's own may import that file.
 */
export function AnyOriginWorker(script: string | URL, options?: WorkerOptions): Worker {
  const { href, origin, protocol } = new URL(script, document.baseURI);
  if (origin === location.origin || protocol === 'blob:') return new globalThis.Worker(href, options);
  const source =
    options?.type === 'module' ? `import ${JSON.stringify(href)};` : `importScripts(${JSON.stringify(href)});`;
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  // Safari reads the blob only after the constructor has returned.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
  return new globalThis.Worker(url, options);
}
