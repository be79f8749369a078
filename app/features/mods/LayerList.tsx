import { Trash2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useSession, useSessionState } from '../../session/context.tsx';
import { useHost } from '../../session/host.ts';
import { readCatalog } from '../catalogs/catalog-store.ts';
import { removeLayer } from './add-files.ts';
import { layersIn, type Layer } from './layers.ts';
import { useMod } from './open-mod.ts';
import { Paged } from './Paged.tsx';
import { dropsIn } from './stored.ts';

function LayerRow({ layer, canRemove }: { layer: Layer; canRemove: boolean }) {
  const [session, host, mod] = [useSession(), useHost(), useMod()];
  const [isAsking, setAsking] = useState(false);
  const { name, files } = layer;
  if (isAsking) {
    return (
      <div className="row">
        <span className="grow">
          Remove <b>{name}</b>?
        </span>
        <button className="button small" onClick={() => void removeLayer({ session, host }, mod, layer)}>
          Remove
        </button>
        <button className="button quiet small" autoFocus onClick={() => setAsking(false)}>
          Keep
        </button>
      </div>
    );
  }
  return (
    <div className="row">
      <span className="grow">
        {name} {files.length > 1 && <small>{files.length} files</small>}
      </span>
      {canRemove && (
        <button className="button quiet icon" aria-label={`Remove ${name}`} onClick={() => setAsking(true)}>
          <Trash2 />
        </button>
      )}
    </div>
  );
}

export function LayerList() {
  const { id, vehicle } = useMod();
  // A .pc that is dropped becomes a layer without a reload.
  const config = useSessionState(({ committed }) => vehicle.sourceOf(committed.build));
  const [layers, setLayers] = useState<Layer[]>([]);
  useEffect(() => {
    void readCatalog(id).then((entry) => setLayers(layersIn(dropsIn(entry?.files ?? new Map()))));
  }, [id, config]);
  return (
    <div>
      <h3 className="heading">Layers</h3>
      {layers.length > 1 && <small>Files that were added later override the earlier ones.</small>}
      <Paged label="Layers" items={layers}>
        {(layer) => <LayerRow layer={layer} canRemove={layers.length > 1} />}
      </Paged>
    </div>
  );
}
