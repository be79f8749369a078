import type { Part } from '../../src/catalog/schema.ts';
import { PartPicture } from '../session/PartPicture.tsx';
import './build-picture.css';

/** What `usePicture` gives. Where there can be no picture, the vehicle's stock one stands in, and says so. */
export function BuildPicture({ picture, vehicle }: { picture: string | null | undefined; vehicle: Part | undefined }) {
  return (
    <span className="build-picture" aria-busy={picture === undefined}>
      {picture === null ? (
        <PartPicture of={vehicle ?? {}} />
      ) : (
        <span className="picture">{picture && <img src={picture} alt="" />}</span>
      )}
      {picture === null && vehicle?.picture && (
        <span className="badge" aria-hidden>
          Stock picture
        </span>
      )}
    </span>
  );
}
