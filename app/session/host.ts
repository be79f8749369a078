import { createContext } from 'react';
import type { Build } from '../../src/assembly/build.ts';
import type { Cart } from '../../src/buying/cart.ts';
import type { Picked } from '../../src/catalog/files/bundle.ts';
import { SharingError } from '../../src/sharing/errors.ts';
import { encodeLink } from '../../src/sharing/link.ts';
import { useProvided } from '../ui/context.ts';
import type { CatalogRef, CatalogSource } from './source.ts';

/** `link` opens the build, and is `null` if that is too large for a link. */
export type CartHandover = Cart & { link: string | null };

/** What the page around a session does for it. Features use this in place of `location`. */
export interface Host {
  /** Holds the session's screen. Shortcuts and dropped files count only inside it. */
  element: HTMLElement;
  /** The URL that opens a catalog, with no build. */
  urlOf: (ref: CatalogRef) => string;
  /** The URL that opens this session's catalog with a fragment, such as that of a build or a room. */
  urlWith: (fragment: string) => string;
  /** Ends this session, and starts one with another catalog. */
  openCatalog: (ref: CatalogRef) => void;
  /** Opens this session's catalog again, after its files have changed. `hasDraft` says that its build is the latest draft. */
  reopen: (hasDraft: boolean) => void;
  /** Stores a catalog, a model or a mod that the user has picked, and opens it. */
  importFiles: (files: Picked[]) => void;
  /** Offers the page the items for its cart. It gives `true` if the page has taken them, so that no link is opened. */
  addToCart?: (cart: CartHandover) => boolean;
  /** The page has said that it fills its cart itself, so there is a button for that whatever the catalog's shop is. */
  hasCart?: boolean;
  /** There is no Coachwork site, so links lead to the page itself, which can open a build but no quote. */
  lacksFullApp?: boolean;
}

export const HostContext = createContext<Host | undefined>(undefined);

export function useHost(): Host {
  return useProvided(HostContext, 'a host');
}

/** The link that opens a build, or the reason why the build cannot have one. */
export function linkTo(
  build: Build,
  host: Pick<Host, 'urlWith'>,
  { linkBases }: CatalogSource,
  title = '',
): string | SharingError {
  try {
    return host.urlWith(encodeLink(build, { bases: linkBases, title: title || undefined }));
  } catch (error) {
    if (error instanceof SharingError) return error;
    throw error;
  }
}
