import { useMemo, useRef, useState, type FocusEvent, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { indexBy } from '../../../../src/catalog/indexes.ts';
import { useFormat } from '../../../ui/format.ts';
import { reveal } from '../../../ui/scrolling.ts';
import { VirtualList } from '../../../ui/VirtualList.tsx';
import { GROUPS } from '../groups.ts';
import type { Entry } from './arrange.ts';
import { DesignCard, type CardState } from './DesignCard.tsx';
import type { Judge } from './judge.ts';
import type { Sorting } from './sorting.ts';

/** About the height of a card, in pixels. */
const CARD_PX = 96;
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
  const kept = [target, ...(at < 0 ? [] : [-1, 0, 1].map((step) => inOrder[at + step]?.key))];

  const move = (event: KeyboardEvent) => {
    const step = MOVES.get(event.key);
    const isOnCard = event.target instanceof Element && event.target.matches('.choice');
    if (step === undefined || !isOnCard || at < 0 || event.altKey || event.metaKey) return;
    event.preventDefault();
    const key = inOrder[Math.min(Math.max(at + step, 0), inOrder.length - 1)]?.key;
    flushSync(() => setTarget(key));
    const choice = [...(element.current?.querySelectorAll<HTMLElement>('.choice') ?? [])].find(
      (each) => cardKeyOf(each) === key,
    );
    choice?.focus({ preventScroll: true });
    // The cards around it take their true heights once they are rendered, which may move it out of view again.
    for (const wait of [
      queueMicrotask,
      requestAnimationFrame,
      (run: () => void) => requestAnimationFrame(() => requestAnimationFrame(run)),
    ])
      wait(() => reveal(choice));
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
