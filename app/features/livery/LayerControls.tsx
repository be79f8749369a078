/** What the selected layer looks like, and where it is. The sliders do all that a drag does, also without a 3D view. */
import { LIVERY_LIMITS, SIDES, type Layer } from '../../../src/assembly/livery.ts';
import { FINISHES } from '../../../src/catalog/schema.ts';
import { capitalised } from '../../../src/catalog/words.ts';
import { homeOn, pointOn } from '../../../src/livery/new-layer.ts';
import { canWrap } from '../../../src/livery/shapes/projection.ts';
import { stylesOf } from '../../../src/livery/shapes/styles.ts';
import { LEAST_SIZE_MM, movedTo, resized, scaled, turnedTo } from '../../../src/livery/transforms.ts';
import { useSession } from '../../session/context.tsx';
import { useFormat } from '../../ui/format.ts';
import { Segments } from '../../ui/Segments.tsx';
import { Slider } from '../../ui/Slider.tsx';
import { toUs, useUnits } from '../../ui/units.ts';
import { aspectOf } from '../../viewer/livery/draw-layer.ts';
import { useDragAsOneStep } from '../finish/gesture.ts';
import { TypedField } from '../finish/TypedField.tsx';
import { ColourChoice } from './ColourChoice.tsx';
import { liveryEditorOf } from './editor.ts';
import { KEYS_HINT } from './keys.ts';
import { LayerIcon } from './LayerIcon.tsx';
import { boundsOf, surfaceOf } from './surface.ts';

/** A text grows and shrinks with its letters, and stays as stretched as it was. */
function relettered(layer: Layer, change: Pick<Layer, 'text' | 'style'>): Layer {
  const next = { ...layer, ...change };
  if (layer.kind !== 'text' || !next.text?.trim()) return next;
  const stretch = layer.text?.trim() ? layer.width / aspectOf(layer) : layer.height;
  return resized(next, stretch * aspectOf(next), layer.height);
}

function Look({ layer }: { layer: Layer }) {
  const editor = liveryEditorOf(useSession());
  const { kind, text, picture, colour, finish } = layer;
  const styles = stylesOf(kind);
  const isNumber = kind === 'number';
  return (
    <>
      {(isNumber || kind === 'text') && (
        <TypedField
          label={isNumber ? 'Race number' : 'Wording'}
          value={text ?? ''}
          maxLength={isNumber ? 4 : LIVERY_LIMITS.textLength}
          onChange={(typed) => editor.change(relettered(layer, { text: typed }), 'Edit a text')}
        />
      )}
      {styles.length > 0 && (
        <div className="layer-styles" role="group" aria-label="Style">
          {styles.map((style) => (
            <button
              key={style}
              aria-label={capitalised(style)}
              title={capitalised(style)}
              aria-pressed={style === (layer.style ?? styles[0])}
              onClick={() => editor.change(relettered(layer, { style }), 'Layer style')}
            >
              <LayerIcon {...{ kind, style, text, picture, colour }} />
            </button>
          ))}
        </div>
      )}
      {(kind !== 'picture' || layer.style === 'tinted') && (
        <ColourChoice
          label="Colour"
          colour={colour}
          onChange={(next) => editor.change({ ...layer, colour: next }, 'Layer colour')}
        />
      )}
      <Segments
        label="Finish"
        options={FINISHES.map((each) => [each, capitalised(each)])}
        value={finish}
        onChange={(next) => editor.change({ ...layer, finish: next }, 'Layer finish')}
      />
    </>
  );
}

function Placement({ layer }: { layer: Layer }) {
  const session = useSession();
  const [editor, bounds] = [liveryEditorOf(session), boundsOf(session)];
  const [format, units, inputProps] = [useFormat(), useUnits(), useDragAsOneStep()];
  const { side, x, y, width, height, turn } = layer;
  const [[left, bottom], [right, top]] = [pointOn(side, bounds, [0, 0]), pointOn(side, bounds, [1, 1])];
  const longest = Math.ceil((bounds.max[2] - bounds.min[2]) * 1.4);
  const lengthText = (mm: number) =>
    units === 'us' ? `${toUs(mm, 'mm', format).number} in` : `${format.formatNumber(mm)} mm`;
  const length = (
    label: string,
    step: string,
    value: number,
    [min, max]: [number, number],
    to: (mm: number) => Layer,
  ) => (
    <Slider
      {...{ label, value, inputProps }}
      text={lengthText(value)}
      range={{ min, max, step: 5 }}
      onChange={(mm) => editor.change(to(mm), step)}
    />
  );
  const moveToSide = (next: Layer['side']) => {
    const moved = movedTo(
      { ...layer, side: next },
      layer.kind === 'stripe' ? pointOn(next, bounds) : homeOn(next, bounds),
    );
    if (editor.change(moved, 'Move a layer')) surfaceOf(session)?.show(moved);
  };
  return (
    <>
      <h3 className="heading">Place</h3>
      <Segments
        label="Side"
        options={SIDES.map((each) => [each, capitalised(each)])}
        value={side}
        onChange={moveToSide}
      />
      <div className="layer-sliders">
        {length('Across', 'Move a layer', x, [left, right], (mm) => movedTo(layer, [mm, y]))}
        {length(side === 'top' ? 'Along' : 'Up', 'Move a layer', y, [bottom, top], (mm) => movedTo(layer, [x, mm]))}
        {layer.kind !== 'split' && (
          <>
            {length(
              layer.kind === 'stripe' ? 'Length' : 'Width',
              'Stretch a layer',
              width,
              [LEAST_SIZE_MM, longest],
              (mm) => resized(layer, mm, height),
            )}
            {length(
              layer.kind === 'stripe' ? 'Thickness' : 'Size',
              'Scale a layer',
              height,
              [LEAST_SIZE_MM, longest / 4],
              (mm) => (layer.kind === 'stripe' ? resized(layer, width, mm) : scaled(layer, mm / height)),
            )}
          </>
        )}
        <Slider
          label="Turn"
          text={`${format.formatNumber(turn)}°`}
          range={{ min: -179, max: 180, step: 1 }}
          value={turn}
          inputProps={inputProps}
          onChange={(degrees) => editor.change(turnedTo(layer, degrees), 'Turn a layer')}
        />
      </div>
      {canWrap(side) && (
        <label className="tick">
          <input
            type="checkbox"
            checked={layer.wraps ?? false}
            onChange={() => editor.change({ ...layer, wraps: !layer.wraps || undefined }, 'Wrap a layer')}
          />
          {side === 'top' ? 'Wrap down the ends and the sides' : 'Wrap round to the other side'}
        </label>
      )}
      <small className="keys-hint">{KEYS_HINT}</small>
    </>
  );
}

export function LayerControls({ layer }: { layer: Layer }) {
  return (
    <>
      <Look layer={layer} />
      <Placement layer={layer} />
    </>
  );
}
