import { useState, type ReactNode } from 'react';

const PAGE = 50;

/** A list that may have thousands of items. It renders one page, and more when the user asks. */
export function Paged<Item>({
  label,
  items,
  children,
}: {
  label: string;
  items: readonly Item[];
  children: (item: Item) => ReactNode;
}) {
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      <ul className="mod-list" aria-label={label}>
        {items.slice(0, shown).map((item, at) => (
          <li key={at}>{children(item)}</li>
        ))}
      </ul>
      {items.length > shown && (
        <button className="button more" onClick={() => setShown(shown + PAGE * 2)}>
          Show more of the {items.length}
        </button>
      )}
    </>
  );
}
