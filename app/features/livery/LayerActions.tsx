import { ArrowDown, ArrowLeftRight, ArrowUp, Copy, FlipHorizontal2, Trash2 } from 'lucide-react';
import type { Layer } from '../../../src/assembly/livery.ts';
import { pointOn } from '../../../src/livery/new-layer.ts';
import { sheetOf } from '../../../src/livery/shapes/projection.ts';
import { useSession } from '../../session/context.tsx';
import { useLayers } from './editor.ts';
import { boundsOf, surfaceOf } from './surface.ts';

export function LayerActions({ layer }: { layer: Layer }) {
  const session = useSession();
  const { editor, layers } = useLayers();
  const copyAcross = () => {
    const copy = editor.copyToOtherSide(layer, pointOn('top', boundsOf(session))[0]);
    if (copy) surfaceOf(session)?.show(copy);
  };
  const flip = () => editor.change({ ...layer, isFlipped: !layer.isFlipped || undefined }, 'Flip a layer');
  const actions = [
    {
      name: 'Raise',
      Icon: ArrowUp,
      run: () => editor.reorder(layer, 1),
      isOff: layer === layers.at(-1),
      repeats: true,
    },
    { name: 'Lower', Icon: ArrowDown, run: () => editor.reorder(layer, -1), isOff: layer === layers[0], repeats: true },
    { name: 'Duplicate', Icon: Copy, run: () => editor.duplicate(layer) },
    {
      name: 'Other side',
      hint: 'Copy to the other side',
      Icon: ArrowLeftRight,
      run: copyAcross,
      isOff: sheetOf(layer) === 'acrossWrap',
    },
    { name: 'Flip', Icon: FlipHorizontal2, run: flip, isOff: layer.kind === 'split' || layer.kind === 'stripe' },
    { name: 'Delete', Icon: Trash2, run: () => editor.remove(layer) },
  ];
  return (
    <div className="layer-actions" role="group" aria-label="The selected layer">
      {actions.map(({ name, hint, Icon, run, isOff, repeats }) => (
        <button key={name} className="button quiet" title={hint} disabled={isOff} data-repeats={repeats} onClick={run}>
          <Icon /> {name}
        </button>
      ))}
    </div>
  );
}
