import { useEffect, useRef } from 'react';
import type { PlanSearch } from '../../../src/assembly/changes.ts';
import type { SlotReport } from '../../../src/assembly/tree.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { ExactFigures } from '../../session/ExactFigures.tsx';
import { slotName } from '../../session/names.ts';
import { PartPicture } from '../../session/PartPicture.tsx';
import { priceChange } from '../../session/price-change.ts';
import { usePreview } from '../../session/use-preview.ts';
import { InUnits } from '../../ui/InUnits.tsx';
import { Reason } from '../../ui/Tone.tsx';
import { useInView } from '../../ui/use-in-view.ts';
import { reasonOf, type Offer } from './offers.ts';
import { Plans, SideEffects } from './Plans.tsx';
import { ProductLink } from './ProductLink.tsx';

interface CardProps {
  offer: Offer;
  report: SlotReport;
  search: PlanSearch | undefined;
  /** Starts the search for plans, and returns a way to cancel it. */
  findPlans: (offer: Offer) => () => void;
}

export function Card({ offer, report, search, findPlans }: CardProps) {
  const { catalog, fit, addToStaged, announce } = useSession();
  const { part, trial, verdict, isFitted, isDefault, isPlannable } = offer;
  const element = useRef<HTMLLIElement>(null);
  const isInView = useInView(element);
  const isStaging = useSessionState(({ staged }) => staged !== undefined);
  const needsPlans = !verdict.fits && isPlannable;
  useEffect(
    () => (isInView && needsPlans && !search ? findPlans(offer) : undefined),
    [isInView, needsPlans, search, findPlans, offer],
  );

  // A part that a rule blocks is still previewed, because seeing it often explains the problem.
  const canBeBuilt = trial.misfits.length === 0;
  const canChoose = verdict.fits || (isStaging && canBeBuilt);
  const previewing = usePreview(() => (canBeBuilt && !isFitted ? trial.result : undefined));
  const { tone, text } = reasonOf(offer, report);
  const name = part?.name ?? 'None';
  const step = `${slotName(
    report.path,
    trial.base,
    trial.changes.map(({ path }) => path),
  )}: ${name}`;
  const choose = () => {
    if (canChoose) return fit(trial.changes, step);
    announce(`${name} does not fit as it is. ${text}`);
    element.current?.querySelector<HTMLElement>('.plan')?.focus();
  };

  return (
    <li ref={element} className="card" data-fitted={isFitted || undefined}>
      <button className="choice" aria-pressed={isFitted} aria-disabled={!canChoose} onClick={choose} {...previewing}>
        <PartPicture of={part} />
        <span className="choice-text">
          <span className="row">
            <span className="grow">
              <b>{name}</b> {isDefault && <span className="badge">Default</span>}
            </span>
            {isFitted ? (
              <span className="fitted">{isStaging ? 'Chosen' : 'Fitted'}</span>
            ) : (
              canBeBuilt && priceChange(trial, catalog)
            )}
          </span>
          {part?.summary && (
            <small>
              <ExactFigures of={trial.result} part={part}>
                <InUnits>{part.summary}</InUnits>
              </ExactFigures>
            </small>
          )}
          <Reason tone={tone}>{text}</Reason>
          {isInView && verdict.fits && <SideEffects trial={trial} />}
        </span>
      </button>
      {part && <ProductLink part={part} />}
      {needsPlans && search?.status !== 'none' && (
        <div className="plans">
          {!search && <span className="plan waiting">Looking for a way…</span>}
          {search?.status === 'gave-up' && <small>No way was found in the time allowed. There may still be one.</small>}
          {search && (
            <Plans plans={search.plans} base={trial.base} verb="Fit it with" step={`${step}, with other changes`} />
          )}
          {search && canBeBuilt && !isStaging && (
            <button className="link" onClick={() => addToStaged(trial.changes)}>
              Choose the changes myself
            </button>
          )}
        </div>
      )}
    </li>
  );
}
