/** Escapes text for a URL. Unlike `encodeURIComponent`, it does not throw for half of a surrogate pair. */
export function escaped(text: string): string {
  return new URLSearchParams({ '': text }).toString().slice(1).replaceAll('+', '%20');
}
