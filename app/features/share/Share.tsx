import { Link2, Share2 } from 'lucide-react';
import { lazy, useState } from 'react';
import { useStore } from 'zustand';
import { useSession, useSessionState } from '../../session/context.tsx';
import { linkTo, useHost } from '../../session/host.ts';
import type { Session } from '../../session/session.ts';
import { copyText, CopyField } from '../../ui/CopyField.tsx';
import { OnDemand } from '../../ui/OnDemand.tsx';
import { Popover } from '../../ui/Popover.tsx';
import { Reason } from '../../ui/Tone.tsx';
import { titleOf } from '../saved-builds/opened-from.ts';

const Downloads = lazy(() => import('./Downloads.tsx'));
const BuildSheet = lazy(() => import('./BuildSheet.tsx'));

/** Opens the system's share sheet. */
function send(session: Session, url: string): void {
  navigator.share({ title: titleOf(session, session.assembly.snapshot), url }).catch((error: Error) => {
    // The user has closed the share sheet.
    if (error.name === 'AbortError') return;
    session.notify({ id: 'send', tone: 'caution', text: 'The browser could not send the link. Copy it instead.' });
  });
}

function LinkField({ copied, onCopy }: { copied: string | undefined; onCopy: () => Promise<boolean> }) {
  const session = useSession();
  const link = linkTo(
    useStore(session.assembly.store, ({ build }) => build),
    useHost(),
    session.source,
  );
  const isStaging = useSessionState(({ staged }) => staged !== undefined);
  if (typeof link !== 'string') return <Reason tone="caution">{link.message}</Reason>;
  return (
    <>
      <p className="muted">The whole build is in the link. Nothing is uploaded.</p>
      {isStaging && <Reason tone="caution">The changes that you are trying are left out until you apply them.</Reason>}
      {session.source.ref.kind === 'local' && (
        <Reason tone="note">This catalog is only in your browser. Send its files too: the link asks for them.</Reason>
      )}
      <CopyField label="Link" link={link} isCopied={copied === link} copy={onCopy} />
      {'share' in navigator && (
        <button className="button" onClick={() => send(session, link)}>
          <Share2 /> Send with another app
        </button>
      )}
    </>
  );
}

export function Share() {
  const [{ assembly, source }, host] = [useSession(), useHost()];
  const [copied, setCopied] = useState<string>();
  const [isPrinting, setPrinting] = useState(false);
  const copy = async () => {
    const link = linkTo(assembly.build, host, source);
    if (typeof link !== 'string') return false;
    const hasCopied = await copyText(link);
    setCopied(hasCopied ? link : undefined);
    return hasCopied;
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
              <Downloads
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
