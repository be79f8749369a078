import { useState, type ReactNode } from 'react';

/** Gives the first page of a long list, and a button that adds the next page. */
export function usePaging<Item>(items: readonly Item[], pageSize: number): [Item[], ReactNode] {
  const [most, setMost] = useState(pageSize);
  const button = items.length > most && (
    <button className="button" onClick={() => setMost(most + pageSize)}>
      Show more
    </button>
  );
  return [items.slice(0, most), button];
}
