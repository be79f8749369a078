import { memo, useLayoutEffect, useMemo } from 'react';
import { Group } from 'three';
import { useStore, type StoreApi } from 'zustand';
import { childPath } from '../../../src/assembly/paths.ts';
import type { SlotReport } from '../../../src/assembly/tree.ts';
import type { Part } from '../../../src/catalog/schema.ts';
import type { LoadedModel } from '../models/gltf.ts';
import { PartModel } from '../scene/part-model.ts';
import type { Drawing } from './drawing.ts';
import type { SceneRegistry } from './scene-registry.ts';

function Model({
  registry,
  fullPath,
  source,
  part,
}: {
  registry: SceneRegistry;
  fullPath: string;
  source: LoadedModel;
  part: Part;
}) {
  const model = useMemo(() => new PartModel(source, part), [source, part]);
  useLayoutEffect(() => registry.addModel(fullPath, model), [registry, fullPath, model]);
  return <primitive object={model.root} />;
}

interface VehicleProps {
  registry: SceneRegistry;
  drawing: StoreApi<Drawing>;
}

interface SlotNodeProps extends VehicleProps {
  fullPath: string;
  report: SlotReport;
}

/** An edit makes new reports only along its own path and below it, so React skips every other slot. */
const SlotNode = memo(function Slot({ registry, drawing, fullPath, report }: SlotNodeProps) {
  const group = useMemo(
    () => Object.assign(new Group(), { name: fullPath, userData: { isSlot: true }, matrixAutoUpdate: false }),
    [fullPath],
  );
  const source = useStore(drawing, ({ models }) => models.get(fullPath));
  const carried = useStore(drawing, ({ sceneSlots }) => sceneSlots.get(fullPath)?.carried?.root);
  useLayoutEffect(() => {
    registry.groups.set(fullPath, group);
    return () => void (registry.groups.get(fullPath) === group && registry.groups.delete(fullPath));
  }, [registry, fullPath, group]);
  return (
    <primitive object={group}>
      {source && report.fill && (
        <Model registry={registry} fullPath={fullPath} source={source} part={report.fill.part} />
      )}
      {(carried ?? report).slots.map((inner) => (
        <SlotNode
          key={inner.name}
          registry={registry}
          drawing={drawing}
          fullPath={childPath(fullPath, inner.name)}
          report={inner}
        />
      ))}
    </primitive>
  );
});

export function Vehicle({ registry, drawing }: VehicleProps) {
  const root = useStore(drawing, ({ sceneSlots }) => sceneSlots.get('')?.report);
  return root && <SlotNode registry={registry} drawing={drawing} fullPath="" report={root} />;
}
