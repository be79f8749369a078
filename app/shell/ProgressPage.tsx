import { catalogUrl } from './catalog-url.ts';
import type { OpeningProgress } from './open-source.ts';

/** The page while a catalog takes long to open. */
export function ProgressPage({ name, done, total }: OpeningProgress) {
  return (
    <main className="splash opening">
      <h1>Opening {name}</h1>
      <progress aria-label="Reading the mod's files" value={done} max={total} />
      <a className="link" href={catalogUrl({ kind: 'served' })}>
        Cancel
      </a>
    </main>
  );
}
