import { Check, Copy } from 'lucide-react';
import { useRef, useState } from 'react';
import { Reason } from './Tone.tsx';

/** Tells whether the text is on the clipboard. A page on plain http has no clipboard, and any page may be denied it. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

interface CopyFieldProps {
  label: string;
  link: string;
  isCopied: boolean;
  /** Copies the link, and tells whether that worked. */
  copy: () => Promise<boolean>;
}

/** A link with a button that copies it. Where the page may not copy, the button selects the link for the user to copy. */
export function CopyField({ label, link, isCopied, copy }: CopyFieldProps) {
  const field = useRef<HTMLInputElement>(null);
  const [isByHand, setByHand] = useState(false);
  const onCopy = async () => {
    const hasCopied = await copy();
    setByHand(!hasCopied);
    if (hasCopied) return;
    field.current?.focus();
    field.current?.setSelectionRange(0, link.length);
  };
  return (
    <>
      <div className="row">
        <input
          ref={field}
          className="field"
          readOnly
          aria-label={label}
          value={link}
          onFocus={({ target }) => target.select()}
        />
        <button className="button primary" onClick={onCopy}>
          {isCopied ? <Check /> : <Copy />} {isCopied ? 'Copied' : 'Copy'}
        </button>
      </div>
      {isByHand && (
        <div role="alert">
          <Reason tone="note">
            This page may not use the clipboard, so the link is selected for you. Press Ctrl+C or ⌘C, or touch and hold
            it.
          </Reason>
        </div>
      )}
    </>
  );
}
