import { createContext, use } from 'react';

export const PortalContext = createContext<HTMLElement | undefined>(undefined);

/** The element that dialogs are added to. In another site's page it is inside the shadow root, where the styles are. */
export function usePortal(): HTMLElement {
  return use(PortalContext) ?? document.body;
}
