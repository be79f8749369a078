import { Check, Copy, Download, Link2 } from 'lucide-react';
import { useState } from 'react';
import { useStore } from 'zustand';
import { writeBuildFile } from '../../src/sharing/build-file.ts';
import { assembly, origin } from '../state/garage.ts';
import { Popover } from '../ui/Popover.tsx';
import { Reason } from '../ui/Tone.tsx';
import { linkTo } from './address.ts';

function downloadBuild(): void {
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(new Blob([writeBuildFile(assembly.build)], { type: 'application/json' }));
  anchor.download = `${assembly.snapshot.vehicle.name}.coachwork.json`;
  anchor.click();
  URL.revokeObjectURL(anchor.href);
}

function LinkField({ copied, onCopy }: { copied: string | undefined; onCopy: () => void }) {
  const link = linkTo(useStore(assembly.store, ({ build }) => build));
  if (typeof link !== 'string') return <Reason tone="caution">{link.message}</Reason>;
  return (
    <>
      <p className="muted">The whole build is in the link. Nothing is uploaded.</p>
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
    </>
  );
}

export function Share() {
  const [copied, setCopied] = useState<string>();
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
    <Popover label="Share" className="button primary" button={button} onOpen={copy}>
      {() => (
        <div className="sheet">
          <h2>Share this build</h2>
          <LinkField copied={copied} onCopy={copy} />
          <button className="button" onClick={downloadBuild}>
            <Download /> Download the build file
          </button>
        </div>
      )}
    </Popover>
  );
}
