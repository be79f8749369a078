/** What the controls of the wheels' size read and do. */
import { createStore } from 'zustand';
import { entryOf } from '../../../../src/assembly/build.ts';
import type { Step } from '../../../../src/assembly/changes.ts';
import type { Snapshot } from '../../../../src/assembly/snapshot.ts';
import type { FilledReport } from '../../../../src/assembly/tree.ts';
import { Trial } from '../../../../src/assembly/trial.ts';
import type { Part } from '../../../../src/catalog/schema.ts';
import { slotNames } from '../../../session/names.ts';
import { allRoundKey } from '../../../session/pairs.ts';
import { perSession, type Session } from '../../../session/session.ts';
import { isStagedWithin, trySteps } from '../../../session/try-steps.ts';
import { axlesAround, comesInAny, resizableWheel, tyreSlotOf, WHEEL_SIZE, type Axle } from './axles.ts';
import { numberOf, sizeText, type WheelAndTyre } from './part-sizes.ts';
import type { WantedSize, WantedSizes } from './read-sizes.ts';
import { changesTo, ifMade, partsInSize, SizeError } from './resize.ts';

/** Whether the user has chosen to size the axles apart while they still have the same size. */
export const isApartOf = perSession(() => createStore(() => false));

/**
 * For each tyre that was chosen to suit a rim, the one that the user had. The tyre follows from that one, so it comes
 * back when the rim does.
 */
const replacedTyresOf = perSession(() => new WeakMap<Part, Part>());

/** For each design that was chosen in place of a wheel that comes in one size only, that wheel. */
const replacedWheelsOf = perSession(() => new WeakMap<Part, Part>());

/** The wheels of the build as it is now, seen from one of them. Make another when the build changes. */
export class Sizing {
  readonly snapshot: Snapshot;
  readonly path: string;
  readonly axles: readonly Axle[];
  /** The axles that a change of size goes to. */
  readonly chosen: readonly Axle[];
  readonly #session: Session;
  readonly #staged: Trial | undefined;

  constructor(session: Session, working: Snapshot, path: string, wantsApart: boolean) {
    const { staged } = session.store.getState();
    this.#session = session;
    this.#staged = staged;
    this.snapshot = working;
    this.path = path;
    this.axles = axlesAround(path, working);
    const sizes = new Set(this.axles.map(({ paths }) => sizeText(this.partsAt(paths[0]))));
    const isApart = sizes.size > 1 || wantsApart;
    this.chosen = this.axles.filter(({ paths }) => !isApart || paths.includes(path));
  }

  get chosenPaths(): string[] {
    return this.chosen.flatMap(({ paths }) => paths);
  }

  get allPaths(): string[] {
    return this.axles.flatMap(({ paths }) => paths);
  }

