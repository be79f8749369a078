import { createStore } from 'zustand';
import { perSession } from '../../session/session.ts';

/** The fragment of the quote's link that is being read. The page's URL keeps it for as long as the quote is open. */
export const receivedQuoteOf = perSession(() => createStore<{ fragment?: string }>(() => ({})));
