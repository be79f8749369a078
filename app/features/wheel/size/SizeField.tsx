import { ArrowRight } from 'lucide-react';
import { useId, useRef, type ReactNode } from 'react';
import { isPhone } from '../../../ui/phone.ts';
import { Reason } from '../../../ui/Tone.tsx';
import { LONGEST_SIZE_TEXT } from './read-sizes.ts';

export const EXAMPLE = '18x9.5 ET38 265/35';

interface SizeFieldProps {
  /** The size that is fitted. The field shows it while nothing is typed. */
  fitted: string;
  typed: string | undefined;
  error: string | undefined;
  onType: (text: string | undefined) => void;
  /** Returns whether the text was a size. */
  onSubmit: (text: string) => boolean;
  /** Stands beside the field. */
  children: ReactNode;
}

export function SizeField({ fitted, typed, error, onType, onSubmit, children }: SizeFieldProps) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const submit = () => {
    const isSize = onSubmit(typed ?? fitted);
    // A phone's keyboard would cover the answer.
    if (isSize && isPhone(input.current)) input.current?.blur();
    else input.current?.select();
  };
  return (
    <div className="size-entry">
      <label htmlFor={id}>Wheel and tyre size</label>
      <div className="size-field">
        <input
          ref={input}
          id={id}
          className="field"
          value={typed ?? fitted}
          placeholder={`Such as ${EXAMPLE}`}
          maxLength={LONGEST_SIZE_TEXT}
          enterKeyHint="go"
          autoComplete="off"
          spellCheck={false}
          aria-invalid={error !== undefined}
          aria-describedby={error && `${id}error`}
          onFocus={({ target }) => typed === undefined && target.select()}
          onChange={({ target }) => onType(target.value)}
          onKeyDown={({ key, nativeEvent }) => {
            if (key === 'Enter' && !nativeEvent.isComposing) submit();
            if (key === 'Escape') onType(undefined);
          }}
        />
        {typed !== undefined && (
          <button className="button primary icon" aria-label="Try this size" onClick={submit}>
            <ArrowRight />
          </button>
        )}
      </div>
      {children}
      {error && (
        <p id={`${id}error`} role="alert">
          <Reason tone="caution">{error}</Reason>
        </p>
      )}
    </div>
  );
}
