/** Writes the file of a .pc. The game compares names byte by byte, so each name gets the bytes that it has in the mod. */
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import type { Snapshot } from '../assembly/snapshot.ts';
import type { Json } from '../catalog/schema.ts';
import type { Config } from './configs.ts';
import { exportConfig } from './export.ts';
import { jbeamNameOf } from './sliders.ts';
import type { ModVehicle } from './vehicle.ts';

/** Writes JSON, but leaves a control character as it is, because the game does not decode `\u`. */
function stringify(value: Json, indent = '\n'): string {
  if (value === Infinity || value === -Infinity) return value > 0 ? '1e999' : '-1e999';
  if (typeof value !== 'object' || value === null) {
    return JSON.stringify(value).replace(/\\(?:u([\da-f]{4})|.)/g, (escape, code?: string) =>
      code ? String.fromCharCode(parseInt(code, 16)) : escape,
    );
  }
  const inner = `${indent}  `;
  const [opening, closing] = Array.isArray(value) ? '[]' : '{}';
  const items = Array.isArray(value)
    ? value.map((item) => stringify(item, inner))
    : Object.entries(value).map(([key, item]) => `${stringify(key)}: ${stringify(item, inner)}`);
  return `${opening}${items.length > 0 ? inner + items.join(`,${inner}`) + indent : ''}${closing}`;
}

export function writeConfig(pc: Json): string {
  return `${stringify(pc)}\n`;
}

/** Splits a file's text so that each name, and each step of a path, is a piece of its own. */
function piecesOf(value: Json): string[] {
  return writeConfig(value).split(/(["/])/);
}

function windowsNamesOf({ parts }: ModVehicle, source: Config | undefined): Set<string> {
  const names = [...parts.values()]
    .filter(({ entry }) => entry.file.encoding === 'windows-1252')
    .map(({ entry: { listing } }) => [
      listing.identity,
      (listing.slots ?? []).map(({ name }) => name),
      (listing.variables ?? []).map(({ name }) => jbeamNameOf(name)),
    ]);
  const pieces = piecesOf([names, source?.encoding === 'windows-1252' ? source.written : null]);
  return new Set(pieces.filter((piece) => /\P{ASCII}/u.test(piece)));
}

/** Returns the file that Export .pc gives. */
export function exportFile(vehicle: ModVehicle, snapshot: Snapshot, source = vehicle.sourceOf(snapshot.build)): Blob {
  const [names, encode] = [windowsNamesOf(vehicle, source), createSinglebyteEncoder('windows-1252')];
  const pieces = piecesOf(exportConfig(vehicle, snapshot, source));
  return new Blob(
    names.size > 0 ? pieces.map((piece) => (names.has(piece) ? encode(piece) : piece)) : [pieces.join('')],
  );
}
