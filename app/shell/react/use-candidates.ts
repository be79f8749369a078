import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { finish } from '../../../src/assembly/slices.ts';
import { priceBetween } from '../../../src/assembly/totals.ts';
import type { SlotReport } from '../../../src/assembly/tree.ts';
import { cached } from '../../../src/catalog/indexes.ts';
import { kindsOf } from '../../../src/catalog/parts.ts';
import type { Part } from '../../../src/catalog/schema.ts';
import { expectedChoices, offerOf, reasonOf, searchPlansFor, type Offer } from '../../features/parts/offers.ts';
import { localeOf, preferencesOf } from '../../features/preferences/preferences.ts';
import { slotNames } from '../../session/names.ts';
import { chosenTogether } from '../../session/pairs.ts';
import { priceChange } from '../../session/price-change.ts';
import type { Session } from '../../session/session.ts';
import { formatOf } from '../../ui/format.ts';
import { inUnits, type Units } from '../../ui/units.ts';
import type { Candidate, CandidateOptions, Candidates } from './candidate.ts';
import { never, useField, useOpenGuest } from './session-state.ts';

const USUAL_LIMIT = 100;

interface Wording {
  units: Units;
  locale: string | undefined;
}

function useWording(session: Session | undefined): Wording {
  const [preferences, locales] = session ? [preferencesOf(session), localeOf(session)] : [];
  const readUnits = () => preferences?.getState().units ?? 'metric';
  const readLocale = () => locales?.getState();
  return {
    units: useSyncExternalStore(preferences?.subscribe ?? never, readUnits, readUnits),
    locale: useSyncExternalStore(locales?.subscribe ?? never, readLocale, readLocale),
  };
}

function candidateOf(offer: Offer, report: SlotReport, session: Session, { units, locale }: Wording): Candidate {
  const { key, part, trial, verdict, isFitted, isBlocked, isPlannable, isUnchecked } = offer;
  const name = inUnits(part?.name ?? 'None', units);
  const canBeBuilt = trial.misfits.length === 0;
  return {
    key,
    part: part ?? null,
    name,
    picture: part?.picture && session.source.files.urlOf(part.picture),
    fits: !isBlocked,
    isChecked: !isUnchecked,
    isFitted,
    reason: inUnits(reasonOf(offer, report).text, units),
    verdict,
    priceDelta: priceBetween(trial.base, trial.result),
    priceText: canBeBuilt ? priceChange(trial, session.catalog, formatOf(locale)) : '',
    choose: () => session.fit(trial.changes, `${slotNames(trial.changes, trial.base)}: ${name}`),
    preview: (isOn = true) => session.preview(isOn && canBeBuilt && !isFitted ? trial.result : undefined),
    plans: () => (isPlannable ? finish(searchPlansFor(offer, session.store.getState().separated)).plans : []),
  };
}

/**
 * Lists the parts for a slot, each with its verdict and its reason, in the catalog's order. The list is empty for a
 * slot that the build does not have.
 *
 * @example
 * const { candidates } = useCandidates('wheel_fl');
 * candidates.map(({ key, name, fits, choose }) => <button key={key} disabled={!fits} onClick={choose}>{name}</button>);
 */
export function useCandidates(path: string | null | undefined, options: CandidateOptions = {}): Candidates {
  const { filter, limit = USUAL_LIMIT } = options;
  const session = useOpenGuest()?.session;
  const [snapshot, scope, separated, allRound] = [
    useField('working'),
    useField('scope'),
    useField('separated'),
    useField('allRound'),
  ];
  const { units, locale } = useWording(session);
  // While the visitor edits a carried vehicle, only its slots can be changed.
  const inner = scope ? path?.startsWith(`${scope}/`) && path.slice(scope.length + 1) : path;
  const report = inner ? snapshot?.at(inner) : undefined;
  const slot = report?.slot;
  useEffect(() => void (slot && session?.loadParts({ kinds: kindsOf(slot), guids: [] })), [session, slot]);

  // A filter is usually a new function on each render, so the verdicts are kept apart from the list.
  const judge = useMemo(() => {
    if (!session || !snapshot || !report || !separated || !allRound) return undefined;
    const paths = chosenTogether(report.path, snapshot, separated, allRound);
    const known = new Map<Part | undefined, Candidate>();
    return (part: Part | undefined) =>
      cached(known, part, () =>
        candidateOf(offerOf(part, report, paths, snapshot), report, session, { units, locale }),
      );
  }, [session, snapshot, report, separated, allRound, units, locale]);

  return useMemo(() => {
    if (!session || !snapshot || !report || !judge) return { candidates: [], total: 0, isLoading: !session };
    const parts = expectedChoices(report, snapshot).filter((part) => !part || !filter || filter(part));
    const isLoading = session.lacksParts({ kinds: kindsOf(report.slot), guids: [] });
    return { candidates: parts.slice(0, limit).map(judge), total: parts.length, isLoading };
  }, [session, snapshot, report, judge, filter, limit]);
}
