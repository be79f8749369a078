import { useEffect, useState, type ComponentType } from 'react';
import { useStore } from 'zustand';
import { useSession } from '../../../session/context.tsx';
import { loadOnDemand } from '../../../ui/load-on-demand.ts';
import { receivedQuoteOf } from '../received-quote.ts';

/** Shows the quote of a link over the reader's own build, which stays as it is. */
export function ReceivedQuote() {
  const session = useSession();
  const { fragment } = useStore(receivedQuoteOf(session));
  const [reader, setReader] = useState<{ default: ComponentType<{ fragment: string }> }>();
  useEffect(() => {
    if (fragment) void loadOnDemand(session, 'The quote', () => import('./QuoteReader.tsx')).then(setReader);
  }, [session, fragment]);
  return fragment && reader && <reader.default key={fragment} fragment={fragment} />;
}
