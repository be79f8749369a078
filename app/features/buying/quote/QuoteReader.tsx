import { Rotate3d } from 'lucide-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import { sameBuild } from '../../../../src/assembly/build-fields.ts';
import { moneyWriter } from '../../../../src/buying/money.ts';
import { decodeQuoteLink } from '../../../../src/buying/quote-link.ts';
import { quoteTitle } from '../../../../src/buying/quote-text.ts';
import { dayOf, optionTitle } from '../../../../src/buying/quote-words.ts';
import { quoteTotals, type Quote } from '../../../../src/buying/quote.ts';
import { SharingError } from '../../../../src/sharing/errors.ts';
import { useSession } from '../../../session/context.tsx';
import { useFormat } from '../../../ui/format.ts';
import { Modal } from '../../../ui/Modal.tsx';
import { useDialog } from '../../../ui/OnDemand.tsx';
import { Reason } from '../../../ui/Tone.tsx';
import { draftsOf } from '../../drafts/drafts.ts';
import { MailButton } from '../MailButton.tsx';
import { receivedQuoteOf } from '../received-quote.ts';
import { useFullUrl } from '../use-links.ts';
import { newDraft, quoteDraftOf } from './draft.ts';
import { PrintButton } from './PrintButton.tsx';
import { QuotePaper } from './QuotePaper.tsx';
import { differencesFrom, QuoteWarnings } from './QuoteWarnings.tsx';
import { draftFrom } from './read-draft.ts';
import { useSnapshots } from './use-snapshots.ts';

const NOTICE = 'quote';

function Reader({ quote, fragment, onClose }: { quote: Quote; fragment: string; onClose: () => void }) {
  const session = useSession();
  const { assembly, catalog, notify, dismiss } = session;
  const { locale } = useFormat();
  const link = useFullUrl()(fragment);
  const builds = useMemo(() => quote.options.map(({ build }) => build), [quote]);
  const snapshots = useSnapshots(builds);
  const differences = snapshots ? differencesFrom(quote, snapshots, locale) : [];
  const [today] = useState(() => dayOf(new Date()));
  const writer = useDialog('The quote', () => import('./QuoteWriter.tsx'));
  const email = catalog.index.source.shop?.email;
  const totalOf = (at: number) =>
    quote.options.slice(at, at + 1).map((option) => moneyWriter(quote, locale)(quoteTotals(quote, option).total));
  useEffect(() => dismiss(NOTICE), [dismiss]);
  // The dialog would focus its first button. A reader starts with the text, and the arrow keys scroll from there.
  const start = useRef<HTMLDivElement>(null);
  useEffect(() => start.current?.focus({ preventScroll: true }), []);

  const back = { label: 'Back to the quote', run: () => receivedQuoteOf(session).setState({ fragment }) };
  function close(): void {
    onClose();
    notify({ id: NOTICE, tone: 'note', text: 'This is your own build, and not the quoted one.', actions: [back] });
  }

  function show(at: number): void {
    const build = builds[at];
    if (!build) return;
    onClose();
    if (!sameBuild(build, assembly.build)) draftsOf(session).openShared(build, 'Open a quote');
    const prices =
      differences.length > 0
        ? 'Here the parts have today’s prices, which differ.'
        : 'The price here is of the parts alone.';
    draftsOf(session).offerOwnBuild(`${optionTitle(quote, at)}, quoted at ${totalOf(at).join()}. ${prices}`, [back]);
  }

  function revise(): void {
    const store = quoteDraftOf(session);
    const before = store.getState();
    const draft = draftFrom(quote, snapshots?.filter((each) => each !== undefined) ?? [], newDraft(catalog));
    store.setState({ ...draft, unwanted: assembly.build }, true);
    const actions = [{ label: 'Undo', run: () => store.setState(before, true) }];
    notify({
      id: NOTICE,
      tone: 'note',
      text: 'This is a new quote, at today’s prices. It replaces the one that you were writing.',
      actions,
    });
    writer.open();
  }

  const actionsFor = (at: number) => (
    <>
      {snapshots?.[at] && (
        <button className="button" onClick={() => show(at)}>
          <Rotate3d /> See in 3D
        </button>
      )}
      {email && (
        <MailButton
          isPrimary
          mail={{
            to: email,
            subject: `${quoteTitle(quote)}: ${optionTitle(quote, at)}`,
            text: `I would like to order ${optionTitle(quote, at)}, quoted at ${totalOf(at).join()}.`,
            link,
          }}
        >
          Order by email
        </MailButton>
      )}
    </>
  );
  if (writer.Dialog) return <writer.Dialog onClose={writer.close} />;
  return (
    <Modal title="Your quote" actions={<PrintButton link={link} />} onClose={close}>
      <div className="modal-body quote-dialog" tabIndex={0}>
        <div ref={start} className="quote-start" tabIndex={-1}>
          {' '}
          <QuotePaper
            quote={quote}
            snapshots={snapshots ?? []}
            warnings={<QuoteWarnings quote={quote} today={today} differences={differences} />}
            actionsFor={actionsFor}
          >
            {!snapshots && (
              <Reason tone="note">The quoted prices have not yet been compared with today’s catalog.</Reason>
            )}
            {snapshots?.every(Boolean) && (
              <button className="link" onClick={revise}>
                Start a new quote from this one
              </button>
            )}
          </QuotePaper>
        </div>
      </div>
    </Modal>
  );
}

function read(fragment: string): Quote | SharingError | undefined {
  try {
    return decodeQuoteLink(fragment);
  } catch (error) {
    if (error instanceof SharingError) return error;
    throw error;
  }
}

export default function QuoteReader({ fragment }: { fragment: string }) {
  const session = useSession();
  const [quote] = useState(() => read(fragment));
  const close = () => receivedQuoteOf(session).setState({ fragment: undefined });
  if (quote && !(quote instanceof SharingError)) return <Reader quote={quote} fragment={fragment} onClose={close} />;
  return (
    <Modal title="This quote cannot be opened" onClose={close}>
      <p className="modal-body" role="alert">
        {quote?.message}
      </p>
    </Modal>
  );
}
