import { useMemo, useRef, type MouseEvent, type ReactNode } from 'react';
import type { PlanSearch } from '../../../src/assembly/changes.ts';
import type { SlotReport } from '../../../src/assembly/tree.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { ExactFigures } from '../../session/ExactFigures.tsx';
import { slotNames } from '../../session/names.ts';
import { PartBadges } from '../../session/PartBadges.tsx';
import { PartPicture } from '../../session/PartPicture.tsx';
import { priceChange } from '../../session/price-change.ts';
import { usePreview } from '../../session/use-preview.ts';
import { useFormat } from '../../ui/format.ts';
import { InUnits } from '../../ui/InUnits.tsx';
import { Reason } from '../../ui/Tone.tsx';
import { FigureChange } from '../figures/FigureChange.tsx';
import { Findings, SideEffects } from './Consequences.tsx';
import { reasonOf, type Offer } from './offers.ts';
import { OwnPrice } from './OwnPrice.tsx';
import { likenessPictureOf } from './pictures.ts';
import { Plans } from './Plans.tsx';
import { ProductLink } from './ProductLink.tsx';

interface CardProps {
  offer: Offer;
  report: SlotReport;
  /** The search for the plans of a blocked part, once it has ended. */
  search: PlanSearch | undefined;
  /** Whether to show the part's own price. A shop's parts always show it. */
  showsPrice?: boolean;
  /** For a card of the finder: its title, the control that lists its sizes, and its place in its group. */
  design?: { name: string; sizes: ReactNode; position: number; count: number };
  /** The part's own controls. */
  children: ReactNode;
}

export function Card({ offer, report, search, showsPrice, design, children }: CardProps) {
  const format = useFormat();
  const { catalog, fit, addToStaged, announce } = useSession();
  const { part, trial, verdict, isFitted, isDefault, isBlocked, isPlannable } = offer;
  const element = useRef<HTMLLIElement>(null);
  const isStaging = useSessionState(({ staged }) => staged !== undefined);

  // A part that a rule blocks is still previewed, because seeing it often explains the problem.
  const canBeBuilt = trial.misfits.length === 0;
  const canChoose = !isBlocked || (isStaging && canBeBuilt);
  const previewing = usePreview(() => (canBeBuilt && !isFitted ? trial.result : undefined));
  const { tone, text } = reasonOf(offer, report);
  const cautions = verdict.findings.filter(({ severity, message }) =>
    severity === 'unchecked' ? tone !== 'unchecked' : severity === 'caution' && message !== text,
  );
  const name = part?.name ?? 'None';
  const slots = useMemo(() => slotNames(offer.changes, trial.base), [offer, trial]);
  const choose = ({ detail: clicks }: MouseEvent) => {
    if (canChoose) return fit(trial.changes, `${slots}: ${name}`);
    announce(`${name} does not fit as it is. ${text}`);
    element.current?.querySelector<HTMLElement>('.plan')?.focus({ preventScroll: clicks > 0 });
  };

  return (
    <li
      ref={element}
      className="card"
      part="card"
      data-key={offer.key}
      data-fitted={isFitted || undefined}
      aria-posinset={design?.position}
      aria-setsize={design?.count}
    >
      <button className="choice" aria-pressed={isFitted} aria-disabled={!canChoose} onClick={choose} {...previewing}>
        <PartPicture of={part} fallback={likenessPictureOf(part, catalog.index)} />
        <ExactFigures of={trial.result} part={part}>
          <span className="choice-text">
            <span className="row">
              <span className="grow title">
                <b>
                  <InUnits>{design?.name ?? name}</InUnits>
                </b>{' '}
                {isDefault && <span className="badge">Default</span>} <PartBadges part={part} />
              </span>
              {isFitted ? (
                <span className="fitted">{isStaging ? 'Chosen' : 'Fitted'}</span>
              ) : (
                canBeBuilt && !design && priceChange(trial, catalog, format)
              )}
            </span>
            {part?.summary && (
              <small className="summary">
                <InUnits>{part.summary}</InUnits>
              </small>
            )}
            {part && (showsPrice || design || catalog.index.source.shop) && (
              <OwnPrice part={part} path={report.path} snapshot={trial.base} />
            )}
            {!isBlocked && <FigureChange trial={trial} />}
            <Reason tone={tone}>{text}</Reason>
            {!isBlocked && <Findings findings={cautions} />}
            {!isBlocked && <SideEffects trial={trial} />}
          </span>
        </ExactFigures>
      </button>
      {design?.sizes}
      {part && <ProductLink part={part} />}
      {children}
      {isPlannable && search?.status !== 'none' && (
        <div className="plans">
          {!search && <span className="plan waiting">Looking for a way…</span>}
          {search?.status === 'gave-up' && <small>No way was found in the time allowed. There may still be one.</small>}
          {search && (
            <Plans
              plans={search.plans}
              base={trial.base}
              problem={text}
              verb={isFitted ? 'Make it fit with' : 'Fit it with'}
              step={`${slots}: ${name}, with other changes`}
            />
          )}
          {search && canBeBuilt && !isStaging && !isFitted && (
            <button className="link" onClick={() => addToStaged(trial.changes)}>
              Choose the changes myself
            </button>
          )}
        </div>
      )}
    </li>
  );
}
