/**
 * Usage: `main.ts [family] [text,text]`. With no arguments it bakes every family whose source has changed. With a
 * family it bakes that one, and with texts only the parts whose identities contain one of them.
 */
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { bakedPathOf, BAKED, familyNames, isBaked, partsOf, sourceHash, hashFileOf } from './families.ts';
import { bakeModels } from './glb.ts';

async function bakeFamily(family: string, filter?: string): Promise<void> {
  const hash = sourceHash(family);
  const parts = (await partsOf(family)).filter((part) => part.shape);
  const chosen = parts.filter((part) => filter?.split(',').some((text) => part.identity.includes(text)) ?? true);
  mkdirSync(join(BAKED, family), { recursive: true });

  for (const part of chosen) {
    const paths = { coarse: bakedPathOf(family, part, 'glb'), fine: bakedPathOf(family, part, 'fine.glb') };
    const models = await bakeModels(part);
    rmSync(join(BAKED, paths.fine), { force: true });
    for (const [level, { bytes, triangles, drawCalls }] of models) {
      writeFileSync(join(BAKED, paths[level]), bytes);
      console.log(`${paths[level]}: ${triangles} triangles, ${drawCalls} draw calls, ${gzipSync(bytes).length} B gzip`);
    }
  }
  if (filter) return;

  const models = new Set(
    parts.flatMap((part) => [bakedPathOf(family, part, 'glb'), bakedPathOf(family, part, 'fine.glb')]),
  );
  for (const file of readdirSync(join(BAKED, family))) {
    if (file.endsWith('.glb') && !models.has(`${family}/${file}`)) rmSync(join(BAKED, family, file));
  }
  writeFileSync(hashFileOf(family), hash);
}

const [family, filter] = process.argv.slice(2);
for (const name of family ? [family] : familyNames().filter((other) => !isBaked(other))) await bakeFamily(name, filter);

try {
  const { garageCatalog } = await import('./catalog.ts');
  writeFileSync(join(BAKED, 'catalog.json'), JSON.stringify(await garageCatalog()));
} catch (error) {
  console.error(`The models are baked, but catalog.json is not: ${String(error)}`);
  process.exitCode = 1;
}
