import { createStore } from 'zustand';
import { perSession } from '../../session/session.ts';

/** It is true while something outside the order's panel asks for the form of the quote, which that panel opens. */
export const writerRequestOf = perSession(() => createStore(() => false));
