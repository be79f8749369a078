import { useId } from 'react';
import { useSessionState } from '../../session/context.tsx';
import { stockOf } from '../../../src/assembly/stock.ts';
import { contextOf } from '../../ui/canvas.ts';
import { Reason } from '../../ui/Tone.tsx';
import { plus, type Ellipse, type Point } from './ellipse.ts';
import { findRim } from './find-rim.ts';
import { wheelPathOf, type Axle, type Mark, type MarkedPhoto } from './marked-photo.ts';
import { diameterIn, stockSizeAt } from './photo-wheel.ts';
import { RimMarker, WheelPicker } from './RimMarker.tsx';

/** The rim is searched for in a copy of the photo with this longer side. */
const SEARCHED_SIDE = 1000;

function rimNear(photo: HTMLCanvasElement, point: Point): Ellipse {
  const scale = SEARCHED_SIDE / Math.max(photo.width, photo.height);
  const [width, height] = [Math.ceil(photo.width * scale), Math.ceil(photo.height * scale)];
  const small = contextOf(width, height, { willReadFrequently: true });
  small.drawImage(photo, 0, 0, photo.width * scale, photo.height * scale);
  const scaled = (vector: Point, factor: number) => plus({ x: 0, y: 0 }, vector, factor);
  const { centre, up, right } = findRim(small.getImageData(0, 0, width, height), scaled(point, scale));
  return { centre: scaled(centre, 1 / scale), up: scaled(up, 1 / scale), right: scaled(right, 1 / scale) };
}

/** Tells whether a mark's size, if one was typed, gives a rim's diameter. */
export function isReadable(mark: Mark | undefined): boolean {
  return mark?.size === undefined || diameterIn(mark.size) !== undefined;
}

interface MarkStepProps {
  marked: MarkedPhoto;
  axle: Axle;
  onChange: (mark: Mark | undefined) => void;
}

/** The user points at one wheel, and then corrects the ellipse that is found there. */
export function MarkStep({ marked: { photo, marks }, axle, onChange }: MarkStepProps) {
  const [mark, other] = [marks[axle], marks[axle === 'front' ? 'rear' : 'front']];
  const stockSize = useSessionState(({ committed }) => stockSizeAt(stockOf(committed), wheelPathOf(axle, 'l')));
  const hint = useId();
  if (!mark)
    return (
      <>
        <p>
          Click or tap <b>the middle of the {axle} wheel</b>.
        </p>
        <WheelPicker
          photo={photo}
          other={other?.ellipse}
          label={`The middle of the ${axle} wheel`}
          onPick={(point) => onChange({ ellipse: rimNear(photo, point), size: other?.size })}
        />
      </>
    );
  return (
    <>
      <p>
        Drag the handles until the line follows <b>the outer edge of the metal rim</b>, inside the tyre.
      </p>
      <RimMarker photo={photo} ellipse={mark.ellipse} onChange={(ellipse) => onChange({ ...mark, ellipse })} />
      <div className="row photo-size">
        <label className="row grow">
          Size in the photo
          <input
            className="field"
            maxLength={100}
            spellCheck={false}
            placeholder={stockSize}
            value={mark.size ?? ''}
            aria-invalid={!isReadable(mark)}
            aria-describedby={hint}
            onChange={({ target }) => onChange({ ...mark, size: target.value || undefined })}
          />
        </label>
        <button className="button" onClick={() => onChange(undefined)}>
          Remove
        </button>
      </div>
      <small id={hint}>
        {isReadable(mark) ? (
          `This sets the scale. Type the size on the tyre if the wheel in the photo is not ${diameterIn(stockSize)}″.`
        ) : (
          <Reason tone="caution">Type a size such as 225/45R17, or 17×7.5 ET45.</Reason>
        )}
      </small>
    </>
  );
}
