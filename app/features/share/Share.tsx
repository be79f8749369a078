import { Link2, Share2 } from 'lucide-react';
import { useState } from 'react';
import { useStore } from 'zustand';
import { useSession, useSessionState } from '../../session/context.tsx';
import { picturesOf } from '../../../src/assembly/livery.ts';
import { useHost } from '../../session/host.ts';
import type { Session } from '../../session/session.ts';
import { showcaseOf } from '../../session/showcase.ts';
import { copyText, CopyField } from '../../ui/CopyField.tsx';
import { onDemand, useDialog } from '../../ui/OnDemand.tsx';
import { Popover } from '../../ui/Popover.tsx';
import { Reason, type Tone } from '../../ui/Tone.tsx';
import { givenTitleOf } from './link-title.ts';
import { sharedLink, shortLinkNow, shortLinksOf } from './shared-link.ts';

const Downloads = onDemand('The list of files', () => import('./Downloads.tsx'));

/** Opens the system's share sheet. */
function send(session: Session, url: string): void {
  const { snapshot } = session.assembly;
  navigator.share({ title: givenTitleOf(session, snapshot) || snapshot.vehicle.name, url }).catch((error: Error) => {
    // The user has closed the share sheet.
    if (error.name === 'AbortError') return;
    session.notify({ id: 'send', tone: 'caution', text: 'The browser could not send the link. Copy it instead.' });
  });
}

/** What the user must know about a link before they send it. */
function caveatsOf(session: Session) {
  const [{ staged }, { ref }] = [session.store.getState(), session.source];
  const pictures = shortLinkNow(session) ? 0 : picturesOf(session.assembly.build).length;
  const caveats: { tone: Tone; text: string }[] = [];
  if (pictures > 0) {
    const what = pictures === 1 ? 'uploaded picture' : `${pictures} uploaded pictures`;
    const others = shortLinksOf(session).getState().isOffered ? 'a short link or the build file' : 'the build file';
    caveats.push({
      tone: 'caution',
      text: `This link leaves out the livery's ${what}. To share it all, send ${others}.`,
    });
  }
  if (staged)
    caveats.push({ tone: 'caution', text: 'The changes that you are trying are left out until you apply them.' });
  if (ref.kind === 'local')
    caveats.push({
      tone: 'note',
      text: 'This catalog is only in your browser. Send its files too: the link asks for them.',
    });
  return caveats;
}

function LinkField({ copied, onCopy }: { copied: string | undefined; onCopy: () => Promise<boolean> }) {
  const session = useSession();
  useStore(session.assembly.store, ({ build }) => build);
  useStore(shortLinksOf(session));
  useStore(showcaseOf(session));
  useSessionState((state) => state.staged);
  const link = sharedLink(session, useHost());
  if (typeof link !== 'string') return <Reason tone="caution">{link.message}</Reason>;
  return (
    <>
      <p className="muted">
        {shortLinkNow(session)
          ? 'The server keeps this build for anyone who has the link.'
          : 'The build is in the link. Nothing is uploaded.'}
      </p>
      {caveatsOf(session).map(({ tone, text }) => (
        <Reason key={text} tone={tone}>
          {text}
        </Reason>
      ))}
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
  const [session, host] = [useSession(), useHost()];
  const [copied, setCopied] = useState<string>();
  const sheet = useDialog('The build sheet', () => import('./BuildSheet.tsx'));
  const photoMode = useDialog('Photo mode', () => import('../photo-mode/PhotoMode.tsx'));
  const copy = async () => {
    const link = sharedLink(session, host);
    if (typeof link !== 'string') return false;
    const hasCopied = await copyText(link);
    setCopied(hasCopied ? link : undefined);
    const caveats = caveatsOf(session).map(({ text }) => text);
    session.announce([hasCopied ? 'The link is on the clipboard.' : 'The link is in its field.', ...caveats].join(' '));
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

            <Downloads
              close={close}
              onShortLink={() => void copy()}
              onPrint={() => {
                close();
                sheet.open();
              }}
              onPhotoMode={() => {
                close();
                photoMode.open();
              }}
            />
          </div>
        )}
      </Popover>
      {sheet.Dialog && <sheet.Dialog onClose={sheet.close} />}
      {photoMode.Dialog && <photoMode.Dialog onClose={photoMode.close} />}
    </>
  );
}
