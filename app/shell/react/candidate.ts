/** What `useCandidates` takes and gives. These types are public. */
import type { Plan } from '../../../src/assembly/changes.ts';
import type { Verdict } from '../../../src/assembly/verdict.ts';
import type { Part } from '../../../src/catalog/schema.ts';

export interface Candidate {
  /** Unique in the list, for React's `key`. */
  key: string;
  /** `null` stands for leaving the slot empty. */
  part: Part | null;
  name: string;
  /** The URL of its picture. */
  picture: string | undefined;
  /** Whether it can be chosen with no other change. */
  fits: boolean;
  /** False if the figures that the rules need are unknown. It must not be shown as a pass then. */
  isChecked: boolean;
  isFitted: boolean;
  /** Why it fits or does not, in a customer's words and units. */
  reason: string;
  verdict: Verdict;
  /** What choosing it adds to the price, or `undefined` if that is not known. */
  priceDelta: number | undefined;
  /** The same as text in the locale, such as "+$900". It is empty if the price stays. */
  priceText: string;
  /** Fits it, on both sides of a pair, as one undo step. One that does not fit is refused, with a notice. */
  choose: () => void;
  /** Shows it on the vehicle without choosing it, or with `false` ends that. */
  preview: (isOn?: boolean) => void;
  /** Searches for the other changes that would make it fit, the best first. Pass a plan's `steps` to `assembly.apply`. */
  plans: () => readonly Plan[];
}

export interface CandidateOptions {
  /** Leaves parts out before any rule is run. */
  filter?: (part: Part) => boolean;
  /** The most parts that are judged and listed. The default is 100. */
  limit?: number;
}

export interface Candidates {
  candidates: Candidate[];
  /** How many there are without the limit. */
  total: number;
  /** Whether the catalog, or the slot's parts, are still to come. */
  isLoading: boolean;
}
