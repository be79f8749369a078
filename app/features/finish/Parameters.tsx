import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { Trial } from '../../../src/assembly/trial.ts';
import type { RangeParameter, Size } from '../../../src/catalog/schema.ts';
import { isRange, nearestValue, sizedReference, sizeOfPart } from '../../../src/catalog/sizes.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { slotNames } from '../../session/names.ts';
import { chosenTogether } from '../../session/pairs.ts';
import { ParameterField, type ParameterFieldProps } from '../../session/ParameterField.tsx';
import { trySteps } from '../../session/try-steps.ts';
import { useDragAsOneStep } from './gesture.ts';

interface SliderProps extends ParameterFieldProps<RangeParameter> {
  onPreview: (size: Size | undefined) => void;
}

/** A drag previews each size that it passes, and fits the one at which it ends. */
function Slider({ part, parameter, onChange, onPreview }: SliderProps) {
  const { name, label = name, unit = '', min, max, step, increment = step } = parameter;
  const input = useRef<HTMLInputElement>(null);
  const [dragged, setDragged] = useState<number>();
  const fitted = sizeOfPart(part)[name];
  const value = dragged ?? Number(fitted ?? part.specs?.[name] ?? min);
  const drop = () => {
    setDragged(undefined);
    onPreview(undefined);
  };
  const take = useEffectEvent((to: number) => {
    drop();
    if (to !== fitted) onChange({ [name]: to }, label);
  });
  // React's `onChange` is the browser's `input`. The browser's own `change` comes when a drag ends.
  useEffect(() => {
    const slider = input.current;
    let last = 0;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    slider?.addEventListener('input', () => (last = nearestValue(parameter, slider.valueAsNumber)), options);
    slider?.addEventListener('change', () => take(last), options);
    return () => listening.abort();
  }, [parameter]);
  return (
    <div>
      <ParameterField {...{ part, parameter, onChange }} shown={dragged} />
      <input
        ref={input}
        type="range"
        aria-label={label}
        aria-valuetext={`${value} ${unit}`.trim()}
        {...{ min, max, value }}
        step={increment}
        onChange={({ target }) => {
          const to = nearestValue(parameter, target.valueAsNumber);
          setDragged(to);
          onPreview({ [name]: to });
        }}
        // A drag that ends where it began brings no `change`.
        onPointerUp={() => value === fitted && drop()}
        onBlur={drop}
        {...useDragAsOneStep()}
      />
    </div>
  );
}

/** The controls for the parameters of the part in a slot. A size that does not fit is staged, and says why. */
export default function Parameters({ path }: { path: string }) {
  const session = useSession();
  const snapshot = useSessionState((state) => state.working);
  const part = snapshot.at(path)?.fill?.part;
  if (!part?.parameters) return null;

  const changesTo = (reference: string) => {
    const { separated, allRound } = session.store.getState();
    return chosenTogether(path, snapshot, separated, allRound).map((each) => ({ path: each, part: reference }));
  };
  const fit = (reference: string, step: string) => {
    const changes = changesTo(reference);
    const [misfit] = new Trial(snapshot, changes).misfits;
    // Another part would be built in its place, and these controls would go.
    if (misfit)
      return session.notify({ id: 'refusal', tone: 'caution', text: `Nothing was changed. ${misfit.reason}.` });
    const paths = changes.map((change) => change.path);
    trySteps(session, changes, `${slotNames(changes, snapshot)}: ${step}`, paths);
  };
  const onChange = (size: Size, label: string) => fit(sizedReference(part, size), label);
  const onPreview = (size: Size | undefined) => {
    const trial = size && new Trial(snapshot, changesTo(sizedReference(part, size)));
    session.preview(trial?.misfits.length === 0 ? trial.result : undefined);
  };
  return (
    <div className="parameters">
      {part.parameters.map((parameter) =>
        isRange(parameter) ? (
          <Slider key={parameter.name} {...{ part, parameter, onChange, onPreview }} />
        ) : (
          <ParameterField key={parameter.name} {...{ part, parameter, onChange }} />
        ),
      )}
      <button className="link" disabled={!part.sizeOf} onClick={() => fit(part.sizeOf ?? part.guid, 'Standard size')}>
        Back to the standard size
      </button>
    </div>
  );
}
