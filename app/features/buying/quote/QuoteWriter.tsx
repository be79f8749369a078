import { useState } from 'react';
import { useStore } from 'zustand';
import { mailLink } from '../../../../src/buying/mail.ts';
import { encodeQuoteLink } from '../../../../src/buying/quote-link.ts';
import { quoteText, quoteTitle } from '../../../../src/buying/quote-text.ts';
import { dayOf } from '../../../../src/buying/quote-words.ts';
import type { Quote } from '../../../../src/buying/quote.ts';
import { EMAIL_ADDRESS } from '../../../../src/catalog/shop-schema.ts';
import { SharingError } from '../../../../src/sharing/errors.ts';
import { useSession } from '../../../session/context.tsx';
import { CopyField, copyText } from '../../../ui/CopyField.tsx';
import { useFormat } from '../../../ui/format.ts';
import { Modal } from '../../../ui/Modal.tsx';
import { Reason } from '../../../ui/Tone.tsx';
import { MailButton } from '../MailButton.tsx';
import { useBuildLinks, useFullUrl } from '../use-links.ts';
import { optionsIn, quoteDraftOf } from './draft.ts';
import { PrintButton } from './PrintButton.tsx';
import { QuoteForm } from './QuoteForm.tsx';
import { QuotePaper } from './QuotePaper.tsx';
import { readDraft, type Faults, type ResolvedOption } from './read-draft.ts';
import { useSnapshots } from './use-snapshots.ts';
import './quote-form.css';

function fragmentOf(quote: Quote): string | SharingError {
  try {
    return encodeQuoteLink(quote);
  } catch (error) {
    if (error instanceof SharingError) return error;
    throw error;
  }
}

/** The ways to send a quote, or else what must be corrected first. */
function Send({ quote, faults }: { quote: Quote; faults: Faults }) {
  const [{ source }, { locale }, fullUrl] = [useSession(), useFormat(), useFullUrl()];
  const linkOf = useBuildLinks();
  const [copied, setCopied] = useState<string>();
  if (faults.size > 0) {
    return (
      <div className="quote-send" role="alert">
        <div className="quote-faults">
          {[...faults].map(([key, message]) => (
            <Reason key={key} tone="caution">
              {message}
            </Reason>
          ))}
        </div>
      </div>
    );
  }
  const fragment = fragmentOf(quote);
  const link = typeof fragment === 'string' ? fullUrl(fragment) : undefined;
  const to = quote.to?.split(/[\s<>,;]+/).find((word) => EMAIL_ADDRESS.test(word));
  const mailWith = (buildLinks?: (string | undefined)[]) => ({
    to,
    subject: quoteTitle(quote),
    text: quoteText(quote, { locale, buildLinks }),
    link,
  });
  const whole = mailWith(quote.options.map(({ build }) => linkOf(build)));
  // The quote's link opens the builds too, so theirs are left out where that lets the message fit a mail program.
  const mail = [whole, ...(link ? [mailWith()] : [])].find((each) => mailLink(each).isWhole) ?? whole;
  const copy = async () => {
    const hasCopied = await copyText(link ?? '');
    setCopied(hasCopied ? link : undefined);
    return hasCopied;
  };
  return (
    <div className="quote-send" role="group" aria-label="Send">
      <div className="quote-link">
        {link && <CopyField label="Link to the quote" link={link} isCopied={copied === link} copy={copy} />}
        {typeof fragment !== 'string' && <Reason tone="caution">{fragment.message}</Reason>}
        {link && source.ref.kind === 'local' && (
          <Reason tone="caution">
            This catalog is only in your browser, so the link opens nowhere else. Print the quote, or publish the
            catalog.
          </Reason>
        )}
      </div>
      <MailButton mail={mail}>Email</MailButton>
      <PrintButton link={link} />
    </div>
  );
}

function Writer({ options, onClose }: { options: readonly ResolvedOption[]; onClose: () => void }) {
  const session = useSession();
  const draft = useStore(quoteDraftOf(session));
  const [today] = useState(() => dayOf(new Date()));
  const { quote, faults } = readDraft(draft, options, session.catalog.currency, today);
  return (
    <>
      <div className="modal-body quote-dialog quote-writer">
        <QuoteForm options={options} faults={faults} today={today} onClose={onClose} />
        <div className="quote-preview" role="region" aria-label="Preview" tabIndex={0}>
          <QuotePaper quote={quote} snapshots={options.map(({ snapshot }) => snapshot)} />
        </div>
      </div>
      <Send quote={quote} faults={faults} />
    </>
  );
}

/** The form of a quote, beside the quote as its reader will see it. */
export default function QuoteWriter({ onClose }: { onClose: () => void }) {
  const session = useSession();
  const onScreen = useStore(session.assembly.store, ({ build }) => build);
  const draft = useStore(quoteDraftOf(session));
  const wanted = optionsIn(draft, onScreen);
  const snapshots = useSnapshots(wanted.map(({ build }) => build));
  const options = wanted.flatMap((option, at) => (snapshots?.[at] ? [{ ...option, snapshot: snapshots[at] }] : []));
  // A catalog may have lost the vehicles of all the kept options since the page was loaded.
  const fallback = [{ ...draft.open, build: onScreen, snapshot: session.assembly.snapshot }];
  return (
    <Modal title="Write a quote" onClose={onClose}>
      {snapshots ? (
        <Writer options={options.length > 0 ? options : fallback} onClose={onClose} />
      ) : (
        <p className="modal-body" role="status">
          The parts of the options are loading…
        </p>
      )}
    </Modal>
  );
}
