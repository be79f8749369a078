import { useState, type ReactNode } from 'react';
import { useSession, useSessionState } from '../../session/context.tsx';
import './brand.css';

/** The shop's logo and name. `children` stand in where the catalog has neither. */
export function BrandMark({ children }: { children?: ReactNode }) {
  const { source, catalog } = useSession();
  const { name, logo, darkLogo } = useSessionState(({ committed }) => committed.index.source.brand) ?? {};
  const [failed, setFailed] = useState<string>();
  if (!name && (!logo || logo === failed)) return children;
  const picture = (file: string, theme: string | undefined) => (
    <img
      className="logo"
      part="logo"
      data-for={theme}
      src={source.files.urlOf(file)}
      alt={name ? '' : catalog.name}
      onError={() => setFailed(logo)}
    />
  );
  return (
    <>
      {logo && logo !== failed && picture(logo, darkLogo && 'light')}
      {logo && logo !== failed && darkLogo && picture(darkLogo, 'dark')}
      {name && <span className="clipped">{name}</span>}
    </>
  );
}
