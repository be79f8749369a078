/** Bytes that can be read in part, wherever they are kept. */
export interface Bytes {
  size: number;
  read: (start: number, end: number) => Promise<Uint8Array<ArrayBuffer>>;
}

export function bytesOfBlob(blob: Blob): Bytes {
  return { size: blob.size, read: async (start, end) => new Uint8Array(await blob.slice(start, end).arrayBuffer()) };
}

export function bytesOfArray(array: Uint8Array<ArrayBuffer>): Bytes {
  return { size: array.length, read: async (start, end) => array.subarray(start, end) };
}

/** Decodes only the base64 that is asked for. Text that is not base64 reads as no bytes. */
export function bytesOfDataUri(uri: string): Bytes {
  const text = uri.slice(uri.indexOf(',') + 1);
  return {
    size: Math.floor((text.length * 3) / 4) - (text.endsWith('==') ? 2 : Number(text.endsWith('='))),
    async read(start, end) {
      try {
        const decoded = atob(text.slice(Math.floor(start / 3) * 4, Math.ceil(end / 3) * 4));
        const bytes = new Uint8Array(decoded.length).map((_, at) => decoded.charCodeAt(at));
        return bytes.subarray(start % 3, (start % 3) + end - start);
      } catch {
        return new Uint8Array();
      }
    },
  };
}

/** A range of some bytes. It is shorter than `length` if they end first. */
export function partOf(bytes: Bytes, offset: number, length: number): Bytes {
  const size = Math.max(0, Math.min(length, bytes.size - offset));
  return { size, read: (start, end) => bytes.read(offset + start, offset + Math.min(end, size)) };
}
