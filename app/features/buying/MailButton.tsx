import { Mail as MailIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { mailLink, type Mail } from '../../../src/buying/mail.ts';
import { useSession } from '../../session/context.tsx';
import { copyText } from '../../ui/CopyField.tsx';
import { download } from '../../ui/download.ts';

/** Starts a message in the user's mail program. It also offers the text, since many people have no such program. */
export function MailButton({ mail, isPrimary, children }: { mail: Mail; isPrimary?: boolean; children: ReactNode }) {
  const { notify } = useSession();
  const { url, body, isWhole } = mailLink(mail);
  const id = 'mail';

  async function copy(whenCopied: string): Promise<void> {
    if (await copyText(body)) return notify({ id, tone: 'note', text: whenCopied });
    const save = () => download(new Blob([body], { type: 'text/plain' }), `${mail.subject}.txt`);
    const text = 'This page may not use the clipboard. Download the message, and add it to your mail.';
    notify({ id, tone: 'caution', text, actions: [{ label: 'Download', run: save }] });
  }

  function onClick(): void {
    if (!isWhole)
      return void copy('The message is too long to hand to your mail program. It is on the clipboard, so paste it in.');
    const text = `If no mail program opens, copy the message${mail.to ? ` and send it to ${mail.to}` : ''}.`;
    const actions = [{ label: 'Copy', run: () => void copy('The message is on the clipboard.') }];
    notify({ id, tone: 'note', text, actions });
  }

  return (
    <a className={`button ${isPrimary ? 'primary' : ''}`} href={url} target="_blank" rel="noopener" onClick={onClick}>
      <MailIcon /> {children}
    </a>
  );
}
