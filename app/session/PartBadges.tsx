import type { Part } from '../../src/catalog/schema.ts';

/** What a customer should know of a shop's part wherever it is named. */
export function PartBadges({ part }: { part: Part | undefined }) {
  return (
    <>
      {part?.discontinued && <span className="badge">No longer sold</span>}{' '}
      {part?.generated?.likeness && (
        <span className="badge" title="The 3D view shows a similar design, at this product's true size">
          Likeness
        </span>
      )}
    </>
  );
}
