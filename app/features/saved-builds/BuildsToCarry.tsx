import { useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { sameBuild } from '../../../src/assembly/build-fields.ts';
import { withEntries, type Build } from '../../../src/assembly/build.ts';
import { carriedIn } from '../../../src/assembly/carried.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { Trial } from '../../../src/assembly/trial.ts';
import type { Part } from '../../../src/catalog/schema.ts';
import { useSession } from '../../session/context.tsx';
import { usePartsOf } from '../../session/use-parts.ts';
import { PartPicture } from '../../session/PartPicture.tsx';
import { priceChange } from '../../session/price-change.ts';
import { usePreview } from '../../session/use-preview.ts';
import { useFormat } from '../../ui/format.ts';
import { matcher } from '../../ui/search-words.ts';
import { Search } from '../../ui/Search.tsx';
import { useInView } from '../../ui/use-in-view.ts';
import { usePaging } from '../../ui/use-paging.tsx';
import { draftsOf } from '../drafts/drafts.ts';
import type { SavedBuild } from './build-store.ts';
import { useSavedBuilds } from './saved-builds.ts';
import { useSavedPicture } from './use-saved-picture.ts';

const PAGE = 8;

interface Carrier {
  /** The path of a slot that takes vehicles. */
  path: string;
  snapshot: Snapshot;
}

interface OwnBuild {
  id: string;
  name: string;
  build: Build;
  saved?: SavedBuild;
}

function BuildCard({ path, fitted, snapshot, own }: Carrier & { fitted: Trial; own: OwnBuild }) {
  const format = useFormat();
  const session = useSession();
  const { catalog, announce } = session;
  const element = useRef<HTMLLIElement>(null);
  const picture = useSavedPicture(useInView(element) ? own.saved : undefined);
  const { build } = own;
  const result = { ...fitted.result.build, carried: withEntries(snapshot.build.carried, [[path, build]]) };
  usePartsOf([build]);
  const shown = snapshot.with(result);
  const isCarried = sameBuild(carriedIn(snapshot).get(path)?.build ?? snapshot.build, build);
  const step = `Carry ${own.name}`;
  const carry = () => draftsOf(session).replace({ build: result, step, cargo: path, isOwn: true }) && announce(step);
  return (
    <li ref={element} className="card" data-fitted={isCarried || undefined}>
      <button className="choice" aria-pressed={isCarried} onClick={carry} {...usePreview(() => shown)}>
        {picture ? (
          <span className="picture">
            <img src={picture} alt="" />
          </span>
        ) : (
          <PartPicture of={catalog.find(build.vehicle)} />
        )}
        <span className="choice-text">
          <span className="row">
            <b className="grow">{own.name}</b>
            {isCarried ? (
              <span className="fitted">Carried</span>
            ) : (
              priceChange({ base: snapshot, result: shown }, catalog, format)
            )}
          </span>
          <small>A copy: changes here leave it as it is</small>
        </span>
      </button>
    </li>
  );
}

/** Offers the user's own builds of the vehicles that fit a slot: the latest draft of each, and the saved builds. */
export default function BuildsToCarry({ path, snapshot, vehicles }: Carrier & { vehicles: Part[] }) {
  const session = useSession();
  const [{ catalog }, { store }] = [session, useSavedBuilds()];
  const [drafts] = useState(() => draftsOf(session).all);
  // The Builds dialog reports a database that does not open.
  useEffect(() => void store.refresh().catch(() => {}), [store]);
  const { all } = useStore(store.list);
  const offers = vehicles.flatMap(({ guid, name }) => {
    const isOfIt = ({ build }: { build: Build }) => build.catalog === catalog.id && build.vehicle === guid;
    const [saved, draft] = [all?.filter(isOfIt) ?? [], drafts.find(isOfIt)];
    const isUnsaved = draft && !saved.some(({ build }) => sameBuild(build, draft.build));
    const latest = isUnsaved ? [{ id: draft.key, name: `Your latest ${name}`, build: draft.build }] : [];
    const fitted = new Trial(snapshot, [{ path, part: guid }]);
    return fitted.refusals.length > 0
      ? []
      : [...latest, ...saved.map((each) => ({ ...each, saved: each }))].map((own) => ({ own, fitted }));
  });
  const [query, setQuery] = useState('');
  const matches = matcher(query);
  const [shown, showMore] = usePaging(
    offers.filter(({ own }) => matches(own.name)),
    PAGE,
  );
  if (offers.length === 0) return null;
  return (
    <div role="group" aria-label="Your builds">
      <h3 className="heading">Your builds · {offers.length}</h3>
      {offers.length > PAGE && <Search label="Find a build" value={query} onChange={setQuery} />}
      <ul className="cards">
        {shown.map((offer) => (
          <BuildCard key={offer.own.id} path={path} snapshot={snapshot} {...offer} />
        ))}
      </ul>
      {showMore}
    </div>
  );
}
