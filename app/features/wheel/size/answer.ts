/** The verdict on the wheels and tyres as they are in a build. */
import type { Change } from '../../../../src/assembly/changes.ts';
import { isWithin } from '../../../../src/assembly/paths.ts';
import type { Finding } from '../../../../src/assembly/rules.ts';
import { Trial } from '../../../../src/assembly/trial.ts';
import { verdictOf } from '../../../../src/assembly/verdict.ts';
import { knownCornerAt } from '../../../../src/fitment/corner.ts';
import type { Tone } from '../../../ui/Tone.tsx';
import { tyreSlotOf } from './axles.ts';
import { sizeText } from './part-sizes.ts';
import type { Sizing } from './sizing.ts';

export interface Answer {
  tone: Exclude<Tone, 'note'>;
  headline: string;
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

const HEADLINES: Record<Answer['tone'], string> = {
  pass: 'It fits',
  unchecked: 'It fits as far as it could be checked',
  caution: 'It fits, but take care',
  block: 'It does not fit as it is',
};
/** Without any gap to the body, "fits" would promise what nobody has looked at. */
const NO_GAP_HEADLINE = 'Its room in the arch is not known';
const BODY_GAPS = ['strutGapMm', 'fenderGapMm', 'archGapMm'] as const;
const GRAVEST_FIRST = ['block', 'caution', 'unchecked'] as const;

/** Names the axle in each finding that not all the axles have. */
function withAxles(findings: readonly Finding[], { axles }: Sizing): Finding[] {
  return findings.map((finding) => {
    const isOn = (paths: readonly string[], { path }: Finding) => paths.some((wheel) => isWithin(path, wheel));
    const isUnchecked = finding.severity === 'unchecked';
    const alike = findings.filter(
      (other) =>
        other.severity === finding.severity &&
        (isUnchecked ? other.rule === finding.rule : other.message === finding.message),
    );
    const isOnAll = axles.every(({ paths }) => alike.some((other) => isOn(paths, other)));
    const label = isOnAll ? undefined : axles.find(({ paths }) => isOn(paths, finding))?.label;
    if (!label) return finding;
    // The checks that could not be made are listed by their titles.
    const title = `${finding.title ?? finding.rule} (${label.toLowerCase()})`;
    return isUnchecked ? { ...finding, title } : { ...finding, message: `${label}: ${finding.message}` };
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
  const tone = GRAVEST_FIRST.find((each) => found.some(({ severity }) => severity === each)) ?? 'pass';
  const corners = allPaths.map((path) => knownCornerAt(path, snapshot));
  const knowsGap = corners.some((corner) => BODY_GAPS.some((gap) => corner?.[gap] !== undefined));
  const lacksGaps = !knowsGap && tone !== 'block' && found.some(({ severity }) => severity === 'unchecked');
  return {
    tone,
    headline: lacksGaps ? NO_GAP_HEADLINE : HEADLINES[tone],
    sizes: isOneSize ? sizes.slice(0, 1).map(({ text }) => text) : sizes.map(({ label, text }) => `${label}: ${text}`),
    findings: withAxles(blocks.length > 0 ? blocks : found, sizing),
    margin: blocks.length > 0 ? undefined : verdict.margin,
    obstacles: misfits.length > 0 ? [] : blocks.length > 0 ? blocks : cautions,
    wheels,
    bare,
  };
}
