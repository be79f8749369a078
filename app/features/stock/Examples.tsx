import { useFormat } from '../../ui/format.ts';
import type { Preview } from './preview.ts';

/** Shows some products as they will be published, so that a wrong column or encoding stands out. */
export function Examples({ preview: { examples, catalog } }: { preview: Preview }) {
  const { formatPrice } = useFormat();
  if (examples.length === 0) return null;
  return (
    <section>
      <h3 className="heading">As customers will see them</h3>
      <ul className="stock-list" aria-label="Examples">
        {examples.map(({ identity, name, summary, sku, price }) => (
          <li key={identity}>
            <span className="grow">
              <b>{name}</b>
              <small>{[summary, sku].filter(Boolean).join(' · ')}</small>
            </span>
            {price === undefined ? (
              <span className="muted">No price</span>
            ) : (
              formatPrice(price, catalog.currency ?? 'USD')
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
