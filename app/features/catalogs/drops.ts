export interface Dropped {
  entry: FileSystemEntry | null;
  file: File | null;
}

/** Call it during the drop event: afterwards the browser empties the transfer. */
export function takeDropped({ items }: DataTransfer): Dropped[] {
  return [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
}

/** Hears the files that are dropped on the page, unless an element has taken them with `preventDefault`. Gives a way to stop. */
export function listenForDrops(onDrop: (dropped: Dropped[]) => void): () => void {
  const listening = new AbortController();
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files');
  const take = (event: DragEvent) => {
    if (event.defaultPrevented || !event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    onDrop(takeDropped(event.dataTransfer));
  };
  window.addEventListener('dragover', (event) => hasFiles(event) && event.preventDefault(), {
    signal: listening.signal,
  });
  window.addEventListener('drop', take, { signal: listening.signal });
  return () => listening.abort();
}
