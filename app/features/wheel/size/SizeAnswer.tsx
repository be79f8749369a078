import { useEffect, useMemo, useState, type Ref } from 'react';
import type { PlanSearch } from '../../../../src/assembly/changes.ts';
import { searchPlans } from '../../../../src/assembly/plan.ts';
import type { Snapshot } from '../../../../src/assembly/snapshot.ts';
import { useSession, useSessionState } from '../../../session/context.tsx';
import { ExactFigures } from '../../../session/ExactFigures.tsx';
import { together } from '../../../session/pairs.ts';
import { taskQueueOf } from '../../../session/task-queue.ts';
import { Reason, ToneIcon } from '../../../ui/Tone.tsx';
import { Findings } from '../../parts/Consequences.tsx';
import { Plans } from '../../parts/Plans.tsx';
import { tyreSlotOf } from './axles.ts';
import { answerOf, type Answer } from './answer.ts';
import { tyreText, wheelText, type WheelAndTyre } from './part-sizes.ts';
import { partsInSize, wheelForTyre } from './resize.ts';
import type { Sizing } from './sizing.ts';

interface AnswerProps {
  sizing: Sizing;
  answer: Answer;
}

/** The other changes that would clear the answer's obstacles, and leave the wheels as they are. */
function Ways({ sizing, answer }: AnswerProps) {
  const session = useSession();
  const [found, setFound] = useState<{ answer: Answer; search: PlanSearch }>();
  const { snapshot } = sizing;
  useEffect(() => {
    const { separated } = session.store.getState();
    const options = { together: (path: string, tried: Snapshot) => together(path, tried, separated) };
    function* search() {
      const ended = yield* searchPlans(snapshot, answer.wheels, options, answer.obstacles);
      session.afterSearch(ended, () => setFound({ answer, search: ended }));
    }
    return taskQueueOf(session)(search());
  }, [session, snapshot, answer]);

  const search = found?.answer === answer ? found.search : undefined;
  const isBlocked = answer.tone === 'block';
  if (!search) return <span className="plan waiting">Looking for a way…</span>;
  if (search.plans.length === 0) {
    const outcome = search.status === 'none' ? 'No other change helps.' : 'No way was found in the time allowed.';
    return <small>{outcome} The chart below shows which widths and offsets fit.</small>;
  }
  return (
    <Plans
      plans={search.plans}
      base={snapshot}
      problem={answer.obstacles[0]?.message ?? ''}
      verb={isBlocked ? 'Fit it with' : 'Clear that with'}
      step={`${answer.sizes.join(' and ')}, with other changes`}
      onChoose={(steps, name) => sizing.take(steps, name)}
    />
  );
}

/** Offers the nearest tyre that suits the rim, and the nearest rim that suits the tyre. */
function Matches({ sizing, answer: { bare } }: AnswerProps) {
  const { snapshot } = sizing;
  const offer = (
    verb: string,
    describe: (parts: WheelAndTyre) => string,
    match: (path: string) => Partial<WheelAndTyre>,
  ) => {
    const wheels = bare.flatMap((path) => {
      const { wheel, tyre } = match(path);
      return wheel && tyre ? [[path, { wheel, tyre }] as const] : [];
    });
    return (
      wheels.length === bare.length && (
        <button className="plan" onClick={() => sizing.fit(wheels)}>
          <b>{verb}</b> {[...new Set(wheels.map(([, parts]) => describe(parts)))].join(' and ')}
        </button>
      )
    );
  };
  return (
    <>
      {offer(
        'Keep the wheel, with a tyre of',
        ({ tyre }) => tyreText(tyre),
        (path) => partsInSize(sizing.wheelAt(path), sizing.partsAt(path).tyre, {}, snapshot),
      )}
      {offer(
        'Keep the tyre, on a wheel of',
        ({ wheel }) => wheelText(wheel),
        (path) => {
          const { tyre } = sizing.partsAt(path);
          return { tyre, wheel: tyre && wheelForTyre(sizing.wheelAt(path), tyre, snapshot) };
        },
      )}
    </>
  );
}

/** Says whether the wheels fit, why, and what would make them. */
export function SizeAnswer({ sizing, ref }: { sizing: Sizing; ref: Ref<HTMLElement> }) {
  const { cancelStaged } = useSession();
  const kept = useSessionState(({ committed }) => committed.at(sizing.path)?.fill?.part);
  const { replacedWheel } = sizing;
  const answer = useMemo(() => answerOf(sizing), [sizing]);
  const { tone, headline, sizes, findings, margin, obstacles, bare } = answer;
  const [chosenTyre, { wheel, tyre }] = [sizing.chosenTyreAt(sizing.path), sizing.partsAt(sizing.path)];
  return (
    <section
      ref={ref}
      className="size-answer"
      aria-label="Verdict"
      data-key="answer"
      data-tone={tone}
      data-trying={sizing.isTrying || undefined}
    >
      <div className="verdict" role="status">
        <h3>
          <ToneIcon tone={tone} /> {headline}
        </h3>
        <small>{sizes.join(' · ')}</small>
        <ExactFigures of={sizing.snapshot}>
          <Findings findings={findings} />
          {margin && <Reason tone="pass">{margin}</Reason>}
        </ExactFigures>
        {chosenTyre !== tyre && (
          <Reason tone="note">{`${tyreText(chosenTyre)} does not suit this rim, so the tyre is now ${tyreText(tyre)}`}</Reason>
        )}
        {replacedWheel && (
          <Reason tone="note">{`${replacedWheel.name} comes in one size only, so ${wheel.name} stands in for it`}</Reason>
        )}
        {bare[0] && (
          <small>
            The view shows the wheel with {tyreText(tyreSlotOf(sizing.wheelAt(bare[0]))?.fill?.part) || 'no tyre'}.
          </small>
        )}
      </div>
      <div className="plans">
        {bare.length > 0 && <Matches sizing={sizing} answer={answer} />}
        {obstacles.length > 0 && <Ways sizing={sizing} answer={answer} />}
      </div>
      {sizing.isTrying && (
        <div className="row">
          <small className="grow">This size is only being tried. Your build still has {kept && wheelText(kept)}.</small>
          <button className="button small" onClick={cancelStaged}>
            Go back
          </button>
        </div>
      )}
    </section>
  );
}
