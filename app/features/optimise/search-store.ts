/** The panel's question and its last answers. They outlive the panel, so a search goes on while the user looks elsewhere. */
import { proxy, type Remote } from 'comlink';
import { createStore } from 'zustand';
import { sameEntries, type Build } from '../../../src/assembly/build.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import type { BestBuild, BestBuildOptions } from '../../../src/optimise/best-build.ts';
import type { Frontier } from '../../../src/optimise/frontier.ts';
import type { Candidate, Explained } from '../../../src/optimise/outcome.ts';
import type { Progress } from '../../../src/optimise/run.ts';
import { perSession } from '../../session/session.ts';
import type { Goal } from './goals.ts';
import { optionsOf, type Question, type QuestionKind } from './question.ts';
import type { Searches, SearchRequest } from './search.worker.ts';
import { createSearcher } from './searcher.ts';

/** What a search was asked, and of which build. */
export interface Asked {
  base: Snapshot;
  goal: Goal;
  options: BestBuildOptions;
}

type Result =
  | { kind: 'budget' | 'target'; best: BestBuild }
  | { kind: 'chart'; frontier: Frontier }
  | { kind: 'upgrade'; upgrades: Explained[] };

export type Answer = Result & { asked: Asked; isCancelled: boolean };

export interface Running {
  kind: QuestionKind;
  goal: Goal;
  share: number;
  /** The best build so far, or for the chart the best at each price. */
  best: Candidate[];
  isCancelled: boolean;
}

interface SearchState {
  question: Question;
  running?: Running;
  answers: Partial<Record<QuestionKind, Answer>>;
  /** Why the last search did not start or end. */
  error?: string;
}

/** Tells whether two builds differ only in what no search looks at, such as their paint. */
export function sameForSearch(first: Build, second: Build): boolean {
  return (
    first.vehicle === second.vehicle &&
    sameEntries(first.config, second.config) &&
    sameEntries(first.vars, second.vars) &&
    sameEntries(first.owned ?? {}, second.owned ?? {}) &&
    sameEntries(first.carried, second.carried, sameForSearch)
  );
}

async function ask(
  remote: Remote<Searches>,
  kind: QuestionKind,
  request: SearchRequest,
  onProgress: (progress: Progress<Candidate | Candidate[] | undefined>) => void,
): Promise<Result> {
  if (kind === 'chart') return { kind, frontier: await remote.frontier(request, proxy(onProgress)) };
  if (kind === 'upgrade') return { kind, upgrades: await remote.upgrades(request, proxy(onProgress)) };
  return { kind, best: await remote.bestBuild(request, proxy(onProgress)) };
}

export const searchOf = perSession((session) => {
  const searcher = createSearcher(session.signal);
  const store = createStore<SearchState>(() => ({
    question: { kind: 'budget', targets: {}, keep: [], tune: false, avoidCautions: true },
    answers: {},
  }));
  const report = (changes: Partial<Running>) =>
    store.setState(({ running }) => ({ running: running && { ...running, ...changes } }));

  async function search(question: Question, goal: Goal): Promise<Answer | undefined> {
    const { committed } = session.store.getState();
    const options = optionsOf(question, goal, committed);
    const { kind } = question;
    store.setState(({ answers }) => ({
      running: { kind, goal, share: 0, best: [], isCancelled: false },
      answers: { ...answers, [kind]: undefined },
    }));
    const open = committed.reports.slice(1).filter(({ path }) => !question.keep.includes(path));
    await session.loadParts({ kinds: open.flatMap(({ slot }) => committed.index.lackedKinds(slot)), guids: [] });
    const isCancelled = () => store.getState().running?.isCancelled ?? false;
    const base = session.store.getState().committed;
    if (isCancelled() || !sameForSearch(base.build, committed.build)) return undefined;
    const request = { build: base.build, options, circuit: goal.circuit };
    const result = await searcher.run(base.index, (remote) =>
      ask(remote, kind, request, ({ share, best = [] }) => report({ share, best: [best].flat() })),
    );
    return { ...result, asked: { base, goal, options }, isCancelled: isCancelled() };
  }

  return {
    store,
    change: (changes: Partial<Question>) =>
      store.setState(({ question }) => ({ question: { ...question, ...changes }, error: undefined })),
    async start(goal: Goal): Promise<void> {
      const { question, running } = store.getState();
      if (running || !session.requireUnstaged()) return;
      store.setState({ error: undefined });
      session.preview(undefined);
      try {
        const answer = await search(question, goal);
        store.setState(({ answers }) => ({ answers: { ...answers, [question.kind]: answer }, running: undefined }));
      } catch (error) {
        store.setState({ error: (error as Error).message, running: undefined });
      }
    },
    cancel(): void {
      report({ isCancelled: true });
      searcher.cancel();
    },
  };
});
