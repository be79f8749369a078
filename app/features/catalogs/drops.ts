export interface Dropped {
  entry: FileSystemEntry | null;
  file: File | null;
}

/** Call this during the drop event, because the browser empties the transfer afterwards. */
export function takeDropped({ items }: DataTransfer): Dropped[] {
  return [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
}

/** Listens for files that are dropped on an element, unless a child has called `preventDefault`. Returns a way to stop. */
export function listenForDrops(element: HTMLElement, onDrop: (dropped: Dropped[]) => void): () => void {
  const listening = new AbortController();
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files');
  const take = (event: DragEvent) => {
    if (event.defaultPrevented || !event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    onDrop(takeDropped(event.dataTransfer));
  };
  element.addEventListener('dragover', (event) => hasFiles(event) && event.preventDefault(), {
    signal: listening.signal,
  });
  element.addEventListener('drop', take, { signal: listening.signal });
  return () => listening.abort();
}
