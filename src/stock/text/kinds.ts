/** Tells from its words what kind of thing a row sells. */
import { anyWord, foldText } from './words.ts';

const words = (list: string) => anyWord(list.split(','));

const WHEEL = words(
  `wheel, wheels, rim, rims, felge*, alufelge*, stahlfelge*, komplettrad, jante*, cerchi*, velg*, fälg*, felga, disk, vanne, roda, диск*, ホイール, 轮毂, 輪圈, 휠`,
);
const TYRE = words(
  `tyre*, tire*, reifen, sommerreifen, winterreifen, ganzjahresreifen, pneu*, neumático*, gomma, band, banden, däck, dekk, rengas, opona, opony, lastik*, шина, шины, автошин*, タイヤ, 轮胎, 輪胎, 타이어`,
);
const SPACER = words(
  'spacer*, spurverbreiterung*, spurplatte*, distanzscheibe*, élargisseur*, separador*, distanziali, spoorverbreder*, dystans*, проставк*, スペーサー',
);
const RING = words(
  `hub ring*, hub centric ring*, hubcentric ring*, hub-centric ring*, centre ring*, center ring*, centering ring*, centring ring*, spigot ring*, zentrierring*, bague de centrage, bagues de centrage, centreerring*, центровочн*, ハブリング`,
);
/** These are sold by the size of the wheel or the tyre that they go with. */
const OTHER =
  words(`inner tube*, tube, snow chain*, snow sock*, tyre cover*, tire cover*, tyre bag*, tire bag*, wheel cover*, wheel trim*, hubcap*, hub cap*, center cap*, centre cap*, beadlock ring*, lug nut*, adapter*, adaptor*,
  gift card, schlauch, luftschlauch, schneekette*, radkappe*, radzierblende*, nabendeckel, chambre à air, chaînes, enjoliveur*, cámara, cadenas, tapacubos, camera d'aria, catene, binnenband, dętka, kołpak*,
  камера, автокамера, колпак*, чехол, цепи, ободная лента, флиппер`);
/** What follows one of these comes with the product, and is not the product. */
const WITH =
  /(?<!\p{L})(with|without|w\/|incl\p{L}*|inkl\p{L}*|no|mit|ohne|avec|sans|con|sin|met|с|без)(?!\p{L})|[+&(]|tube[ -]?type/u;

const SET =
  /(?<![\p{L}\d])(?:(?:set|pack|kit|jeu|lot|juego|satz|komplet|комплект)(?: of| de| di| von| из)? ?\(?([2-6])(?![\d.,]| ?[x×*] ?\d)|([2-6])(?:er)?[ -]?(?:pack|set|satz|本セット))|(?<!\p{L})(?:pair of|\(pair\)|pair$|paar$)/u;

function firstOf<Name extends string>(text: string, patterns: Record<Name, RegExp>): Name | undefined {
  const found = Object.entries<RegExp>(patterns).map(([name, pattern]) => ({
    name: name as Name,
    at: text.search(pattern),
  }));
  return found.filter(({ at }) => at >= 0).toSorted((first, second) => first.at - second.at)[0]?.name;
}

export function kindNamedIn(text: string): 'wheel' | 'tyre' | undefined {
  return firstOf(foldText(text), { wheel: WHEEL, tyre: TYRE });
}

export function accessoryNamedIn(name: string): 'spacer' | 'centre-ring' | 'other' | undefined {
  const [subject = ''] = foldText(name).split(WITH, 1);
  return OTHER.test(subject) ? 'other' : firstOf(subject, { spacer: SPACER, 'centre-ring': RING });
}

/** The number of pieces that a name says are sold together. */
export function setSizeIn(name: string): number | undefined {
  const match = SET.exec(foldText(name));
  return match ? Number(match[1] ?? match[2] ?? 2) : undefined;
}
