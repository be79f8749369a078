import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useSession, useSessionState } from '../../session/context.tsx';
import { sizeText } from './size/part-sizes.ts';
import { readSizes, type WantedSizes } from './size/read-sizes.ts';
import { SizeError } from './size/resize.ts';
import { EXAMPLE, SizeField } from './size/SizeField.tsx';
import { SizeView } from './SizeView.tsx';
import { isApartOf, Sizing } from './size/sizing.ts';
import './size/size.css';

interface WheelFitProps {
  /** The selected slot, which is the wheel's or one on the wheel. */
  path: string;
  wheel: string;
  /** Stands under the verdict. */
  children?: ReactNode;
}

/** The field for the size of the wheels, and the view "Size and fit" while that is open. */
export default function WheelFit({ path, wheel, children }: WheelFitProps) {
  const session = useSession();
  const working = useSessionState((state) => state.working);
  const selection = useSessionState((state) => state.selection);
  const isApart = useStore(isApartOf(session));
  const sizing = useMemo(() => new Sizing(session, working, wheel, isApart), [session, working, wheel, isApart]);
  const { view, typed: searched } = selection.kind === 'slot' ? selection : {};
  const [typed, setTyped] = useState<string>();
  const [error, setError] = useState<string>();
  const [questions, setQuestions] = useState(0);

  const show = (isOpen: boolean) => session.select({ kind: 'slot', path, ...(isOpen && { view: 'size' }) });
  const type = (text: string | undefined) => {
    setTyped(text);
    setError(undefined);
  };
  const resize = (sizes: WantedSizes | undefined): boolean => {
    try {
      if (!sizes) throw new SizeError(`No size was found in that. Type a wheel, a tyre or both, such as ${EXAMPLE}.`);
      sizing.resize(sizes);
      type(undefined);
      return true;
    } catch (cause) {
      if (!(cause instanceof SizeError)) throw cause;
      setError(cause.message);
      return false;
    }
  };
  const ask = (text: string): boolean => {
    setTyped(text);
    const isSize = resize(readSizes(text));
    if (isSize) setQuestions(questions + 1);
    if (searched !== undefined || (isSize && !view)) show(true);
    return isSize;
  };
  const askSearched = useEffectEvent(ask);
  // oxlint-disable-next-line react/set-state-in-effect -- A size from the slot search edits the build, as a typed one does.
  useEffect(() => void (searched !== undefined && askSearched(searched)), [searched]);

  const list = path === wheel ? 'Designs' : 'Parts';
  return (
    <>
      <SizeField fitted={sizeText(sizing.partsAt(wheel))} {...{ typed, error }} onType={type} onSubmit={ask}>
        <button className="link other-view" onClick={() => show(!view)}>
          {view && <ChevronLeft />} {view ? list : 'Size and fit'} {!view && <ChevronRight />}
        </button>
      </SizeField>
      {view && (
        <SizeView sizing={sizing} resize={(size) => resize({ chosen: size })} questions={questions}>
          {children}
        </SizeView>
      )}
    </>
  );
}
