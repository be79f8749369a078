/**
 * A list that renders only the items in and near the view. The items stay in the normal flow between two spacers, and
 * not at computed positions, so that their heights may change and `SteadyList` can keep one in place.
 */
import { Fragment, useCallback, useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { scrollerOf } from './scrolling.ts';

/** How far beyond the view items are rendered, in pixels. */
const MARGIN = 200;

interface VirtualListProps<Item> {
  className: string;
  items: readonly Item[];
  /** The distance from one item to the next, in pixels, until that is measured. */
  estimate: number;
  /** The keys of the items to render wherever they are, such as the one that has the focus. */
  kept: readonly (string | undefined)[];
  /** Must give an `li` with the item's key as its `data-key`. */
  children: (item: Item, index: number) => ReactNode;
}

export function VirtualList<Item extends { key: string }>({
  className,
  items,
  estimate,
  kept,
  children,
}: VirtualListProps<Item>) {
  const list = useRef<HTMLUListElement>(null);
  const panel = useRef<HTMLElement>(undefined);
  const [sizes] = useState(() => new Map<string, number>());
  const [view, setView] = useState({ start: 0, end: 0, gap: 0 });

  const update = useCallback(() => {
    const element = list.current;
    if (!element) return;
    const gap = parseFloat(getComputedStyle(element).rowGap) || 0;
    for (const child of element.querySelectorAll<HTMLElement>(':scope > [data-key]')) {
      sizes.set(child.dataset.key ?? '', child.getBoundingClientRect().height + gap);
    }
    const frame = (panel.current ??= scrollerOf(element)).getBoundingClientRect();
    const top = element.getBoundingClientRect().top;
    setView((last) => {
      let [start, end, bottom] = [0, 0, top];
      for (const { key } of items) {
        if (bottom > frame.bottom + MARGIN) break;
        bottom += sizes.get(key) ?? estimate;
        end++;
        if (bottom < frame.top - MARGIN) start++;
      }
      return start === last.start && end === last.end && gap === last.gap ? last : { start, end, gap };
    });
  }, [items, sizes, estimate]);

  // Any render may have moved the list or changed its items.
  useLayoutEffect(update);
  useEffect(() => {
    const element = list.current;
    if (!element) return undefined;
    const scroller = (panel.current ??= scrollerOf(element));
    const resizes = new ResizeObserver(update);
    for (const target of [scroller, ...scroller.children]) resizes.observe(target);
    scroller.addEventListener('scroll', update, { passive: true });
    return () => {
      resizes.disconnect();
      scroller.removeEventListener('scroll', update);
    };
  }, [update]);

  const rows: ReactNode[] = [];
  let skipped = 0;
  const addSpacer = (before: string) => {
    if (skipped > 0)
      rows.push(<li key={`spacer ${before}`} className="spacer" aria-hidden style={{ height: skipped - view.gap }} />);
    skipped = 0;
  };
  for (const [at, item] of items.entries()) {
    if ((at < view.start || at >= view.end) && !kept.includes(item.key)) skipped += sizes.get(item.key) ?? estimate;
    else {
      addSpacer(rows.length === 0 ? 'first' : item.key);
      rows.push(<Fragment key={item.key}>{children(item, at)}</Fragment>);
    }
  }
  addSpacer('end');
  return (
    <ul ref={list} className={className}>
      {rows}
    </ul>
  );
}
