import type { Build } from '../../../src/assembly/build.ts';
import { readBuildFile, readFilePictures, refuseLargeFile } from '../../../src/sharing/build-file.ts';
import { SharingError } from '../../../src/sharing/errors.ts';
import type { Session } from '../../session/session.ts';
import { reportUnreadable } from './open-notices.ts';

const NOTICE = 'file-pictures';

/** Gives the build in a file, and adds its pictures to the session. If it cannot be read, a notice says why. */
export async function buildInFile(session: Session, file: File): Promise<Build | undefined> {
  try {
    refuseLargeFile(file.size, file.name);
    const text = await file.text();
    const build = readBuildFile(text, file.name);
    const { pictures, problems: details } = readFilePictures(text, [build], file.name);
    session.pictures.put(...pictures);
    if (details.length === 0) session.dismiss(NOTICE);
    else session.notify({ id: NOTICE, tone: 'caution', text: 'Not all pictures could be used.', details });
    return build;
  } catch (error) {
    const isUnread = error instanceof DOMException;
    reportUnreadable(session, isUnread ? new SharingError('damaged', `${file.name} could not be read.`) : error);
    return undefined;
  }
}
