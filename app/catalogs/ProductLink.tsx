import { ExternalLink } from 'lucide-react';
import type { Part } from '../../src/catalog/schema.ts';

/** A part's SKU and its page in a shop. The schema has refused any link that is not http(s). */
export function ProductLink({ part: { name, sku, link } }: { part: Part }) {
  if (!sku && !link) return null;
  return (
    <div className="row product">
      <small className="grow">{sku && `SKU ${sku}`}</small>
      {link && (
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
      )}
    </div>
  );
}
