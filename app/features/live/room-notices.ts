import type { NotOwnerError } from '../../../src/assembly/errors.ts';
import type { RoomState } from '../../../src/rooms/state.ts';
import type { Session } from '../../session/session.ts';
import { draftsOf } from '../drafts/drafts.ts';
import { reportUnused } from '../drafts/open-notices.ts';
import { preferencesOf } from '../preferences/preferences.ts';
import { describeAttempt } from './describe-attempt.ts';
import type { LiveRoom } from './live-room.ts';

/** Tells the user what happens in the room, and why an edit of theirs was refused. */
export function connectRoomNotices(session: Session, live: LiveRoom): () => void {
  const { assembly, notify, dismiss, announce } = session;
  const { room, attempt, nameOf, keepCopy, askForControl } = live;

  function explainRefusal({ owner, attempt: edit }: NotOwnerError): void {
    const suggest = edit ? [{ label: 'Suggest it', run: () => void attempt(() => room.suggest(edit)) }] : [];
    notify({
      id: 'not-owner',
      tone: 'caution',
      text: `${nameOf(owner)} has control, so ${edit ? `“${describeAttempt(edit, assembly.snapshot, preferencesOf(session).getState().units)}” was not made` : 'you cannot undo or redo'}.`,
      actions: [
        ...suggest,
        { label: room.state.canTakeOver ? 'Take control' : 'Ask for control', run: askForControl },
        { label: 'Keep a copy', run: () => keepCopy(edit?.build) },
      ],
    });
  }

  function onRoomChange(now: RoomState, before: RoomState): void {
    if (now.unused !== before.unused && JSON.stringify(now.unused) !== JSON.stringify(before.unused))
      reportUnused(session, now.unused);
    if (before.isGuest && !now.isGuest) dismiss('not-owner');
    if (before.owner && now.owner && now.owner !== before.owner) {
      notify({
        id: 'room',
        tone: 'note',
        text: now.isGuest ? `${nameOf(now.owner)} has control now.` : 'You have control now.',
      });
    }
    if (now.controlRequest === 'declined' && before.controlRequest === 'open') {
      notify({ id: 'room', tone: 'note', text: `${nameOf(now.owner)} keeps control for now.` });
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
        removed: 'The owner has removed you from the room.',
        lost: 'The server has lost this room. Nobody ended it.',
        refused: now.problem?.message,
      };
      dismiss('room');
      draftsOf(session).offerOwnBuild(`${why[now.endReason ?? 'ended']} This is its last build.`);
    }
  }

  const unsubscribes = [
    session.onNotOwner(explainRefusal),
    room.store.subscribe(onRoomChange),
    assembly.store.subscribe(
      ({ step, origin }) => origin === 'remote' && step && announce(`${nameOf(room.state.owner)}: ${step}`),
    ),
  ];
  return () => unsubscribes.forEach((unsubscribe) => unsubscribe());
}
