import { describe, expect, it } from 'vitest';
import { BUILD_FORMAT } from '../../assembly/build-fields.ts';
import { pictureIn, withPictures } from '../../sharing/fixtures/pictures.ts';
import { serve, storeOptions, STORES } from '../fixtures/servers.ts';
import { BUILD, bytesAt, LOGO } from '../fixtures/short-links.ts';
import { connect, editOf } from '../fixtures/wire.ts';

describe.for(STORES)('in the $kind store', ({ kind, skip }) => {
  it.skipIf(skip)(
    "a room holds the pictures that its build names, and no others, within the server's total",
    async () => {
      // There is room for one picture: a block for it, and one for its bundle.
      const { url } = await serve({ ...(await storeOptions(kind)), limits: { roomPictureBytes: 8192 } });
      const owner = await connect(url, { buildFormat: BUILD_FORMAT });
      const { id } = await owner.get('create', { secret: owner.secret, ...editOf(), build: BUILD });
      await owner.get('join', owner.joining(id));
      let revision = 1;
      const show = (...pictures) =>
        owner.get('write', { revision: revision++, ...editOf(), build: withPictures(BUILD, pictures) });
      const urlOf = ({ hash }, room = id) => `${url}room-pictures/${room}/${hash}`;
      const put = async (picture, bytes = picture.bytes, room = id) =>
        (await fetch(urlOf(picture, room), { method: 'PUT', body: bytes })).status;
      const other = await pictureIn('green');

      expect(await put(other)).toBe(409);
      expect(await put(LOGO, LOGO.bytes, 'b'.repeat(32))).toBe(409);
      expect(await put(LOGO, other.bytes)).toBe(400);
      expect(await put(LOGO, '<svg xmlns="http://www.w3.org/2000/svg"/>')).toBe(400);
      expect(await put(LOGO, new Uint8Array(400_001))).toBe(413);
      expect(await put(LOGO)).toBe(201);
      expect(await bytesAt(urlOf(LOGO))).toEqual(LOGO.bytes);

      await show(LOGO, other);
      expect(await put(other)).toBe(507);
      await show(other);
      expect((await fetch(urlOf(LOGO))).status).toBe(404);
      expect(await put(other)).toBe(201);
    },
  );
});
