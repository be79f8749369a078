import { useEffect, useState } from 'react';
import { sameBuild } from '../../../src/assembly/build-fields.ts';
import { withEntries, type Build } from '../../../src/assembly/build.ts';
import { carriedIn } from '../../../src/assembly/carried.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { Trial } from '../../../src/assembly/trial.ts';
import type { Part } from '../../../src/catalog/schema.ts';
import { storedDrafts } from '../drafts/autosave.ts';
import { priceOf } from '../parts/Plans.tsx';
import { editAloud } from '../../session/edits.ts';
import { catalog } from '../../session/session.ts';
import { Picture } from '../../session/PartPicture.tsx';
import { usePreviewing } from '../../session/use-preview.ts';
import { refresh, useSaved } from './build-store.ts';

interface Carrier {
  /** Of a slot that takes vehicles. */
  path: string;
  snapshot: Snapshot;
}

interface OwnBuild {
  id: string;
  name: string;
  build: Build;
  picture?: string;
}

/** What builds hold of their own, such as a driver's camera, cannot come along: builds are carried one level deep. */
function leftBehind(build: Build): string | undefined {
  const names = Object.values(build.carried).flatMap(({ vehicle }) => catalog.find(vehicle)?.name ?? []);
  return names.length > 0 ? `Its ${names.join(' and ')} comes as stock` : undefined;
}

function BuildCard({ path, fitted, snapshot, own }: Carrier & { fitted: Trial; own: OwnBuild }) {
  const build = { ...own.build, carried: {} };
  const result = { ...fitted.result.build, carried: withEntries(snapshot.build.carried, [[path, build]]) };
  const shown = snapshot.with(result);
  const isCarried = sameBuild(carriedIn(snapshot).get(path)?.build ?? snapshot.build, build);
  const carry = () => editAloud((target) => target.load(result, `Carry ${own.name}`));
  return (
    <li className="card" data-fitted={isCarried || undefined}>
      <button className="choice" aria-pressed={isCarried} onClick={carry} {...usePreviewing(() => shown)}>
        {own.picture ? (
          <span className="picture">
            <img src={own.picture} alt="" />
          </span>
        ) : (
          <Picture of={catalog.find(build.vehicle)} />
        )}
        <span className="choice-text">
          <span className="row">
            <b className="grow">{own.name}</b>
            {isCarried ? <span className="fitted">Carried</span> : priceOf({ base: snapshot, result: shown })}
          </span>
          <small>{leftBehind(own.build) ?? 'A copy: changes here leave it as it is'}</small>
        </span>
      </button>
    </li>
  );
}

/** Offers the visitor's own builds of the vehicles that fit a slot: the latest draft of each, and those on the shelf. */
export default function BuildsToCarry({ path, snapshot, vehicles }: Carrier & { vehicles: Part[] }) {
  const [drafts] = useState(() => storedDrafts().drafts);
  // The shelf itself reports a database that does not open.
  useEffect(() => void refresh().catch(() => {}), []);
  const shelf = useSaved(({ all }) => all);
  const offers = vehicles.flatMap(({ guid, name }) => {
    const isOfIt = ({ build }: { build: Build }) => build.catalog === catalog.id && build.vehicle === guid;
    const [saved, draft] = [shelf?.filter(isOfIt) ?? [], drafts.find(isOfIt)];
    const isUnsaved = draft && !saved.some(({ build }) => sameBuild(build, draft.build));
    const latest = isUnsaved ? [{ id: draft.key, name: `Your latest ${name}`, build: draft.build }] : [];
    const fitted = new Trial(snapshot, [{ path, part: guid }]);
    return fitted.refusals.length > 0 ? [] : [...latest, ...saved].map((own) => ({ own, fitted }));
  });
  if (offers.length === 0) return null;
  return (
    <div role="group" aria-label="Your builds">
      <h3 className="heading">Your builds · {offers.length}</h3>
      <ul className="cards">
        {offers.map((offer) => (
          <BuildCard key={offer.own.id} path={path} snapshot={snapshot} {...offer} />
        ))}
      </ul>
    </div>
  );
}
