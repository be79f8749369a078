import { useEffect, useMemo, useRef, useState, type FocusEvent, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { indexBy } from '../../../../src/catalog/indexes.ts';
import { useFormat } from '../../../ui/format.ts';
import { isPhone } from '../../../ui/phone.ts';
import { reveal, scrollerOf } from '../../../ui/scrolling.ts';
import { VirtualList } from '../../../ui/VirtualList.tsx';
import { GROUPS } from '../groups.ts';
import type { Entry } from './arrange.ts';
import { DesignCard, type CardState } from './DesignCard.tsx';
import type { Judge } from './judge.ts';
import type { Sorting } from './sorting.ts';

/** About the height of a card, in pixels. */
const CARD_PX = 96;
const ON_PHONE = 4;
const MOVES = new Map(
  Object.entries({ ArrowDown: 1, ArrowUp: -1, PageDown: 5, PageUp: -5, End: Infinity, Home: -Infinity }),
);

interface ResultsProps {
  entries: readonly Entry[];
  judge: Judge;
  sorting: Sorting;
  children: ReactNode;
}

function cardKeyOf(target: EventTarget): string | undefined {
  return target instanceof Element ? target.closest<HTMLElement>('.card')?.dataset.key : undefined;
}

function choiceIn(list: HTMLElement | null, key: string | undefined): HTMLElement | undefined {
  return [...(list?.querySelectorAll<HTMLElement>('.choice') ?? [])].find((choice) => cardKeyOf(choice) === key);
}

/** The cards in their groups. The arrow keys, Home, End, Page Up and Page Down move between all of them. */
export function Results({ entries, judge, sorting, children }: ResultsProps) {
  const { formatNumber } = useFormat();
  const element = useRef<HTMLDivElement>(null);
  const [states, setStates] = useState<ReadonlyMap<string, CardState>>(new Map());
  const [focused, setFocused] = useState<string>();
  const [target, setTarget] = useState<string>();
  const groups = useMemo(() => indexBy(entries, ({ group }) => (group ? [group] : [])), [entries]);
  const inOrder = useMemo(() => GROUPS.flatMap((group) => groups.get(group) ?? []), [groups]);
  const at = inOrder.findIndex(({ key }) => key === focused);
  // The neighbours of the focused card stay on the page too, so that Tab always has somewhere to go.
  const kept = [
    target,
    ...inOrder.slice(0, ON_PHONE).map(({ key }) => key),
    ...(at < 0 ? [] : [-1, 0, 1].map((step) => inOrder[at + step]?.key)),
  ];

  // A phone's sheet is short, so it scrolls once, as little as it takes to show the first few cards.
  const hasRevealed = useRef(false);
  const last = inOrder[ON_PHONE - 1]?.key;
  useEffect(() => {
    if (last === undefined || hasRevealed.current) return;
    hasRevealed.current = true;
    if (isPhone(element.current) && element.current && scrollerOf(element.current).scrollTop === 0)
      reveal(choiceIn(element.current, last));
  }, [last]);

  const move = (event: KeyboardEvent) => {
    const step = MOVES.get(event.key);
    const isOnCard = event.target instanceof Element && event.target.matches('.choice');
    if (step === undefined || !isOnCard || at < 0 || event.altKey || event.metaKey) return;
    event.preventDefault();
    const key = inOrder[Math.min(Math.max(at + step, 0), inOrder.length - 1)]?.key;
    flushSync(() => setTarget(key));
    const choice = choiceIn(element.current, key);
    choice?.focus({ preventScroll: true });
    reveal(choice);
    // The cards around it take their true heights once they are rendered, which may move it out of view again.
    requestAnimationFrame(() => requestAnimationFrame(() => reveal(choice)));
  };
  const change = (key: string, state: CardState) => setStates((last) => new Map(last).set(key, state));

  return (
    // oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- The keys are pressed on the buttons inside it.
    <div
      ref={element}
      className="groups"
      onKeyDown={move}
      onFocus={(event: FocusEvent) => setFocused(cardKeyOf(event.target))}
    >
      {GROUPS.map((group) => {
        const members = groups.get(group);
        return (
          members && (
            <div key={group} role="group" aria-label={group}>
              <h3 className="heading">
                {group} · {formatNumber(members.length)}
              </h3>
              <VirtualList className="cards" items={members} estimate={CARD_PX} kept={kept}>
                {(entry, index) => (
                  <DesignCard
                    entry={entry}
                    judge={judge}
                    sorting={sorting}
                    position={index + 1}
                    count={members.length}
                    state={states.get(entry.key)}
                    onChange={change}
                  >
                    {children}
                  </DesignCard>
                )}
              </VirtualList>
            </div>
          )
        );
      })}
    </div>
  );
}
