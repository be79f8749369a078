/** Reads the materials in `*materials.json` files and in older `.cs` scripts. */
import { isObject } from '../catalog/parts.ts';
import type { Json, JsonObject } from '../catalog/schema.ts';
import type { MergedBuild } from './merged-build.ts';
import { numbersIn } from './paints.ts';
import type { Folder } from './read.ts';
import { field, numberIn, textIn } from './tables.ts';

const MAPS = {
  colour: ['baseColorMap', 'colorMap', 'diffuseMap'],
  metallic: ['metallicMap'],
  roughness: ['roughnessMap'],
  normal: ['normalMap'],
  occlusion: ['ambientOcclusionMap'],
  opacity: ['opacityMap'],
  emissive: ['emissiveMap'],
  palette: ['colorPaletteMap'],
} as const;

export type MapName = keyof typeof MAPS;

export interface Layer {
  maps: Partial<Record<MapName, { path: string; uvSet: number }>>;
  colour: number[];
  emissive: number[];
  metallic: number;
  roughness: number;
  opacity: number;
  clearCoat: number;
  takesPaint: boolean;
}

export interface ModMaterial {
  /** Each layer is drawn over the earlier ones. */
  layers: Layer[];
  isTranslucent: boolean;
  alphaTest: number;
  isDoubleSided: boolean;
}

const isOn = (flag: Json | undefined) => flag === true || flag === 'true' || numberIn(flag) === 1;

function layerOf(stage: JsonObject, isPhysical: boolean): Layer {
  const maps = Object.entries(MAPS).flatMap(([name, keys]) => {
    const path = keys.map((key) => textIn(stage[key])).find(Boolean);
    const isSecond = keys.some((key) => isOn(stage[`${key}UseUV`]));
    return path ? [[name, { path, uvSet: Number(isSecond) }]] : [];
  });
  const colour = numbersIn(stage.baseColorFactor ?? stage.diffuseColor);
  const power = numberIn(stage.specularPower);
  return {
    maps: Object.fromEntries(maps),
    colour,
    emissive: numbersIn(stage.emissiveFactor),
    metallic: numberIn(stage.metallicFactor) ?? 0,
    roughness:
      numberIn(stage.roughnessFactor) ?? (isPhysical ? 1 : power ? Math.min((2 / (power + 2)) ** 0.25, 1) : 0.6),
    opacity: (numberIn(stage.opacityFactor) ?? 1) * (colour[3] ?? 1),
    clearCoat: numberIn(stage.clearCoatFactor) ?? 0,
    takesPaint: isOn(stage.instanceDiffuse) || Boolean(stage.colorPaletteMap),
  };
}

function materialOf(entry: JsonObject): ModMaterial {
  const isPhysical = (numberIn(entry.version) ?? 1) >= 1.5;
  const stages = (Array.isArray(entry.Stages) ? entry.Stages : []).slice(
    0,
    numberIn(entry.activeLayers) ?? (isPhysical ? 1 : 4),
  );
  const [first = {}, ...later] = stages.slice(0, 4).map((stage) => (isObject(stage) ? stage : {}));
  const shows = ({ maps, colour, takesPaint }: Layer) => takesPaint || colour.length > 0 || maps.colour || maps.opacity;
  return {
    layers: [layerOf(first, isPhysical), ...later.map((stage) => layerOf(stage, isPhysical)).filter(shows)],
    isTranslucent: isOn(entry.translucent) && textIn(entry.translucentBlendOp)?.toLowerCase() !== 'none',
    alphaTest: isOn(entry.alphaTest) ? (numberIn(entry.alphaRef) ?? 1) / 255 : 0,
    isDoubleSided: isOn(entry.doubleSided),
  };
}

/** Converts `singleton Material(name) { key[stage] = "value"; };` to the shape of the JSON files. */
function entriesOfScript(text: string): JsonObject[] {
  const blocks = text
    .replaceAll(/\/\/[^\r\n]*/g, '')
    .split(/\bMaterial\s*\(/i)
    .slice(1);
  return blocks.map((block) => {
    const fields = [
      ...block
        .split('}', 1)
        .join()
        .matchAll(/\b(\w+)(?:\[(\d)\])?\s*=\s*"?([^";]*)/g),
    ];
    const inStage = (stage?: string) =>
      Object.fromEntries(fields.filter(([, , own]) => own === stage).map(([, key, , value]) => [key, value?.trim()]));
    return { name: /[^\s"):]+/.exec(block)?.[0] ?? '', ...inStage(), Stages: ['0', '1', '2', '3'].map(inStage) };
  });
}

/** Returns the materials by the lower-case name that meshes use. The first folder takes precedence. */
export function materialsOf(folders: readonly Folder[]): Map<string, ModMaterial> {
  const entries = folders.toReversed().flatMap(({ data, texts }) => [
    ...texts.filter(({ path }) => /\.cs$/i.test(path)).flatMap(({ text }) => entriesOfScript(text)),
    ...data
      .filter(({ inner }) => /materials\.json$/i.test(inner))
      .flatMap(({ value }) => Object.entries(value))
      .flatMap(([name, entry]): JsonObject[] => (isObject(entry) ? [{ name, ...entry }] : [])),
  ]);
  const nameOf = ({ mapTo, name }: JsonObject) => (mapTo !== 'unmapped_mat' && textIn(mapTo)) || textIn(name) || '';
  return new Map(entries.map((entry) => [nameOf(entry).toLowerCase(), materialOf(entry)]));
}

/**
 * Returns a function that maps a mesh's material to the one to show: lamps are switched off, and fitted skins apply.
 */
export function materialResolverOf(
  mergedBuild: MergedBuild,
  materials: ReadonlyMap<string, ModMaterial>,
): (name: string) => string {
  const glowMap = mergedBuild.section('glowMap');
  const suffixes = [...mergedBuild.uses.values()].flatMap((use) => {
    const type = use.report.fill.part.fits.find((kind) => kind === 'paint_design' || kind.includes('skin_'));
    const skin = type && textIn((mergedBuild.own(use, 'skinName') ?? mergedBuild.own(use, 'globalSkin'))?.value);
    return skin ? [`.${type}.${skin}`, `.skin.${skin}`] : [];
  });
  return (written) => {
    const names = [textIn(field(field(glowMap, written), 'off')) ?? written, written];
    const wanted = names.flatMap((name) => [...suffixes, ''].map((suffix) => (name + suffix).toLowerCase()));
    return wanted.find((name) => materials.has(name)) ?? written.toLowerCase();
  };
}
