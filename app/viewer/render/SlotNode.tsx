import { memo, useLayoutEffect, useMemo } from 'react';
import { Group } from 'three';
import { useStore, type StoreApi } from 'zustand';
import { childPath } from '../../../src/assembly/paths.ts';
import type { SlotReport } from '../../../src/assembly/tree.ts';
import type { Part } from '../../../src/catalog/schema.ts';
import type { LoadedModel } from '../models/gltf.ts';
import { PartModel } from '../scene/part-model.ts';
import type { DrawnBuild } from './drawn-build.ts';
import type { SceneRegistry } from './scene-registry.ts';

function Model({
  registry,
  fullPath,
  loaded,
  part,
}: {
  registry: SceneRegistry;
  fullPath: string;
  loaded: LoadedModel;
  part: Part;
}) {
  const model = useMemo(() => new PartModel(loaded, part), [loaded, part]);
  useLayoutEffect(() => registry.addModel(fullPath, model), [registry, fullPath, model]);
  return <primitive object={model.root} />;
}

interface VehicleProps {
  registry: SceneRegistry;
  drawnBuild: StoreApi<DrawnBuild>;
}

interface SlotNodeProps extends VehicleProps {
  fullPath: string;
  report: SlotReport;
}

/** An edit makes new reports only along its own path and below it, so React skips every other slot. */
const SlotNode = memo(function Slot({ registry, drawnBuild, fullPath, report }: SlotNodeProps) {
  const group = useMemo(
    () => Object.assign(new Group(), { name: fullPath, userData: { isSlot: true }, matrixAutoUpdate: false }),
    [fullPath],
  );
  const loaded = useStore(drawnBuild, ({ models }) => models.get(fullPath));
  const carried = useStore(drawnBuild, ({ sceneSlots }) => sceneSlots.get(fullPath)?.carried?.root);
  const isDrawn = useStore(drawnBuild, ({ sceneSlots }) => sceneSlots.has(fullPath));
  useLayoutEffect(() => {
    registry.groups.set(fullPath, group);
    return () => void (registry.groups.get(fullPath) === group && registry.groups.delete(fullPath));
  }, [registry, fullPath, group]);
  return (
    <primitive object={group}>
      {loaded && report.fill && (
        <Model registry={registry} fullPath={fullPath} loaded={loaded} part={report.fill.part} />
      )}
      {(isDrawn ? (carried ?? report).slots : []).map((inner) => (
        <SlotNode
          key={inner.name}
          registry={registry}
          drawnBuild={drawnBuild}
          fullPath={childPath(fullPath, inner.name)}
          report={inner}
        />
      ))}
    </primitive>
  );
});

export function Vehicle({ registry, drawnBuild }: VehicleProps) {
  const root = useStore(drawnBuild, ({ sceneSlots }) => sceneSlots.get('')?.report);
  return root && <SlotNode registry={registry} drawnBuild={drawnBuild} fullPath="" report={root} />;
}
