import type { Part } from '../../src/catalog/schema.ts';
import { PartPicture } from '../session/PartPicture.tsx';
import './build-picture.css';

/** Shows the result of `usePicture`. If no picture can be taken, it shows the vehicle's stock picture with a badge. */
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
