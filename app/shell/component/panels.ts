import { createStore } from 'zustand';
import { perSession } from '../../session/session.ts';
import { PANELS, type Panel } from './options.ts';

/** The panels that a screen shows. The page around an element or a frame may leave some out. */
export const panelsOf = perSession(() => createStore<readonly Panel[]>(() => PANELS));
