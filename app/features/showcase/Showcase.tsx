import { ArrowRight } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { showcaseOf } from '../../session/showcase.ts';
import { draftsOf } from '../drafts/drafts.ts';
import { Difference } from '../figures/Difference.tsx';
import { useMeasures } from '../figures/measures.ts';
import { shownTitleOf } from '../share/shown-title.ts';
import { ChangeList } from './ChangeList.tsx';
import { stockOf } from './changes.ts';
import './showcase.css';

function Figures({ snapshot }: { snapshot: Snapshot }) {
  const { price: _price, ...measures } = useMeasures();
  const stock = useMemo(() => stockOf(snapshot), [snapshot]);
  const figures = Object.values(measures).flatMap((measure) => {
    const value = measure.of(snapshot);
    return value === undefined ? [] : { measure, value };
  });
  return (
    <section className="showcase-figures" aria-label="Figures">
      <dl>
        {figures.map(({ measure, value }) => (
          <div key={measure.label}>
            <dt>{measure.label}</dt>
            <dd>
              <b>{measure.number(value)}</b> {measure.unit}
            </dd>
            <dd className="gain">
              <Difference measure={measure} value={value} from={measure.of(stock)} />
            </dd>
          </div>
        ))}
      </dl>
      {measures.powerKw.of(snapshot) !== undefined && <small>Figures are estimates. Differences are from stock.</small>}
    </section>
  );
}

function Actions() {
  const session = useSession();
  const drafts = draftsOf(session);
  const own = useMemo(() => drafts.displaced(), [drafts]);
  const close = (choose: () => void) => () => {
    choose();
    showcaseOf(session).setState({ isOpen: false });
  };
  return (
    <div className="showcase-actions">
      <button className="button primary" onClick={close(() => drafts.keepOpenBuild())}>
        Make it yours <ArrowRight />
      </button>
      {own && (
        <p className="muted">
          Your own build is safe.{' '}
          <button className="link" onClick={close(() => drafts.openDraft(own))}>
            Back to mine
          </button>
        </p>
      )}
    </div>
  );
}

/** Surrounds the 3D view with a shared build's name, figures and changes. `children` are the site's mark. */
export default function Showcase({ children }: { children: ReactNode }) {
  const session = useSession();
  const snapshot = useSessionState(({ committed }) => committed);
  useStore(showcaseOf(session));
  const { price } = useMeasures();
  const [title, amount] = [shownTitleOf(session, snapshot), price.of(snapshot)];
  return (
    <>
      <title>{title}</title>
      <header className="showcase-mark">{children}</header>
      <section className="showcase" aria-label="Shared build">
        <hgroup className="showcase-title">
          <p>{title === snapshot.vehicle.name ? 'A shared build' : snapshot.vehicle.name}</p>
          <h1 dir="auto" data-long={title.length > 24 || undefined}>
            {title}
          </h1>
          {amount !== undefined && (
            <p className="showcase-price">
              <span className="unseen">Price </span>
              {price.number(amount)}
            </p>
          )}
        </hgroup>
        <Figures snapshot={snapshot} />
        <ChangeList snapshot={snapshot} />
        <Actions />
      </section>
    </>
  );
}
