/** The open mod, for the modules that load only when there is one. */
import { opened } from '../../session/session.ts';

if (!opened.mod) throw new Error('No mod is open.');

export const mod = opened.mod;