  /** Whether a size that does not fit is being shown, and nothing else is staged. */
  get isTrying(): boolean {
    return isStagedWithin(this.#staged, this.allPaths) && Boolean(this.#staged?.refusals.length);
  }

  wheelAt(path: string): FilledReport {
    return this.snapshot.at(path) as FilledReport;
  }

  /** Says why the tyre that the user has asked for does not go on a wheel. Another is drawn in its place. */
  tyreMisfitAt(path: string): string | undefined {
    const slot = tyreSlotOf(this.wheelAt(path));
    return this.#staged?.misfits.find((misfit) => misfit.path === slot?.path)?.reason;
  }

  /** A wheel and the tyre that is wanted on it, whether or not that goes on. */
  partsAt(path: string): WheelAndTyre {
    const { build, index } = this.snapshot;
    const report = this.wheelAt(path);
    const slot = tyreSlotOf(report);
    const refused = slot && this.tyreMisfitAt(path) ? index.find(entryOf(build.config, slot.path) || '') : undefined;
    return { wheel: report.fill.part, tyre: refused ?? slot?.fill?.part };
  }

  /** The tyre that the user last chose for a wheel. The fitted one differs from it if it did not suit the rim. */
  chosenTyreAt(path: string): Part | undefined {
    const { tyre } = this.partsAt(path);
    return (tyre && replacedTyresOf(this.#session).get(tyre)) ?? tyre;
  }

  /** The wheel of one size that the last change of size took off. */
  get replacedWheel(): Part | undefined {
    return replacedWheelsOf(this.#session).get(this.wheelAt(this.path).fill.part);
  }

  /** It throws a `SizeError`, and changes nothing, if a size is not made. */
  resize(sizes: WantedSizes): void {
    const sizeOf = (axle: Axle) => (axle.end === 'front' || axle.end === 'rear' ? sizes[axle.end] : undefined);
    const wanted = this.axles.flatMap((axle) => {
      const size = sizeOf(axle) ?? (this.chosen.includes(axle) ? sizes.chosen : undefined);
      return size ? axle.paths.map((path) => [path, size] as const) : [];
    });
    if (wanted.length === 0) throw new SizeError('These wheels are not marked as front or rear. Type one size.');
    this.#resizeEach(wanted);
  }

  /** Whether the wheel is made in other widths and offsets at its diameter. A shop's may be larger than any design. */
  get hasOtherSizes(): boolean {
    const design = resizableWheel(this.wheelAt(this.path), this.snapshot);
    const wheel = { widthIn: numberOf(design, 'widthIn'), offsetMm: numberOf(design, 'offsetMm') };
    return this.chosenPaths.every((path) =>
      ifMade(() => partsInSize(this.wheelAt(path), undefined, { wheel }, this.snapshot)),
    );
  }

  /** Gives all the axles the size of this one, or lets them differ. */
  setTogether(isTogether: boolean): void {
    isApartOf(this.#session).setState(!isTogether, true);
    if (!isTogether) return this.#chooseAllRound(false);
    const own = this.partsAt(this.path);
    const wheel = Object.fromEntries(WHEEL_SIZE.map((spec) => [spec, numberOf(own.wheel, spec)]));
    // Each axle keeps its design, unless this wheel comes in one size only.
    const wheelFor = (path: string) =>
      comesInAny(own.wheel, WHEEL_SIZE)
        ? partsInSize(this.wheelAt(path), undefined, { wheel }, this.snapshot).wheel
        : own.wheel;
    this.fit(this.allPaths.map((path) => [path, { wheel: wheelFor(path), tyre: own.tyre }]));
  }

  fit(wheels: readonly (readonly [path: string, parts: WheelAndTyre])[]): void {
    const steps = wheels.flatMap(([path, parts]) => changesTo(parts, path));
    const sizes = new Set(wheels.map(([, parts]) => sizeText(parts)));
    const names = slotNames(
      wheels.map(([path]) => ({ path })),
      this.snapshot,
    );
    const { result } = new Trial(this.snapshot, steps);
    this.#chooseAllRound(
      wheels.length === this.allPaths.length && new Set(this.allPaths.map((path) => result.at(path)?.guid)).size === 1,
    );
    this.take(steps, `${names}: ${[...sizes].join(' and ')}`);
  }

  take(steps: readonly Step[], name: string): void {
    trySteps(this.#session, steps, name, this.allPaths);
  }

  #resizeEach(wanted: readonly (readonly [path: string, size: WantedSize])[]): void {
    const wheels = wanted.map(([path, size]) => {
      const chosen = this.chosenTyreAt(path);
      const parts = partsInSize(this.wheelAt(path), chosen, size, this.snapshot);
      return { path, parts, replaced: size.tyre || parts.tyre === chosen ? undefined : chosen };
    });
    const replacedTyres = replacedTyresOf(this.#session);
    for (const { path, parts, replaced } of wheels) {
      const before = this.wheelAt(path).fill.part;
      if (!before.parameters && before !== parts.wheel) replacedWheelsOf(this.#session).set(parts.wheel, before);
      if (parts.tyre && replaced) replacedTyres.set(parts.tyre, replaced);
      else if (parts.tyre) replacedTyres.delete(parts.tyre);
    }
    this.fit(wheels.map(({ path, parts }) => [path, parts]));
  }

  /** After one size for the whole vehicle, the design or tyre that is chosen next goes on all the wheels too. */
  #chooseAllRound(isOn: boolean): void {
    const { store } = this.#session;
    const slots = this.allPaths.flatMap((path) => [path, tyreSlotOf(this.wheelAt(path))?.path ?? path]);
    const keys = slots.map((path) => allRoundKey(path, this.snapshot));
    const others = [...store.getState().allRound].filter((key) => !keys.includes(key));
    store.setState({ allRound: new Set(isOn ? [...others, ...keys] : others) });
  }
}
