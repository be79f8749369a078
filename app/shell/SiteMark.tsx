import { BrandMark } from '../features/brand/BrandMark.tsx';
import { exportedSiteName } from './site-name.ts';

/** The shop's logo and name, or else the site's. */
export function SiteMark() {
  const siteName = exportedSiteName();
  return (
    <BrandMark>
      {siteName === undefined ? (
        <>
          <img src="icon.svg" alt="" /> Coachwork
        </>
      ) : (
        <span className="clipped">{siteName}</span>
      )}
    </BrandMark>
  );
}
