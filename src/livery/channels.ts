import type { PaintChannel, Part } from '../catalog/schema.ts';

const NOT_BODYWORK = /wheel|\brims?\b|t[iy]re|caliper|brake|seat|upholstery|leather|interior|\bsuit|glass|window|trim/i;

/** Tells whether a livery lies on a channel's materials. Unless the catalog says, the channel's name decides. */
export function takesLivery({ livery, name, label }: PaintChannel): boolean {
  return livery ?? !NOT_BODYWORK.test(`${name} ${label}`);
}

/** The channel that is the ground colour of a livery. */
export function bodyChannelOf({ paints }: Part): PaintChannel | undefined {
  return paints?.find(takesLivery);
}
