import type { PartSource } from '../../../src/catalog/schema.ts';
import { history, useSource } from '../editing.ts';
import { changePart, nameOf } from '../edits/source.ts';
import { readLink, withSpec } from '../edits/specs.ts';
import { specsWanted } from '../edits/wheel-rules.ts';
import { Field, NumberField } from '../ui/Field.tsx';
import { Specs } from '../ui/Specs.tsx';

export function setFields(part: PartSource, fields: Partial<PartSource>): void {
  history.edit(
    `Edit ${fields.name ?? nameOf(part)}`,
    changePart(part.identity, () => fields),
  );
}

/** What a customer reads of a part or a vehicle. */
export function Listing({ part }: { part: PartSource }) {
  const { currency = 'USD' } = useSource();
  return (
    <>
      <Field label="Name" value={nameOf(part)} onCommit={(name) => setFields(part, { name })} />
      <div className="pairs">
        <NumberField
          label={`Price (${currency})`}
          value={part.price}
          onCommit={(price) => setFields(part, { price })}
        />
        <Field label="SKU" value={part.sku} onCommit={(sku) => setFields(part, { sku })} />
      </div>
      <Field
        label="Product link"
        placeholder="https://"
        value={part.link}
        onCommit={(link) => setFields(part, { link: readLink(link) })}
      />
      <Field label="One line about it" value={part.summary} onCommit={(summary) => setFields(part, { summary })} />
    </>
  );
}

export function PartSpecs({ part }: { part: PartSource }) {
  const wanted = specsWanted(useSource(), 'part', part.fits);
  return (
    <>
      <NumberField label="Mass (kg)" value={part.massKg} onCommit={(massKg) => setFields(part, { massKg })} />
      <Specs
        of={part}
        wanted={wanted}
        onSet={(name, value) => history.edit(`Edit ${nameOf(part)}`, changePart(part.identity, withSpec(name, value)))}
      />
    </>
  );
}
