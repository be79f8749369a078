/** The entry `coachwork/fitment/geometry`. The names that `docs/reference/generated-wheels.md` shows can never change. */

export { createTyre, createWheel, type TyreOptions, type WheelOptions } from './create.ts';
