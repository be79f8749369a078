import { useMemo, useState } from 'react';
import type { Part } from '../../../../src/catalog/schema.ts';
import { useSession, useSessionState } from '../../../session/context.tsx';
import { slotNames } from '../../../session/names.ts';
import { PartBadges } from '../../../session/PartBadges.tsx';
import { usePreview } from '../../../session/use-preview.ts';
import { useFormat } from '../../../ui/format.ts';
import { InUnits } from '../../../ui/InUnits.tsx';
import { ToneIcon } from '../../../ui/Tone.tsx';
import { usePaging } from '../../../ui/use-paging.tsx';
import { reasonOf } from '../offers.ts';
import { sizeOrder } from './arrange.ts';
import type { Judge } from './judge.ts';
import type { Sorting } from './sorting.ts';

const PAGE = 12;

interface SizeProps {
  /** The size that the card shows. */
  shown: Part | undefined;
  judge: Judge;
  /** Is given a size that cannot be fitted, so that the card says why. It is given `undefined` once one is fitted. */
  onPick: (part: Part | undefined) => void;
}

const SEPARATOR = ' · ';

/** Makes the labels of some sizes from their summaries, without the ending that they all have, such as a finish. */
function labelsFor(sizes: readonly Part[]): (part: Part) => string {
  const endingOf = ({ summary = '' }: Part) =>
    summary.includes(SEPARATOR) ? summary.slice(summary.lastIndexOf(SEPARATOR)) : '';
  const [ending = '', ...others] = new Set(sizes.map(endingOf));
  return ({ summary, name }) => summary?.slice(0, summary.length - (others.length > 0 ? 0 : ending.length)) ?? name;
}

function Size({ part, label, shown, judge, onPick }: SizeProps & { part: Part; label: string }) {
  const { catalog, fit, announce } = useSession();
  const { formatPrice } = useFormat();
  const isStaging = useSessionState(({ staged }) => staged !== undefined);
  const offer = useMemo(() => judge.offerOf(part), [judge, part]);
  const { trial, isFitted, isBlocked } = offer;
  const canBeBuilt = trial.misfits.length === 0;
  const { tone, text } = reasonOf(offer, judge.report);
  const choose = () => {
    const canChoose = !isBlocked || (isStaging && canBeBuilt);
    onPick(canChoose ? undefined : part);
    if (canChoose) fit(trial.changes, `${slotNames(offer.changes, trial.base)}: ${part.name}`);
    else announce(`${part.name} does not fit as it is. ${text}`);
  };
  const previewing = usePreview(() => (canBeBuilt && !isFitted ? trial.result : undefined));
  return (
    <li data-key={`size${offer.key}`}>
      <button
        className="line size"
        aria-pressed={isFitted}
        aria-current={part === shown}
        title={text}
        onClick={choose}
        {...previewing}
      >
        <ToneIcon tone={isBlocked ? 'block' : tone} />
        <span className="grow">
          <InUnits>{label}</InUnits> {part.discontinued && <PartBadges part={part} />}
        </span>
        {part.price !== undefined && !part.discontinued && formatPrice(part.price, catalog.currency)}
      </button>
    </li>
  );
}

/** The sizes of one design, those that may fit first. They keep their order while the list is open. */
export function Sizes({
  sizes,
  name,
  sorting,
  ...props
}: SizeProps & { sizes: readonly Part[]; name: string; sorting: Sorting }) {
  const [judge] = useState(props.judge);
  const inOrder = useMemo(() => {
    const rankOf = (part: Part) => Number(judge.isRuledOut(part, true)) + Number(judge.isRuledOut(part));
    const ranked = sizeOrder(judge, sorting)(sizes).map((part) => ({ part, rank: rankOf(part) }));
    return ranked.toSorted((first, second) => first.rank - second.rank).map(({ part }) => part);
  }, [judge, sorting, sizes]);
  const labelOf = useMemo(() => labelsFor(sizes), [sizes]);
  const [page, showMore] = usePaging(inOrder, PAGE);
  return (
    <div className="sizes">
      <ul aria-label={`Sizes of ${name}`}>
        {page.map((part) => (
          <Size key={part.guid} part={part} label={labelOf(part)} {...props} />
        ))}
      </ul>
      {showMore}
    </div>
  );
}
