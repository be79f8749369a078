import { useEffect, useId, useRef, useState, type ReactNode } from 'react';

interface PopoverProps {
  /** Names the button and what it opens. */
  label: string;
  button: ReactNode;
  className?: string;
  onOpen?: () => void;
  /** Rendered only while it is open, so that its pictures load then. */
  children: (close: () => void) => ReactNode;
}

/** A button below this share of the window's height has more room above it. */
const LOW = 0.55;

/** A button that opens a popover. The browser handles Escape, clicks outside and restoring the focus. */
export function Popover({ label, button, className = 'button', onOpen, children }: PopoverProps) {
  const id = useId();
  const opener = useRef<HTMLButtonElement>(null);
  const [popover, setPopover] = useState<HTMLElement | null>(null);
  const [anchor, setAnchor] = useState<DOMRect>();
  // In a shop's page, the button moves when that page scrolls.
  const isOpen = anchor !== undefined;
  useEffect(() => {
    if (!isOpen) return undefined;
    const follow = () => setAnchor(opener.current?.getBoundingClientRect());
    addEventListener('scroll', follow);
    return () => removeEventListener('scroll', follow);
  }, [isOpen]);
  const place =
    anchor &&
    (anchor.left < innerWidth / 2 ? { '--left': `${anchor.left}px` } : { '--right': `${innerWidth - anchor.right}px` });
  const room = anchor && { '--above': `${anchor.top}px`, '--below': `${innerHeight - anchor.bottom}px` };
  return (
    <>
      <button
        ref={opener}
        className={className}
        popoverTarget={id}
        aria-label={label}
        title={label}
        onClick={anchor ? undefined : onOpen}
      >
        {button}
      </button>
      <dialog
        ref={setPopover}
        id={id}
        popover="auto"
        className="popover"
        part="popover"
        aria-label={label}
        data-low={(anchor && anchor.top > innerHeight * LOW) || undefined}
        style={{ top: anchor && anchor.bottom + 8, ...place, ...room }}
        onBeforeToggle={({ newState }) =>
          setAnchor(newState === 'open' ? opener.current?.getBoundingClientRect() : undefined)
        }
      >
        {anchor && children(() => popover?.hidePopover())}
      </dialog>
    </>
  );
}
