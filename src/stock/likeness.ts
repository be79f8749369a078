/** Finds the built-in design and finish that come nearest to a product, by its words. */
import { cached } from '../catalog/indexes.ts';
import {
  TYRE_DESIGNS,
  WHEEL_DESIGNS,
  WHEEL_FINISHES,
  type DesignInfo,
  type TyreDesignName,
  type WheelDesignName,
  type WheelFinishName,
} from '../fitment/designs.ts';
import { plainText } from './products/prose.ts';
import { anyWord, foldText } from './text/words.ts';

/** The words of languages and feeds that the designs' own lists lack. */
// prettier-ignore
const MORE_WORDS: Partial<Record<WheelDesignName | TyreDesignName | WheelFinishName, string>> = {
  Steel: 'stahl, staal, stalowa, acciaio, стальной, штамп*, スチール', Mesh: 'メッシュ',
  Winter: 'inverno, invernale, zimowa, zimní, vinter*, talvi*, kış, зим*, шип*, лип, スタッドレス, 冬', AllTerrain: 'at, at2, at3, at4w', MudTerrain: 'mt',
  MachinedBlack: 'milled, mch, poliert front, diamantato, diamantée, алмаз*',
  SatinBlack: 's-blk, m-blk, f-blk, flt-blk, mattschwarz, matt schwarz, nero opaco, mat zwart, czarny mat, черный матовый, マットブラック',
  Gunmetal: 'antracite, antraciet, grafit*, grigio, grijs, szary, серый, графит*, ガンメタ, 灰',
  Bronze: 'brnz, bronzo, brons, brąz*, бронз*, ブロンズ', Gold: 'goud, złot*, золот*, ゴールド, 金色', White: 'wit, vit, biały, branco, beyaz, бел*, ホワイト, 白',
  Red: 'rood, czerwony, красн*, レッド, 红', Blue: 'blu, blauw, niebieski, син*, ブルー, 蓝',
  Black: 'svart, sort, musta, czarn*, černá, preto, siyah, черн*, чорн*, ブラック, 黒, 黑, 블랙',
  Chrome: 'chr, cromo, cromato, хром*, クローム', Silver: 'slv, srebrn*, stříbrná, prata, gümüş, hopea, серебр*, срібл*, シルバー, 银, 銀, 실버',
};
const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const SPOKES = new RegExp(
  String.raw`(?<![\p{L}\d.])(\d\d?|${NUMBERS.join('|')})[ -]?(?:spoke|speiche|branches|bâtons|radios|razze|spaak|ramion|спиц|本スポーク)`,
  'u',
);
/** The plainest design for each number of spokes. */
const BY_SPOKES: [spokes: number, design: WheelDesignName][] = [
  [5, 'Star'],
  [6, 'Race6'],
  [7, 'YSpoke'],
  [8, 'Trail'],
  [10, 'Twin5'],
  [16, 'Multi'],
];
/** These describe how a wheel is built or used, so words about its spokes come first. */
const VAGUE = new Set<string>(['DeepDish', 'Race6', 'Rally', 'Trail', 'Truck6', 'Star']);

type Matchers<Name> = [name: Name, pattern: RegExp][];

function matchersOf<Name extends keyof typeof MORE_WORDS>(designs: Record<Name, DesignInfo>): Matchers<Name> {
  return Object.entries<DesignInfo>(designs).map(([name, { words }]) => [
    name as Name,
    anyWord([...words, ...(MORE_WORDS[name as Name]?.split(',') ?? [])]),
  ]);
}

const WHEELS = matchersOf(WHEEL_DESIGNS);
const TYRES = matchersOf(TYRE_DESIGNS);
const FINISHES = matchersOf(WHEEL_FINISHES);

/** Finds a design by its key or by its name, as a shop may write either. */
export function designNamed<Name extends string>(designs: Record<Name, DesignInfo>, written: string): Name | undefined {
  const key = (text: string) => foldText(text).replaceAll(/[^a-z\d]/g, '');
  return (Object.keys(designs) as Name[]).find((name) =>
    [name, designs[name].name].some((each) => key(each) === key(written)),
  );
}

function earliest<Name>(text: string, matchers: Matchers<Name>): Name | undefined {
  const found = matchers.map(([name, pattern]) => ({ name, at: text.search(pattern) })).filter(({ at }) => at >= 0);
  return found.toSorted((first, second) => first.at - second.at)[0]?.name;
}

function bySpokes(text: string): WheelDesignName | undefined {
  const written = SPOKES.exec(text)?.[1] ?? /^\d\d?$/.exec(text)?.[0];
  if (!written) return undefined;
  const count = Number(written) || NUMBERS.indexOf(written);
  return BY_SPOKES.toSorted(([first], [second]) => Math.abs(first - count) - Math.abs(second - count))[0]?.[1];
}

/** `texts` start with the shop's own choice, and go on from the surest to the vaguest. */
export function wheelLikeness([chosen = '', ...others]: readonly (string | undefined)[]): WheelDesignName | undefined {
  const texts = [chosen, ...others].map((text = '') => foldText(plainText(text)));
  const exact = WHEELS.filter(([name]) => !VAGUE.has(name));
  // A bare number is a count of spokes only in the column for that.
  const spoken = texts.map(
    (text, at) => earliest(text, exact) ?? (at > 0 && /^\d+$/.test(text) ? undefined : bySpokes(text)),
  );
  return (
    designNamed(WHEEL_DESIGNS, chosen) ??
    spoken.find(Boolean) ??
    texts.map((text) => earliest(text, WHEELS)).find(Boolean)
  );
}

export function tyreLikeness([chosen = '', model, name, description, type, tags]: readonly (string | undefined)[]):
  TyreDesignName | undefined {
  // In a sentence, "at" is no tread.
  const texts = [chosen, type, model, name, tags, description?.replaceAll(/\bat\b/gi, '')].map((text = '') =>
    foldText(plainText(text)),
  );
  const special = TYRES.filter(([design]) => design !== 'Sport' && design !== 'Touring');
  return (
    designNamed(TYRE_DESIGNS, chosen) ??
    texts.map((text) => earliest(text, special) ?? earliest(text, TYRES)).find(Boolean)
  );
}

/** Remembers the finish that each text gives. */
export class FinishMatcher {
  readonly #found = new Map<string, WheelFinishName | null>();

  /** The colour that is named first is the wheel's, and any other is that of its trim. */
  match(written: string): WheelFinishName | undefined {
    return (
      cached(this.#found, written, () => {
        // A wheel with a lip in one colour and a centre in another is seen by its centre.
        const text = foldText(written).replace(/^[^/]* lip ?\/(?=.* cent)/, '');
        const colour = earliest(
          text,
          FINISHES.filter(([name]) => name !== 'MachinedBlack'),
        );
        const isMachined = FINISHES.some(([name, pattern]) => name === 'MachinedBlack' && pattern.test(text));
        if (!isMachined) return colour ?? null;
        if (colour === 'Gunmetal' || colour === 'Silver') return `Machined${colour}` as const;
        return !colour || colour === 'Black' || colour === 'SatinBlack' ? 'MachinedBlack' : colour;
      }) ?? undefined
    );
  }
}

export function isFinishWord(word: string): boolean {
  const text = foldText(word);
  return (
    /^(gloss|glossy|satin|matte?|flat|hyper|glanz|glanzend)$/.test(text) ||
    FINISHES.some(([, pattern]) => pattern.test(text))
  );
}
