import { useState, type ReactNode } from 'react';
import { Trial } from '../../../src/assembly/trial.ts';
import type { BestBuild } from '../../../src/optimise/best-build.ts';
import type { Frontier } from '../../../src/optimise/frontier.ts';
import type { Explained } from '../../../src/optimise/outcome.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { useFormat } from '../../ui/format.ts';
import { Reason } from '../../ui/Tone.tsx';
import { failureWords, proofWords } from './answer-words.ts';
import { Actions, Cautions, ChangeList, useIsFresh } from './FoundBuild.tsx';
import { Gain, Headline } from './Headline.tsx';
import { PriceChart } from './PriceChart.tsx';
import { priceOf } from './question.ts';
import { sameForSearch, type Answer, type Asked } from './search-store.ts';

function WholeBuild({ asked, build, children }: { asked: Asked; build: Explained; children?: ReactNode }) {
  return (
    <>
      <Headline goal={asked.goal} price={priceOf(asked.base)} build={build} />
      {children}
      <Cautions asked={asked} build={build} />
      <Actions asked={asked} build={build} step="Best build" />
      <ChangeList asked={asked} build={build} />
    </>
  );
}

function BestBuildView({ asked, best }: { asked: Asked; best: BestBuild }) {
  const format = useFormat();
  if (best.status === 'found')
    return (
      <WholeBuild asked={asked} build={best}>
        <Reason tone={best.proved ? 'pass' : 'note'}>{proofWords(best, asked, format)}</Reason>
      </WholeBuild>
    );
  return (
    <>
      <Reason tone="caution">{failureWords(best, asked, format)}</Reason>
      {best.nearest && <WholeBuild asked={asked} build={best.nearest} />}
    </>
  );
}

function FrontierView({ asked, frontier: { builds, proved } }: { asked: Asked; frontier: Frontier }) {
  const { preview, store } = useSession();
  const [picked, setPicked] = useState<number>();
  const isFresh = useIsFresh(asked);
  const build = builds[picked ?? -1];
  const pick = (at: number) => {
    setPicked(at);
    if (isFresh) preview(new Trial(store.getState().working, builds[at]?.steps ?? []).result);
  };
  if (builds.length === 0) return <Reason tone="caution">The search found no build that passes the checks.</Reason>;
  return (
    <>
      <PriceChart goal={asked.goal} price={priceOf(asked.base)} builds={builds} picked={picked} onPick={pick} />
      <Reason tone={proved ? 'pass' : 'note'}>
        {`Pick a point to preview it. ${proved ? 'Each is proved best at its price.' : 'None is proved best.'}`}
      </Reason>
      {build && <WholeBuild asked={asked} build={build} />}
    </>
  );
}

function UpgradesView({ asked, upgrades, onApplied }: { asked: Asked; upgrades: Explained[]; onApplied: () => void }) {
  const [{ currency }, format] = [useSession().catalog, useFormat()];
  const { goal, base } = asked;
  if (upgrades.length === 0)
    return <Reason tone="note">The search found no single change that improves this figure.</Reason>;
  return upgrades.map((build, at) => (
    <section key={at} className="card optimise-upgrade" aria-label={`Upgrade ${at + 1}`}>
      <h3 className="row">
        <span className="grow">{at === 0 ? 'The most for the money' : `Number ${at + 1}`}</span>
        {build.changes.length > 1 && (
          <>
            <Gain goal={goal} gain={goal.gainOf(build.value)} />
            {format.priceDifference(build.price - priceOf(base), currency)}
          </>
        )}
      </h3>
      <ChangeList asked={asked} build={build} />
      <Cautions asked={asked} build={build} />
      <Actions asked={asked} build={build} onApplied={onApplied} />
    </section>
  ));
}

function buildsIn(answer: Answer): readonly Pick<Explained, 'steps'>[] {
  if (answer.kind === 'chart') return answer.frontier.builds;
  return answer.kind === 'upgrade' ? answer.upgrades : [answer.best.nearest ?? answer.best];
}

export function AnswerView({ answer, onAgain }: { answer: Answer; onAgain: () => void }) {
  const { asked } = answer;
  const working = useSessionState((state) => state.working);
  const isStale =
    !useIsFresh(asked) &&
    !buildsIn(answer).some(({ steps }) => sameForSearch(new Trial(asked.base, steps).result.build, working.build));
  return (
    <>
      {isStale && <Reason tone="caution">The build has changed since this search. Search again to use it.</Reason>}
      {'best' in answer && <BestBuildView asked={asked} best={answer.best} />}
      {'frontier' in answer && <FrontierView asked={asked} frontier={answer.frontier} />}
      {'upgrades' in answer && <UpgradesView asked={asked} upgrades={answer.upgrades} onApplied={onAgain} />}
    </>
  );
}
