import { Trash2 } from 'lucide-react';
import type { PartJson } from '../../../../src/catalog/schema.ts';
import { Select } from '../controls/Choices.tsx';
import { Field, PriceField } from '../controls/Field.tsx';
import { More, Section, StepFrame } from '../controls/Frame.tsx';
import { nameOf, patched, standsAlone } from '../edits/edit.ts';
import { removePart } from '../edits/parts.ts';
import { useCatalogJson, useEditor } from '../state/editor.ts';
import { BrandFields } from './BrandFields.tsx';
import { Listing, PartSpecs, useSetFields } from './PartFields.tsx';
import { ShopFields } from './ShopFields.tsx';

const LISTED = 100;

export function DetailsPanel({ vehicle }: { vehicle: PartJson }) {
  const { act, history } = useEditor();
  const setFields = useSetFields();
  const currencyNames = new Intl.DisplayNames('en', { type: 'currency' });
  const { id, name = id, currency = 'USD', parts: all } = useCatalogJson();
  const parts = all.filter((part) => !standsAlone(part));
  const others = all.filter((part) => standsAlone(part) && part !== vehicle);
  const codes = [...new Set([...Intl.supportedValuesOf('currency'), currency])];
  return (
    <StepFrame step="details" summary="What customers read. A part's price counts once for each slot that it fills.">
      <Section title="Catalog">
        <div className="pairs">
          <Field
            label="Name of the catalog"
            value={name}
            onCommit={(text) => history.edit('Rename the catalog', (json) => patched(json, { name: text }))}
          />
          <Select
            label="Currency"
            options={codes.map((code) => [code, `${code} · ${currencyNames.of(code)}`])}
            value={currency}
            onChange={(code) => act('Set the currency', (json) => ({ ...json, currency: code }))}
          />
        </div>
        <More title="Your shop's look">
          <BrandFields />
        </More>
      </Section>
      <Section title="Vehicle">
        <Listing part={vehicle} />
        <More title="Specs of the vehicle">
          <PartSpecs part={vehicle} />
        </More>
      </Section>
      {parts.length > 0 && (
        <Section title={`Prices of parts (${currency})`}>
          <div className="price-list">
            {parts.slice(0, LISTED).map((part) => (
              <PriceField
                currency={currency}
                key={part.identity}
                label={nameOf(part)}
                value={part.price}
                onCommit={(price) => setFields(part, { price })}
              />
            ))}
          </div>
          {parts.length > LISTED && <small>Open the others from the list of parts.</small>}
        </Section>
      )}
      <ShopFields />
      {others.length > 0 && (
        <Section title="Other vehicles">
          {others.map((other) => (
            <div key={other.identity} className="row">
              <span className="grow">{nameOf(other)}</span>
              <button
                className="button quiet icon"
                aria-label={`Remove ${nameOf(other)}`}
                onClick={() => act(`Remove ${nameOf(other)}`, removePart(other))}
              >
                <Trash2 />
              </button>
            </div>
          ))}
        </Section>
      )}
    </StepFrame>
  );
}
