import { useStore, type StoreApi } from 'zustand';
import { Segments } from '../../ui/Segments.tsx';
import { Slider } from '../../ui/Slider.tsx';
import type { Output } from './output/output.ts';
import { SIZES } from './render/shot.ts';

const KINDS = [
  ['picture', 'Picture'],
  ['video', 'Video'],
] as const;
const QUALITIES = [
  ['draft', 'Draft'],
  ['fine', 'Fine'],
] as const;

export function KindChoice({ store, isDisabled }: { store: StoreApi<Output>; isDisabled: boolean }) {
  const kind = useStore(store, (output) => output.kind);
  return (
    <fieldset className="photo-fields" disabled={isDisabled}>
      <Segments
        label="Kind of file"
        options={KINDS}
        value={kind}
        onChange={(value) => store.setState({ kind: value })}
      />
    </fieldset>
  );
}

export function OutputControls({ store }: { store: StoreApi<Output> }) {
  const { kind, size, quality, seconds } = useStore(store);
  return (
    <>
      <h3 className="heading">{kind === 'video' ? 'Turntable video' : 'File'}</h3>
      <Segments
        label="Size"
        options={Object.keys(SIZES).map((name) => [name as Output['size'], name])}
        value={size}
        onChange={(value) => store.setState({ size: value })}
      />
      <Segments
        label="Quality"
        options={QUALITIES}
        value={quality}
        onChange={(value) => store.setState({ quality: value })}
      />
      {kind === 'video' && (
        <Slider
          label="One turn takes"
          text={`${seconds} s`}
          range={{ min: 2, max: 20, step: 1 }}
          value={seconds}
          onChange={(value) => store.setState({ seconds: value })}
        />
      )}
      {kind === 'video' && quality === 'draft' && (
        <small>A draft video has no depth of field and a simpler shadow.</small>
      )}
    </>
  );
}
