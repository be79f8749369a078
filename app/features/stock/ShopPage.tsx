import { FileUp } from 'lucide-react';
import type { ComponentProps } from 'react';
import { useStore } from 'zustand';
import type { Shop } from '../../../src/catalog/schema.ts';
import { Reason } from '../../ui/Tone.tsx';
import { acceptedFor } from '../brand/brand-input.ts';
import { Choice } from './Choice.tsx';
import { Examples } from './Examples.tsx';
import type { PageProps } from './stock-import.ts';

const PLATFORM_NAMES = { other: 'Another, or none', shopify: 'Shopify', woocommerce: 'WooCommerce' };

/** A change reads the list again, so it counts once the user leaves the field. */
function TextField({
  label,
  onCommit,
  ...input
}: ComponentProps<'input'> & { label: string; onCommit: (text: string) => void }) {
  return (
    <label>
      {label}
      <input
        className="field"
        {...input}
        onBlur={({ target }) => target.value !== target.defaultValue && onCommit(target.value.trim())}
      />
    </label>
  );
}

export function TargetField({ job }: Pick<PageProps, 'job'>) {
  const { request, targets } = useStore(job.store);
  const options: [string, string][] = [
    ['', 'A new catalog'],
    ...targets.map(({ id, name }): [string, string] => [id, name]),
  ];
  return (
    targets.length > 0 && (
      <Choice
        label="Import into"
        options={options}
        value={request.target ?? ''}
        onChange={(id) => job.change({ target: id || undefined })}
      />
    )
  );
}

function currencyOptions(): [string, string][] {
  const names = new Intl.DisplayNames('en', { type: 'currency' });
  return Intl.supportedValuesOf('currency').map((code) => [code, `${code} · ${names.of(code)}`]);
}

export function ShopPage({ job, preview }: PageProps) {
  const { target, choices } = useStore(job.store, ({ request }) => request);
  const { name, currency = 'USD', shop, brand } = preview.catalog;
  const chooseShop = (change: Shop) => job.choose({ shop: { ...choices.shop, ...change } });
  return (
    <>
      <div className="stock-fields">
        <TargetField job={job} />
        <TextField
          key={`name ${target}`}
          label="Name of the shop"
          maxLength={100}
          defaultValue={choices.name ?? name}
          onCommit={(text) => job.choose({ name: text })}
        />
        <Choice
          label="Currency"
          options={currencyOptions()}
          value={choices.currency ?? currency}
          onChange={(code) => job.choose({ currency: code })}
        />
        <Choice
          label="Platform"
          options={Object.entries(PLATFORM_NAMES)}
          value={choices.shop?.platform ?? shop?.platform ?? 'other'}
          onChange={(platform) => chooseShop({ platform: platform as Shop['platform'] })}
        />
        <TextField
          key={`url ${target}`}
          label="Address of the shop"
          inputMode="url"
          placeholder="https://shop.example"
          defaultValue={choices.shop?.url ?? shop?.url}
          onCommit={(url) => chooseShop({ url })}
        />
        <TextField
          key={`email ${target}`}
          label="Email for quotes"
          inputMode="email"
          placeholder="sales@shop.example"
          defaultValue={choices.shop?.email ?? shop?.email}
          onCommit={(email) => chooseShop({ email })}
        />
        <TextField
          key={`accent ${target}`}
          label="Accent colour"
          placeholder="#1d55e0"
          defaultValue={choices.brand?.accent ?? brand?.accent}
          onCommit={(accent) => job.chooseAccent(accent)}
        />
        <label>
          Logo
          <span className="button">
            <FileUp /> {brand?.logo ? 'Replace the logo' : 'Choose a picture'}
          </span>
          <input
            className="unseen"
            type="file"
            aria-label="Logo"
            accept={acceptedFor('picture')}
            onChange={({ target: input }) => {
              if (input.files?.[0]) job.chooseLogo(input.files[0]);
              input.value = '';
            }}
          />
        </label>
      </div>
      {preview.report.notes.length > 0 && (
        <ul className="stock-notes" aria-label="Notes">
          {preview.report.notes.map((note) => (
            <li key={note}>
              <Reason tone="note">
                <>{note}</>
              </Reason>
            </li>
          ))}
        </ul>
      )}
      <Examples preview={preview} />
    </>
  );
}
