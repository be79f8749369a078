import { expect, test } from 'vitest';
import { mendedLink } from './escaped-link.ts';

test.each([
  ['https://a.example/x/%23build%3D1.ab-_.c', 'https://a.example/x/#build=1.ab-_.c'],
  ['/index.html%23build=1.a.c', '/index.html#build=1.a.c'],
  ['/#build%3d1.a.c', '/#build=1.a.c'],
  ['/%23room%3Dr1%26build%3D1.a.c', '/#room=r1&build=1.a.c'],
  ['/?catalog%3Dmech/catalog.json%23build%3D1.a.c', '/?catalog=mech/catalog.json#build=1.a.c'],
  ['/%3Flocal%3Dshop%23build%3D1.a.c', '/?local=shop#build=1.a.c'],
  ['/?embed&catalog=c.json%3Fv%3D2%23build%3D1.a.c', '/?embed&catalog=c.json%3Fv%3D2#build=1.a.c'],
])('%s is mended', (escaped, mended) => {
  expect(mendedLink(escaped)).toBe(mended);
  expect(mendedLink(mended)).toBeUndefined();
});

test.each(['/', '/garage/Wheel%231.glb', '/?name=No%231', '/#top', '/#other%3D1'])('%s is left alone', (url) => {
  expect(mendedLink(url)).toBeUndefined();
});
