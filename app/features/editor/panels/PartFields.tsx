import type { PartJson } from '../../../../src/catalog/schema.ts';
import { Field, NumberField, PriceField } from '../controls/Field.tsx';
import { Specs } from '../controls/Specs.tsx';
import { changePart, nameOf } from '../edits/edit.ts';
import { readLink, withSpec } from '../edits/specs.ts';
import { specsWanted } from '../edits/wheel-rules.ts';
import { useCatalogJson, useEditor } from '../state/editor.ts';

export function useSetFields(): (part: PartJson, fields: Partial<PartJson>) => void {
  const { history } = useEditor();
  return (part, fields) =>
    history.edit(
      `Edit ${fields.name ?? nameOf(part)}`,
      changePart(part.identity, () => fields),
    );
}

/** The fields of a part or a vehicle that customers see. */
export function Listing({ part }: { part: PartJson }) {
  const setFields = useSetFields();
  const { currency = 'USD', shop } = useCatalogJson();
  return (
    <>
      <Field label="Name" value={nameOf(part)} onCommit={(name) => setFields(part, { name })} />
      <div className="pairs">
        <PriceField
          currency={currency}
          label={`Price (${currency})`}
          value={part.price}
          onCommit={(price) => setFields(part, { price })}
        />
        <Field label="SKU" value={part.sku} onCommit={(sku) => setFields(part, { sku })} />
      </div>
      {shop && (
        <div className="pairs">
          <Field
            label="ID in the cart"
            value={part.cartId?.toString()}
            onCommit={(cartId) => setFields(part, { cartId })}
          />
          <NumberField
            label="Pieces in the SKU"
            placeholder="1"
            value={part.setOf}
            onCommit={(setOf) => setFields(part, { setOf })}
          />
        </div>
      )}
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

export function PartSpecs({ part }: { part: PartJson }) {
  const { history } = useEditor();
  const setFields = useSetFields();
  const wanted = specsWanted(useCatalogJson(), 'part', part.fits);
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
