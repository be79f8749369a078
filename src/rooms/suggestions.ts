import type { Attempt } from '../assembly/errors.ts';
import { refuseLarge, RoomError } from './errors.ts';
import type { Connection } from './connection.ts';
import { Throttle } from './throttle.ts';
import { LONGEST_STEP, randomToken, type Events } from './protocol.ts';
import type { RoomStore, Suggestion } from './state.ts';

/** A suggestion beyond this limit replaces that guest's oldest. */
const SUGGESTIONS_A_GUEST = 5;
const SUGGESTIONS_A_ROOM = 100;

/**
 * Handles suggestions for both guests and the owner. The server only forwards them, so a guest resends its open
 * suggestions whenever an owner connects, and the owner repeats the answers that it has already given.
 */
export class Suggestions {
  readonly #store: RoomStore;
  readonly #connection: Connection;
  readonly #outbox = new Map<string, () => Promise<void>>();
  readonly #answers = new Map<string, boolean>();
  readonly #throttle = new Throttle(100, () => this.#sendNext());

  constructor(store: RoomStore, connection: Connection) {
    this.#store = store;
    this.#connection = connection;
  }

  suggest({ base, build, step }: Attempt): string {
    const proposal = { id: randomToken(), base, build, step: step.slice(0, LONGEST_STEP) };
    refuseLarge(proposal, this.#connection.messageBytes);
    const suggested = [...this.#store.getState().suggested, { ...proposal, outcome: 'open' as const }];
    const oldest = suggested.findIndex(({ outcome }) => outcome !== 'open');
    if (suggested.length > SUGGESTIONS_A_GUEST) this.#retract(suggested.splice(Math.max(oldest, 0), 1));
    this.#store.setState({ suggested });
    this.#post(proposal.id, () => this.#connection.ask('suggest', proposal));
    return proposal.id;
  }

  withdraw(id: string): void {
    const { suggested } = this.#store.getState();
    this.#retract(suggested.filter((one) => one.id === id));
    this.#store.setState({ suggested: suggested.filter((one) => one.id !== id) });
  }

  resend(): void {
    for (const { outcome, ...proposal } of this.#store.getState().suggested) {
      if (outcome === 'open') this.#post(proposal.id, () => this.#connection.ask('suggest', proposal));
    }
  }

  find(id: string): Suggestion {
    const found = this.#store.getState().suggestions.find((one) => one.id === id);
    if (!found) throw new RoomError('outdated', 'That suggestion has been withdrawn or answered.');
    return found;
  }

  answer({ id, from }: Pick<Suggestion, 'id' | 'from'>, accepted: boolean): void {
    this.#answers.set(id, accepted);
    this.onWithdrawn({ id, from });
    this.#post(id, () => this.#connection.ask('answer', { to: from, id, accepted }));
  }

  onSuggestion(suggestion: Events['suggestion']): void {
    const { suggestions, peers, isGuest } = this.#store.getState();
    const answer = this.#answers.get(suggestion.id);
    if (answer !== undefined) return this.answer(suggestion, answer);
    if (isGuest || suggestions.some(({ id }) => id === suggestion.id)) return;

    const name = peers.find(({ id }) => id === suggestion.from)?.name ?? '';
    const displaced = suggestions.filter(({ from }) => from === suggestion.from).at(-SUGGESTIONS_A_GUEST);
    const kept = [...suggestions.filter((one) => one !== displaced), { ...suggestion, name }];
    this.#store.setState({ suggestions: kept.slice(-SUGGESTIONS_A_ROOM) });
  }

  onWithdrawn({ id, from }: Events['withdrawn']): void {
    const suggestions = this.#store.getState().suggestions.filter((one) => one.id !== id || one.from !== from);
    this.#store.setState({ suggestions });
  }

  onAnswer({ id, accepted }: Events['answer']): void {
    const outcome = accepted ? 'accepted' : 'declined';
    this.#store.setState(({ suggested }) => ({
      suggested: suggested.map((one) => (one.id === id ? { ...one, outcome } : one)),
    }));
  }

  close(): void {
    this.#throttle.stop();
  }

  #retract(proposals: readonly { id: string; outcome: string }[]): void {
    for (const { id, outcome } of proposals) {
      if (outcome === 'open') this.#post(id, () => this.#connection.ask('withdraw', { id }));
    }
  }

  #post(id: string, send: () => Promise<void>): void {
    this.#outbox.set(id, send);
    this.#throttle.request();
  }

  async #sendNext(): Promise<void> {
    const [next] = this.#outbox;
    if (!next) return;
    const [id, send] = next;
    await send().catch((error: unknown) => {
      if (!(error instanceof RoomError) || error.isTransient) throw error;
    });
    if (this.#outbox.get(id) === send) this.#outbox.delete(id);
    this.#throttle.request();
  }
}
