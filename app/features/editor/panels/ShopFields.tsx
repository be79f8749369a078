import type { Shop } from '../../../../src/catalog/schema.ts';
import { Checkbox, Select } from '../controls/Choices.tsx';
import { Field, NumberField } from '../controls/Field.tsx';
import { More, Section } from '../controls/Frame.tsx';
import { patched, unlessEmpty } from '../edits/edit.ts';
import { readLink } from '../edits/specs.ts';
import { useCatalogJson, useEditor } from '../state/editor.ts';

const PLATFORMS = [
  ['', 'None: only quotes'],
  ['shopify', 'Shopify'],
  ['woocommerce', 'WooCommerce 10 or later'],
  ['other', 'Another, with a link'],
] as const;

/** The shop that sells the catalog's parts: its cart, and the head and the tax of its quotes. */
export function ShopFields() {
  const { history } = useEditor();
  const { shop = {} } = useCatalogJson();
  const { platform = '' } = shop;
  const set = (fields: Partial<Shop>) =>
    history.edit('Edit the shop', (json) => {
      const changed = unlessEmpty(patched(json.shop ?? {}, fields));
      return patched(json, { shop: changed });
    });
  // A template is used in place of any platform's own link, so it goes when another platform is chosen.
  const noTemplate = { cartLink: undefined, cartItem: undefined, cartSeparator: undefined };
  return (
    <Section title="Shop">
      <Select
        label="Cart"
        options={PLATFORMS}
        value={shop.cartLink ? 'other' : platform}
        onChange={(chosen) => set({ platform: chosen || undefined, ...(chosen !== 'other' && noTemplate) })}
      />
      {platform === 'other' || shop.cartLink ? (
        <>
          <Field
            label="Link that fills the cart"
            placeholder="https://shop.example/cart?add={items}"
            hint="Write {items} for all the items, and {link} for the build. Or write {sku} or {id}, and {quantity}, for one item at a time."
            value={shop.cartLink}
            onCommit={(cartLink) => set({ cartLink })}
          />
          <div className="pairs">
            <Field
              label="One item"
              placeholder="{sku}:{quantity}"
              value={shop.cartItem}
              onCommit={(cartItem) => set({ cartItem })}
            />
            <Field
              label="Between items"
              placeholder=","
              value={shop.cartSeparator}
              onCommit={(cartSeparator) => set({ cartSeparator })}
            />
          </div>
        </>
      ) : (
        platform && (
          <Field
            label="Address of the shop"
            placeholder="https://"
            hint="Each part also needs its ID in the cart, which you can set beside its SKU."
            value={shop.url}
            onCommit={(url) => set({ url: readLink(url) })}
          />
        )
      )}
      <Field label="Email address for quotes" value={shop.email} onCommit={(email) => set({ email })} />
      <More title="Head and tax of a quote">
        <Field label="Name of the shop" value={shop.name} onCommit={(name) => set({ name })} />
        <Field label="Postal address and telephone" value={shop.contact} onCommit={(contact) => set({ contact })} />
        <NumberField label="Tax (%)" value={shop.taxPercent} onCommit={(taxPercent) => set({ taxPercent })} />
        <Checkbox
          isOn={shop.pricesIncludeTax ?? false}
          onChange={(isOn) => set({ pricesIncludeTax: isOn || undefined })}
        >
          The prices include the tax
        </Checkbox>
      </More>
    </Section>
  );
}
