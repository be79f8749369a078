import { EMAIL_ADDRESS } from '../catalog/shop-schema.ts';
import { escaped } from './escape.ts';

/** Windows hands no longer link to a mail program. */
export const LONGEST_MAILTO = 2000;

export interface Mail {
  /** An address that is not a single, plain one is left out. */
  to?: string;
  subject: string;
  text: string;
  /** Ends the message, and is the last thing to be left out of it. */
  link?: string;
}

export interface MailLink {
  url: string;
  /** The whole message. */
  body: string;
  /** False if the message is too long for `url`, which then holds only its link, or nothing. */
  isWhole: boolean;
}

/** Makes the `mailto:` link that starts a message. */
export function mailLink({ to = '', subject, text, link = '' }: Mail): MailLink {
  const recipient = EMAIL_ADDRESS.test(to) ? escaped(to).replace('%40', '@') : '';
  const start = `mailto:${recipient}?subject=${escaped(subject.replaceAll(/\s+/g, ' ').slice(0, 150))}`;
  const body = [text, link].filter(Boolean).join('\n\n');
  const [whole = '', ...shorter] = [body, link].map(
    (each) => `${start}&body=${escaped(each.replaceAll(/\r\n?|\n/g, '\r\n'))}`,
  );
  const url = [whole, ...shorter].find(({ length }) => length <= LONGEST_MAILTO) ?? start;
  return { url, body, isWhole: url === whole };
}
