import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import type { Json, JsonObject } from '../../../../src/catalog/schema.ts';
import { readSpec, specName, specOf, writeSpec } from '../edits/specs.ts';
import { useEditor } from '../state/editor.ts';
import { Field } from './Field.tsx';

interface SpecsProps {
  of: { specs?: JsonObject };
  /** By name, the labels of specs that have a field even while they are unset. */
  wanted: ReadonlyMap<string, string>;
  onSet: (name: string, value: Json | undefined) => void;
}

export function Specs({ of, wanted, onSet }: SpecsProps) {
  const { reportRefusal } = useEditor();
  const [named, setNamed] = useState<string[]>([]);
  const [isNaming, setNaming] = useState(false);
  const remove = (name: string) => {
    try {
      onSet(name, undefined);
      setNamed(named.filter((other) => other !== name));
    } catch (error) {
      reportRefusal(error);
    }
  };
  const add = (typed: string | undefined) => {
    if (typed) setNamed([...named, specName(typed)]);
    setNaming(false);
  };
  return (
    <>
      <div className="pairs">
        {[...new Set([...wanted.keys(), ...Object.keys(of.specs ?? {}), ...named])].map((name) => (
          <div key={name} className="spec">
            <Field
              label={wanted.get(name) ?? name}
              value={writeSpec(specOf(of, name))}
              takesFocus={name === named.at(-1)}
              onCommit={(text) => onSet(name, text === undefined ? undefined : readSpec(text))}
            />
            {!wanted.has(name) && (
              <button className="button quiet small icon" aria-label={`Remove ${name}`} onClick={() => remove(name)}>
                <X />
              </button>
            )}
          </div>
        ))}
      </div>
      {isNaming ? (
        <Field label="Name of the new spec" placeholder="Such as loadKg" takesFocus value="" onCommit={add} />
      ) : (
        <button className="button small start" onClick={() => setNaming(true)}>
          <Plus /> Add a spec
        </button>
      )}
    </>
  );
}
