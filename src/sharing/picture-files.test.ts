import { expect, it } from 'vitest';
import { stockBuild } from '../assembly/build.ts';
import { readBuildFile, readFilePictures, writeBuildFile } from './build-file.ts';
import { pictureIn, withPictures } from './fixtures/pictures.ts';
import { decodeLink, encodeLink, linkTitleOf } from './link.ts';
import { dataUrlOf } from './picture-files.ts';
import { readShelfFile, writeSavedBuildsFiles } from './saved-builds-file.ts';

const [red, green, blue] = await Promise.all(['red', 'green', 'blue'].map(pictureIn));
const CAR = stockBuild('test', 'car');
const build = { ...withPictures(CAR, [red]), carried: { bed: withPictures(CAR, [green]) } };

it('a build file holds the pictures of the build and of what it carries, and no others', () => {
  const text = writeBuildFile(build, { pictures: [red, green, blue] });
  expect(readBuildFile(text)).toEqual(build);
  expect(readFilePictures(text, [build])).toEqual({ pictures: [red, green], problems: [] });
  expect(text).not.toContain(blue.hash);
  expect(writeBuildFile(CAR, { pictures: [red] })).toBe(writeBuildFile(CAR));
});

it('a damaged picture is named, and the build and its other pictures still open', () => {
  const text = writeBuildFile(build, { pictures: [red, green] }).replace(dataUrlOf(red), dataUrlOf(blue));
  expect(readFilePictures(text, [readBuildFile(text)], 'car.json')).toEqual({
    pictures: [green],
    problems: [`Picture ${red.hash.slice(0, 8)} of car.json is damaged: its bytes do not have that hash.`],
  });
});

it('a file of saved builds holds each picture once', () => {
  const saved = ['One', 'Two'].map((name) => ({ name, build, savedAt: 1 }));
  const [text] = writeSavedBuildsFiles(saved, [red, green, blue]);
  const builds = readShelfFile(text).builds.map((each) => each.build);
  expect(readFilePictures(text, builds).pictures).toEqual([red, green]);
  expect(text.match(/data:image/g)).toHaveLength(2);
});

it("a long link's title changes neither its build nor its format", () => {
  const link = encodeLink(CAR, { title: 'Blue <b>Monday</b>' });
  expect([link.slice(0, 9), decodeLink(link), linkTitleOf(link)]).toEqual(['#build=1.', CAR, 'Blue <b>Monday</b>']);
  expect(linkTitleOf(encodeLink(CAR))).toBeUndefined();
});

it('writes the same links and files when the writers are passed to `map`', () => {
  expect([CAR, CAR].map(encodeLink)).toEqual([encodeLink(CAR), encodeLink(CAR)]);
  expect([CAR, CAR].map(writeBuildFile)).toEqual([writeBuildFile(CAR), writeBuildFile(CAR)]);
});
