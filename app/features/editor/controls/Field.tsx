import { useId, useState, type KeyboardEvent } from 'react';
import { readPrice, writePrice } from '../../../ui/read-price.ts';
import { Reason } from '../../../ui/Tone.tsx';
import { readList, readNumber } from '../edits/specs.ts';
import { refusalIn } from '../state/catalog-edits.ts';

interface FieldProps<Value> {
  label: string;
  value: Value | undefined;
  /** This may throw to refuse the value. The field then shows the reason, and keeps the typed text. */
  onCommit: (value: Value | undefined) => void;
  placeholder?: string;
  hint?: string;
  /** The accessible name, for a label that makes sense only in its surroundings. */
  fullName?: string;
  suggestions?: readonly string[];
  look?: 'number' | 'code';
  takesFocus?: boolean;
}

/** A text field that commits on Enter or on blur, so that typing a word is one undo step. Escape discards the typing. */
export function Field(props: FieldProps<string>) {
  const { label, value = '', onCommit, placeholder, hint, fullName, suggestions, look, takesFocus } = props;
  const id = useId();
  const [draft, setDraft] = useState<{ over: string; text: string; refusal?: string }>();
  const { text = value, refusal } = draft?.over === value ? draft : {};
  const commit = () => {
    try {
      if (text !== value) onCommit(text.trim() || undefined);
      setDraft(undefined);
    } catch (error) {
      setDraft({ over: value, text, refusal: refusalIn(error) });
    }
  };
  const onKeyDown = ({ key, nativeEvent }: KeyboardEvent) => {
    if (key === 'Enter' && !nativeEvent.isComposing) commit();
    if (key === 'Escape') setDraft(undefined);
  };
  return (
    <div className="entry">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        className={`field ${look ?? ''}`}
        aria-label={fullName}
        aria-invalid={refusal !== undefined}
        aria-describedby={`${id}note`}
        autoFocus={takesFocus}
        autoComplete="off"
        spellCheck={false}
        list={suggestions && `${id}list`}
        placeholder={placeholder}
        value={text}
        onChange={({ target }) => setDraft({ over: value, text: target.value })}
        onBlur={commit}
        onKeyDown={onKeyDown}
      />
      {suggestions && (
        <datalist id={`${id}list`}>
          {suggestions.map((suggestion) => (
            <option key={suggestion} value={suggestion} />
          ))}
        </datalist>
      )}
      {(refusal ?? hint) && (
        <small id={`${id}note`} role={refusal ? 'alert' : undefined}>
          {refusal ? <Reason tone="block">{refusal}</Reason> : hint}
        </small>
      )}
    </div>
  );
}

export function NumberField({ value, onCommit, ...rest }: FieldProps<number>) {
  return (
    <Field {...rest} look="number" value={value?.toString()} onCommit={(text) => onCommit(readNumber(text ?? ''))} />
  );
}

export function PriceField({ value, onCommit, currency, ...rest }: FieldProps<number> & { currency: string }) {
  const text = value === undefined ? undefined : writePrice(value);
  return (
    <Field {...rest} look="number" value={text} onCommit={(typed) => onCommit(readPrice(typed ?? '', currency))} />
  );
}

export function ListField({ value, onCommit, ...rest }: FieldProps<string[]>) {
  return <Field {...rest} value={value?.join(', ')} onCommit={(text) => onCommit(readList(text ?? ''))} />;
}
