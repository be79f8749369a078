/** The verdict on the wheels and tyres as they are in a build. */
import type { Change } from '../../../../src/assembly/changes.ts';
import { isWithin } from '../../../../src/assembly/paths.ts';
import type { Finding } from '../../../../src/assembly/rules.ts';
import { Trial } from '../../../../src/assembly/trial.ts';
import { verdictOf } from '../../../../src/assembly/verdict.ts';
import type { Tone } from '../../../ui/Tone.tsx';
import { tyreSlotOf } from './axles.ts';
import { sizeText } from './part-sizes.ts';
import type { Sizing } from './sizing.ts';

export interface Answer {
  tone: Exclude<Tone, 'note'>;
  /** The size of each axle, or the one size of them all. */
  sizes: string[];
  findings: Finding[];
  /** The tightest margin. */
  margin: string | undefined;
  /** The findings that other parts might clear: the blocks, or else the cautions about the wheels' room. */
  obstacles: Finding[];
  /** Choosing the wheels that are there already keeps a plan from changing them. */
  wheels: Change[];
  /** The wheels whose tyres do not go on. */
  bare: string[];
}

const GRAVEST_FIRST = ['block', 'caution', 'unchecked'] as const;

/** Names the axle in each finding that not all the axles have. */
function withAxles(findings: readonly Finding[], { axles }: Sizing): Finding[] {
  return findings.map((finding) => {
    const isOn = (paths: readonly string[], { path }: Finding) => paths.some((wheel) => isWithin(path, wheel));
    const alike = findings.filter(({ message }) => message === finding.message);
    const isOnAll = axles.every(({ paths }) => alike.some((other) => isOn(paths, other)));
    const axle =
      isOnAll || finding.severity === 'unchecked' ? undefined : axles.find(({ paths }) => isOn(paths, finding));
    return axle ? { ...finding, message: `${axle.label}: ${finding.message}` } : finding;
  });
}

export function answerOf(sizing: Sizing): Answer {
  const { snapshot, allPaths, axles } = sizing;
  const asItIs = (path: string): Change => ({ path, part: snapshot.at(path)?.guid ?? null });
  const misfits = allPaths.flatMap((path): Finding[] => {
    const message = sizing.tyreMisfitAt(path);
    const tyre = sizing.partsAt(path).tyre?.name;
    return message ? [{ rule: 'mount', path, severity: 'block', message: `${tyre} does not go on. ${message}` }] : [];
  });
  const bare = misfits.map(({ path }) => path);
  const tyres = allPaths.flatMap((path) => tyreSlotOf(snapshot.at(path)) ?? []).filter(({ refused }) => !refused);
  const wheels = allPaths.map(asItIs);
  const verdict = verdictOf(new Trial(snapshot, [...wheels, ...tyres.map(({ path }) => asItIs(path))]));
  // Where a tyre does not go on, the rules have judged the one that is drawn in its place.
  const found = misfits.length > 0 ? misfits : verdict.findings;
  const blocks = found.filter(({ severity }) => severity === 'block');
  const cautions = found.filter(({ severity, path }) => severity === 'caution' && allPaths.includes(path));
  const sizes = axles.map(({ label, paths }) => ({ label, text: sizeText(sizing.partsAt(paths[0])) }));
  const isOneSize = new Set(sizes.map(({ text }) => text)).size === 1;
  return {
    tone: GRAVEST_FIRST.find((tone) => found.some(({ severity }) => severity === tone)) ?? 'pass',
    sizes: isOneSize ? sizes.slice(0, 1).map(({ text }) => text) : sizes.map(({ label, text }) => `${label}: ${text}`),
    findings: withAxles(blocks.length > 0 ? blocks : found, sizing),
    margin: blocks.length > 0 ? undefined : verdict.margin,
    obstacles: misfits.length > 0 ? [] : blocks.length > 0 ? blocks : cautions,
    wheels,
    bare,
  };
}
