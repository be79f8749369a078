import { textIn } from '../../../src/beamng/tables.ts';
import { vehicleFolders } from '../../../src/beamng/vehicle.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { useHost } from '../../session/host.ts';
import { DropZone } from '../catalogs/DropZone.tsx';
import { LayerList } from './LayerList.tsx';
import { useMod } from './open-mod.ts';
import '../catalogs/catalogs.css';

export function Files() {
  const { id, vehicle, folders } = useMod();
  const [host, { ref }] = [useHost(), useSession().source];
  const config = useSessionState(({ committed }) => vehicle.sourceOf(committed.build));
  const vehicles = vehicleFolders(folders);
  const facts = Object.entries({
    Author: textIn(vehicle.info.Author),
    Parts: vehicle.parts.size,
    Configurations: vehicle.configs.size,
    'This build is from': config && `${config.name}.pc`,
  });
  return (
    <>
      <dl className="mod-facts">
        {facts.map(([term, fact]) => Boolean(fact) && [<dt key={term}>{term}</dt>, <dd key={`${term}:`}>{fact}</dd>])}
      </dl>
      {vehicles.length > 1 && (
        <nav aria-label="Vehicles in this mod">
          <h3 className="heading">Vehicles in this mod</h3>
          {vehicles.map(({ name, parts }) => (
            <a
              key={name}
              className="line mod-vehicle"
              href={host.urlOf({ ...ref, kind: 'local', id, vehicle: name })}
              aria-current={name === vehicle.folder}
            >
              <b className="grow">{name}</b>
              {name === vehicle.folder && <span className="badge">Open</span>}
              <small>{parts.length} parts</small>
            </a>
          ))}
        </nav>
      )}
      <LayerList />
      <DropZone onPick={(files) => host.importFiles(files)}>
        <b>Add to this mod</b>
        <small>
          A .pc file, an add-on, or a zip with missing parts. A newer copy of a layer replaces it. Nothing is uploaded.
        </small>
      </DropZone>
      <small>Exports have not been tried in the running game. Coachwork is not affiliated with BeamNG.</small>
    </>
  );
}
