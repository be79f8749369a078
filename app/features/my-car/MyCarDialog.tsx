import { useEffect, useRef, useState, type SyntheticEvent } from 'react';
import type { Part } from '../../../src/catalog/schema.ts';
import { useSession } from '../../session/context.tsx';
import { perSession } from '../../session/session.ts';
import { Modal } from '../../ui/Modal.tsx';
import { useUnits } from '../../ui/units.ts';
import { Field } from './Field.tsx';
import { atAxle, MEASUREMENTS, textsOf, type FieldName, type Texts } from './form-texts.ts';
import { Measurements } from './Measurements.tsx';
import { myCarFormOf } from './my-car.ts';
import { myCarIn, openMyCar } from './open-my-car.ts';
import { readForm } from './read-form.ts';

/** What was typed for a car and not yet used, so that closing the form loses nothing. */
const unsentOf = perSession(() => new WeakMap<Part, Texts>());

function hasMeasurement(texts: Texts): boolean {
  return MEASUREMENTS.some((name) => texts[name] ?? texts[atAxle('rear', name)]);
}

function MyCarForm({ car, wanted: asked, onDone }: { car: Part; wanted: string; onDone: () => void }) {
  const [session, units] = [useSession(), useUnits()];
  const unsent = unsentOf(session);
  const [texts, setTexts] = useState(() => unsent.get(car) ?? textsOf(car.size));
  const [wanted, setWanted] = useState(asked);
  const [isStaggered, setStaggered] = useState(Boolean(texts.rearWheel ?? texts.rearTyre));
  const [isMeasuring, setMeasuring] = useState(hasMeasurement(texts));
  const [refusals, setRefusals] = useState(0);
  const form = useRef<HTMLFormElement>(null);
  const used = isStaggered ? texts : { ...texts, rearWheel: '', rearTyre: '' };
  const { size, faults } = readForm(used, car, units);
  useEffect(
    () => form.current?.querySelector<HTMLElement>(refusals ? '[aria-invalid=true]' : 'input')?.focus(),
    [refusals],
  );

  const bind = (name: FieldName) => ({
    value: texts[name],
    fault: refusals > 0 ? faults[name] : undefined,
    onChange(text: string) {
      const next = { ...texts, [name]: text };
      unsent.set(car, next);
      setTexts(next);
    },
  });
  const submit = (event: SyntheticEvent) => {
    event.preventDefault();
    if (hasMeasurement(faults)) setMeasuring(true);
    if (Object.keys(faults).length > 0) return setRefusals(refusals + 1);
    const wasOpen = session.assembly.snapshot.vehicle === car;
    if (!openMyCar(session, car, size)) return;
    unsent.delete(car);
    onDone();
    if (wanted.trim()) session.select({ kind: 'slot', path: 'wheel_fl', view: 'size', typed: wanted });
    else if (!wasOpen) session.select({ kind: 'slot', path: 'wheel_fl' });
  };

  return (
    <form ref={form} className="car-form" noValidate onSubmit={submit}>
      <div className="modal-body">
        <p className="muted">Type what your car came with. Every wheel is then judged against it.</p>
        <div className="car-fields">
          <Field
            label="Stock tyre"
            placeholder="Such as 225/45R17 91W"
            hint="On the door sticker, or the sidewall"
            {...bind('tyre')}
          />
          <Field
            label="Stock wheel"
            placeholder="Such as 17×7.5 ET45"
            hint="Stamped behind a spoke, or in the handbook"
            {...bind('wheel')}
          />
          <Field
            label="Bolt pattern"
            placeholder="Such as 5×114.3"
            hint="The number of bolts, and their circle"
            {...bind('pattern')}
          />
          <Field
            label="Centre bore (optional)"
            placeholder="Such as 67.1"
            hint="The hole in the wheel’s middle, in mm"
            {...bind('bore')}
          />
        </div>
        <label className="row car-switch">
          <input type="checkbox" checked={isStaggered} onChange={() => setStaggered(!isStaggered)} /> The rear has other
          sizes
        </label>
        {isStaggered && (
          <div className="car-fields">
            <Field label="Rear tyre" placeholder="As at the front" {...bind('rearTyre')} />
            <Field label="Rear wheel" placeholder="As at the front" {...bind('rearWheel')} />
          </div>
        )}
        <details open={isMeasuring} onToggle={({ currentTarget }) => setMeasuring(currentTarget.open)}>
          <summary>
            <b>Measured gaps (optional)</b> <small>A gap that you leave out reads “not checked”.</small>
          </summary>
          <Measurements bind={bind} />
        </details>
      </div>
      <div className="car-foot">
        <Field label="Size to try (optional)" placeholder="18×9.5 ET38 265/35" value={wanted} onChange={setWanted} />
        <button className="button primary">{wanted.trim() ? 'Check the fit' : 'Use my car'}</button>
      </div>
    </form>
  );
}

export function MyCarDialog({ wanted }: { wanted: string }) {
  const session = useSession();
  const [car] = useState(() => myCarIn(session));
  const close = () => myCarFormOf(session).setState({ wanted: undefined });
  return (
    <Modal title="My car" onClose={close}>
      {car && <MyCarForm car={car} wanted={wanted} onDone={close} />}
    </Modal>
  );
}
