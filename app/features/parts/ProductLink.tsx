import { ExternalLink } from 'lucide-react';
import type { Part } from '../../../src/catalog/schema.ts';

/** A part's page in a shop, with its SKU. The schema has refused any link that is not http(s). */
export function ProductLink({ part: { name, sku, link } }: { part: Part }) {
  if (!link) return null;
  return (
    <div className="row product">
      <small className="grow">{sku && `SKU ${sku}`}</small>
      <a
        className="link row"
        href={link}
        target="_blank"
        rel="noopener noreferrer"
        title={link}
        aria-label={`Product page: ${name}`}
      >
        Product page <ExternalLink />
      </a>
    </div>
  );
}
