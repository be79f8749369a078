/** Coming into a room and going out of it, without loss to the visitor's own work. */
import type { Build } from '../../../src/assembly/build.ts';
import type { NotOwnerError } from '../../../src/assembly/errors.ts';
import { keep, loadApart } from '../drafts/autosave.ts';
import { offerOwnBuild, reportUnused } from '../drafts/drafts.ts';
import { assembly } from '../../session/session.ts';
import { announce, dismiss, notify } from '../../ui/notices.ts';
import './follow-camera.ts';
import { usePresence } from './presence.ts';
import { attempt, nameOf, room } from './room.ts';

export function join(id: string): Promise<boolean> {
  dismiss('displaced');
  dismiss('room');
  return attempt(() => room.join(id));
}

/** The room's last build stays on screen, and is stored only if the visitor keeps or edits it. */
export function leave(): void {
  void room.leave();
  offerOwnBuild('You have left the room. This is its last build.');
}

/** Leaves with a build of one's own: the room's, or what a refused edit would have made of it. */
export function keepCopy(build: Build = assembly.build): void {
  void room.leave();
  loadApart(build, 'Keep a copy');
  if (keep()) notify({ id: 'room', tone: 'note', text: 'You have left the room with a copy of your own.' });
}

export function askForControl(): void {
  void attempt(() => (room.state.canTakeOver ? room.takeOver() : room.askForControl()));
}

function explainRefusal({ owner, attempt: edit }: NotOwnerError): void {
  const suggest = edit ? [{ label: 'Suggest it', run: () => void attempt(() => room.suggest(edit)) }] : [];
  notify({
    id: 'not-owner',
    tone: 'caution',
    text: `${nameOf(owner)} has control, so ${edit ? `“${edit.step}” was not made` : 'you cannot undo or redo'}.`,
    actions: [
      ...suggest,
      { label: room.state.canTakeOver ? 'Take control' : 'Ask for control', run: askForControl },
      { label: 'Keep a copy', run: () => keepCopy(edit?.build) },
    ],
  });
}

usePresence.setState({ onRefusal: explainRefusal });
assembly.store.subscribe(
  ({ step, origin }) => origin === 'remote' && step && announce(`${nameOf(room.state.owner)}: ${step}`),
);

room.store.subscribe((now, before) => {
  if (now.unused !== before.unused && JSON.stringify(now.unused) !== JSON.stringify(before.unused))
    reportUnused([...now.unused]);
  if (before.isGuest && !now.isGuest) dismiss('not-owner');
  if (before.owner && now.owner && now.owner !== before.owner) {
    notify({
      id: 'room',
      tone: 'note',
      text: now.isGuest ? `${nameOf(now.owner, now)} has control now.` : 'You have control now.',
    });
  }
  if (now.controlRequest === 'declined' && before.controlRequest === 'open') {
    notify({ id: 'room', tone: 'note', text: `${nameOf(now.owner, now)} keeps control for now.` });
  }
  if (now.lost && now.lost !== before.lost) {
    const { build, steps } = now.lost;
    const actions = [{ label: 'Keep a copy with them', run: () => keepCopy(build) }];
    notify({
      id: 'lost',
      tone: 'caution',
      text: 'The room went on without these changes of yours.',
      details: [...steps],
      actions,
    });
  }
  if (now.status === 'ended' && before.status !== 'ended') {
    const why = {
      ended: 'The room has ended.',
      expired: 'The room was idle for too long, and has closed.',
      refused: now.problem?.message,
    };
    dismiss('room');
    offerOwnBuild(`${why[now.endReason ?? 'ended']} This is its last build.`);
  }
});
