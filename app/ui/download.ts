/** Downloads a file, under a name that is valid on every operating system. */
export function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  const safe = name.replaceAll(/[\\/:*?"<>|\p{Cc}]+/gu, '-');
  Object.assign(document.createElement('a'), { href, download: safe }).click();
  // Safari starts to read the blob only after the click has returned, so the URL is revoked later.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
