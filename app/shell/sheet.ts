import { createStore } from 'zustand';
import { perSession } from '../session/session.ts';

/** A phone has room for one of the two panels. This is the one that its sheet shows. */
export const sheetOf = perSession(() => createStore<'slots' | 'parts'>(() => 'slots'));
