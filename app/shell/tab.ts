import { followBrand } from '../features/brand/look.ts';
import type { Session } from '../session/session.ts';

/** Gives the browser's tab the shop's name and icon, where the catalog has them. */
export function connectTab(session: Session): () => void {
  const icon = document.querySelector<HTMLLinkElement>('link[rel=icon]');
  const [ownTitle, ownIcon = ''] = [document.title, icon?.href];
  return followBrand(session, ({ name, logo, favicon = logo }) => {
    document.title = name ?? ownTitle;
    const href = favicon ? session.source.files.urlOf(favicon) : ownIcon;
    if (icon && icon.href !== href) icon.href = href;
  });
}
