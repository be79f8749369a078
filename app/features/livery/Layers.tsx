/** The user's own layers: the buttons that add one, the list from the top down, and the selected layer's controls. */
import { CircleDot, Contrast, Equal, Eye, EyeOff, ImagePlus, Shapes, Type } from 'lucide-react';
import { memo } from 'react';
import { LIVERY_LIMITS, sameLayer, type Layer } from '../../../src/assembly/livery.ts';
import { capitalised } from '../../../src/catalog/words.ts';
import { useSession } from '../../session/context.tsx';
import { reveal } from '../../ui/scrolling.ts';
import { addLayer, addPictures } from './add-layer.ts';
import { liveryEditorOf, useLayers } from './editor.ts';
import { onLayerKey } from './keys.ts';
import { KIND_NAMES, layerName } from './layer-name.ts';
import { LayerActions } from './LayerActions.tsx';
import { LayerControls } from './LayerControls.tsx';
import { LayerIcon } from './LayerIcon.tsx';
import { PICTURE_TYPES } from './read-upload.ts';
import { surfaceOf } from './surface.ts';

const TOOLS = [
  ['stripe', Equal],
  ['split', Contrast],
  ['shape', Shapes],
  ['number', CircleDot],
  ['text', Type],
] as const;

function Tools() {
  const session = useSession();
  return (
    <div className="layer-tools" role="group" aria-label="Add a layer">
      {TOOLS.map(([kind, Icon]) => (
        <button key={kind} className="button" onClick={() => addLayer(session, { kind })}>
          <Icon /> {KIND_NAMES[kind]}
        </button>
      ))}
      <label className="button">
        <ImagePlus /> {KIND_NAMES.picture}
        <input
          className="unseen"
          type="file"
          accept={PICTURE_TYPES}
          multiple
          onChange={({ target }) => {
            void addPictures(session, [...(target.files ?? [])]);
            target.value = '';
          }}
        />
      </label>
    </div>
  );
}

const Row = memo(
  function LayerRow({ layer, isSelected }: { layer: Layer; isSelected: boolean }) {
    const session = useSession();
    const editor = liveryEditorOf(session);
    const { kind, style, text, picture, colour, side, isHidden } = layer;
    const name = layerName(layer);
    const select = () => {
      editor.select(layer.id);
      surfaceOf(session)?.show(layer);
    };
    const toggle = () =>
      editor.change({ ...layer, isHidden: !isHidden || undefined }, isHidden ? 'Show a layer' : 'Hide a layer');
    return (
      <li ref={isSelected ? reveal : undefined} data-hidden={isHidden}>
        <button
          className="line"
          aria-pressed={isSelected}
          onClick={select}
          onKeyDown={({ nativeEvent }) => isSelected && onLayerKey(session, nativeEvent)}
        >
          <LayerIcon {...{ kind, style, text, picture, colour }} />
          <span className="grow clipped">{name}</span>
          <small>{capitalised(side)}</small>
        </button>
        <button
          className="button quiet icon"
          aria-label={`Hide ${name}`}
          title="Hide"
          aria-pressed={isHidden ?? false}
          onClick={toggle}
        >
          {isHidden ? <EyeOff /> : <Eye />}
        </button>
      </li>
    );
  },
  (before, now) => before.isSelected === now.isSelected && sameLayer(before.layer, now.layer),
);

export function Layers() {
  const { layers, selected } = useLayers();
  return (
    <>
      <Tools />
      {layers.length > 0 ? (
        <ul className="layers" aria-label="Layers">
          {layers.toReversed().map((layer) => (
            <Row key={layer.id} layer={layer} isSelected={layer === selected} />
          ))}
        </ul>
      ) : (
        <p className="muted">
          Add a layer, and then drag it into place on the vehicle. A picture can be a PNG, JPEG, WebP or SVG.
        </p>
      )}
      {selected && <LayerActions layer={selected} />}
      {selected && <LayerControls key={selected.id} layer={selected} />}
      {!selected && layers.length > 0 && (
        <p className="muted">
          Choose a layer here or on the vehicle. You have used {layers.length} of {LIVERY_LIMITS.layers}.
        </p>
      )}
    </>
  );
}
