import { Check, Copy, Link2, Share2 } from 'lucide-react';
import { lazy, useState } from 'react';
import { useStore } from 'zustand';
import { assembly, origin } from '../../session/session.ts';
import { useStudio } from '../../session/state.ts';
import { notify } from '../../ui/notices.ts';
import { OnDemand } from '../../ui/OnDemand.tsx';
import { Popover } from '../../ui/Popover.tsx';
import { Reason } from '../../ui/Tone.tsx';
import { linkTo } from '../../shell/url-sync.ts';
import { titleOf } from '../saved-builds/opened-from.ts';

const TakeAway = lazy(() => import('./Downloads.tsx'));
const BuildSheet = lazy(() => import('./BuildSheet.tsx'));

/** Opens the system's share sheet. */
function send(url: string): void {
  navigator.share({ title: titleOf(assembly.snapshot), url }).catch((error: Error) => {
    // Closing the sheet is no failure.
    if (error.name === 'AbortError') return;
    notify({ id: 'send', tone: 'caution', text: 'The browser could not send the link. Copy it instead.' });
  });
}

function LinkField({ copied, onCopy }: { copied: string | undefined; onCopy: () => void }) {
  const link = linkTo(useStore(assembly.store, ({ build }) => build));
  const isStaging = useStudio(({ staged }) => staged !== undefined);
  if (typeof link !== 'string') return <Reason tone="caution">{link.message}</Reason>;
  return (
    <>
      <p className="muted">The whole build is in the link. Nothing is uploaded.</p>
      {isStaging && <Reason tone="caution">The changes that you are trying are left out until you apply them.</Reason>}
      {origin.kind === 'local' && (
        <Reason tone="note">This catalog is only in your browser. Send its files too: the link asks for them.</Reason>
      )}
      <div className="row">
        <input className="field" readOnly aria-label="Link" value={link} onFocus={({ target }) => target.select()} />
        <button className="button primary" aria-live="polite" onClick={onCopy}>
          {copied === link ? <Check /> : <Copy />}
          {copied === link ? 'Copied' : 'Copy'}
        </button>
      </div>
      {'share' in navigator && (
        <button className="button" onClick={() => send(link)}>
          <Share2 /> Send with another app
        </button>
      )}
    </>
  );
}

export function Share() {
  const [copied, setCopied] = useState<string>();
  const [isPrinting, setPrinting] = useState(false);
  const copy = async () => {
    const link = linkTo(assembly.build);
    if (typeof link !== 'string') return;
    try {
      await navigator.clipboard.writeText(link);
      setCopied(link);
    } catch {
      // Without leave to use the clipboard, the field is there to copy from.
      setCopied(undefined);
    }
  };
  const button = (
    <>
      <Link2 className="wide-only" /> Share
    </>
  );
  return (
    <>
      <Popover label="Share" className="button primary" button={button} onOpen={copy}>
        {(close) => (
          <div className="sheet">
            <h2>Share this build</h2>
            <LinkField copied={copied} onCopy={copy} />
            <OnDemand what="The list of files">
              <TakeAway
                close={close}
                onPrint={() => {
                  close();
                  setPrinting(true);
                }}
              />
            </OnDemand>
          </div>
        )}
      </Popover>
      {isPrinting && (
        <OnDemand what="The build sheet">
          <BuildSheet onClose={() => setPrinting(false)} />
        </OnDemand>
      )}
    </>
  );
}
