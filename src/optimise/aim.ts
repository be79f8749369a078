/** The two questions that a search answers: the best build within a budget, and the cheapest that reaches a score. */
import { PRICE_SLACK } from './proposer.ts';
import type { Found, Tester } from './tester.ts';

export class Aim {
  readonly tester: Tester;
  readonly budget: number;
  readonly target: number | undefined;

  constructor(tester: Tester, budget: number, target?: number) {
    this.tester = tester;
    this.budget = budget;
    this.target = target;
  }

  /** The best build so far that meets the aim. */
  get answer(): Found | undefined {
    const { tester, budget, target } = this;
    if (target === undefined) return tester.bestWithin(budget);
    return tester.front.find(({ price, score }) => price <= budget && this.reaches(score));
  }

  /** The answer, or else the best build within the budget, or else the cheapest. */
  get leader(): Found | undefined {
    return this.answer ?? this.tester.bestWithin(this.budget) ?? this.tester.front[0];
  }

  /** The most that a better build may cost. */
  get ceiling(): number {
    const { answer } = this;
    return answer && this.target !== undefined ? answer.price - 2 * PRICE_SLACK : this.budget;
  }

  /** A sum of parts that should equal the target may be a hair off it. */
  reaches(score: number): boolean {
    return this.target !== undefined && score >= this.target - 1e-12 * Math.abs(this.target);
  }

  /** Tells whether a legal build with this price and score would be the new leader. */
  wants(price: number, score: number): boolean {
    const { answer, leader, target } = this;
    if (Number.isNaN(score) || this.tester.isBeaten(price, score)) return false;
    if (!leader) return true;
    if (leader.price > this.budget) return price < leader.price;
    return (
      price <= this.ceiling + PRICE_SLACK &&
      (answer && target !== undefined ? this.reaches(score) : score >= leader.score)
    );
  }
}
