import { useState, type ComponentProps } from 'react';
import { useSession } from '../../session/context.tsx';
import { beginHold, endHold } from './gesture.ts';

interface TypedFieldProps extends Pick<ComponentProps<'input'>, 'maxLength' | 'inputMode'> {
  label: string;
  value: string;
  /** Gives `false` if a room refuses the edit. */
  onChange: (text: string) => boolean;
}

/** All that is typed before the field is left is one undo step. A guest's refused text stays, so that it can be suggested whole. */
export function TypedField({ label, value, onChange, ...input }: TypedFieldProps) {
  const session = useSession();
  const [refused, setRefused] = useState<string>();
  return (
    <label className="setting">
      {label}
      <input
        className="field"
        value={refused ?? value}
        spellCheck={false}
        {...input}
        onChange={({ target }) => {
          beginHold(session, 'typing');
          setRefused(onChange(target.value) ? undefined : target.value);
        }}
        onBlur={() => {
          endHold(session, 'typing');
          setRefused(undefined);
        }}
      />
    </label>
  );
}
