/** Hands a file to the browser to save, under a name that every system takes. */
export function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  const safe = name.replaceAll(/[\\/:*?"<>|\p{Cc}]+/gu, '-');
  Object.assign(document.createElement('a'), { href, download: safe }).click();
  // Safari starts to read it only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
