import { useEffect, useState } from 'react';
import { sameBuild, withEntries, type Build } from '../../src/assembly/build.ts';
import { carriedIn, totalPrice } from '../../src/assembly/carried.ts';
import type { Snapshot } from '../../src/assembly/snapshot.ts';
import type { Part } from '../../src/catalog/schema.ts';
import { priceDifference } from '../figures/format.ts';
import { editAloud } from '../state/edits.ts';
import { assembly, catalog } from '../state/garage.ts';
import { Picture } from '../ui/Picture.tsx';
import { usePreviewing } from '../ui/previewing.ts';
import { storedDrafts } from '../builds/keeping.ts';
import { reportUnused } from '../builds/opening.ts';
import { refresh, useSaved } from './saved.ts';

interface Carrier {
  /** Of the slot that holds the vehicle. */
  path: string;
  vehicle: Part;
  snapshot: Snapshot;
}

interface OwnBuild {
  id: string;
  name: string;
  build: Build;
  picture?: string;
}

function BuildCard({ path, vehicle, snapshot, own }: Carrier & { own: OwnBuild }) {
  const build = { ...own.build, carried: {} };
  const result = snapshot.with({ ...snapshot.build, carried: withEntries(snapshot.build.carried, [[path, build]]) });
  const isCarried = sameBuild(carriedIn(snapshot).get(path)?.build ?? snapshot.build, build);
  const carry = () => editAloud(() => reportUnused(assembly.at(path).load(own.build, `Carry ${own.name}`)));
  return (
    <li className="card" data-fitted={isCarried || undefined}>
      <button className="choice" aria-pressed={isCarried} onClick={carry} {...usePreviewing(() => result)}>
        {own.picture ? (
          <span className="picture">
            <img src={own.picture} alt="" />
          </span>
        ) : (
          <Picture of={vehicle} />
        )}
        <span className="choice-text">
          <span className="row">
            <b className="grow">{own.name}</b>
            {isCarried ? (
              <span className="fitted">Carried</span>
            ) : (
              priceDifference(totalPrice(result) - totalPrice(snapshot), catalog.currency)
            )}
          </span>
          <small>A copy: changes here leave it as it is</small>
        </span>
      </button>
    </li>
  );
}

/** Offers the visitor's own builds of a carried vehicle: the latest draft, and those on the shelf. */
export default function BuildsToCarry(carrier: Carrier) {
  const isOfVehicle = ({ build }: { build: Build }) =>
    build.catalog === catalog.id && build.vehicle === carrier.vehicle.guid;
  const [drafts] = useState(() => storedDrafts().drafts);
  // The shelf itself reports a database that does not open.
  useEffect(() => void refresh().catch(() => {}), []);
  const saved = useSaved(({ all }) => all)?.filter(isOfVehicle) ?? [];
  const draft = drafts.find(isOfVehicle);
  const isUnsaved = draft && !saved.some(({ build }) => sameBuild(build, draft.build));
  const latest = isUnsaved ? [{ id: draft.key, name: `Your latest ${carrier.vehicle.name}`, build: draft.build }] : [];
  const all = [...latest, ...saved];
  if (all.length === 0) return null;
  return (
    <div role="group" aria-label="Your builds">
      <h3 className="heading">Your builds · {all.length}</h3>
      <ul className="cards">
        {all.map((own) => (
          <BuildCard key={own.id} {...carrier} own={own} />
        ))}
      </ul>
    </div>
  );
}
