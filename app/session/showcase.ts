import { createStore } from 'zustand';
import type { Build } from '../../src/assembly/build.ts';
import { perSession } from './session.ts';

/** The showcase is what the visitor of a link sees first: the build alone, with nothing to edit. */
export interface Showcase {
  isOpen: boolean;
  /** The name that the link gave to a build. */
  named?: { build: Build; title: string };
}

export const showcaseOf = perSession(() => createStore<Showcase>(() => ({ isOpen: false })));
