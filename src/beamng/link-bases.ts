import type { LinkBase, LinkBases } from '../sharing/link.ts';
import type { ModVehicle } from './vehicle.ts';

/** Lets a link name one of a vehicle's configurations. Such links rely on `buildOf` giving the same build in every release. */
export function linkBasesOf(vehicle: ModVehicle): LinkBases {
  const withId = (wanted: string | undefined): LinkBase | undefined => {
    const [config, build] = [...vehicle.configs].find(([{ id }]) => id === wanted) ?? [];
    return config && build && { id: config.id, name: `${config.name}.pc`, build };
  };
  return { withId, of: (build) => withId(vehicle.sourceOf(build)?.id) };
}
