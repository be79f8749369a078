/** What shops call their columns. Case, accents, spaces and punctuation do not count. An earlier name is preferred. */
import type { Field } from './fields.ts';

// prettier-ignore
export const HEADERS: Record<Field, string> = {
  sku: `sku, part number, part no, part nr, part, item number, item no, article number, article no, article, stock code, stock number, stock no,
    product code, item code, artikelnummer, artikelnr, art nr, art no, artnr, bestellnummer, teilenummer, ugs, référence, réf, code article, referencia,
    código, codice, codice articolo, cod, artikelcode, varenummer, varenr, tuotenumero, tuotekoodi, indeks, symbol, kod, kod produktu, kod towaru, kód zboží,
    katalogové číslo, cikkszám, stok kodu, ürün kodu, артикул, код, код товара, κωδικός, 品番, 商品コード, 商品番号, 型番, 货号, 编号, 商品编码, 貨號, 품번, 상품코드,
    code, mpn, manufacturer part number, pn, item, id, ean, gtin, upc, barcode`,
  name: `name, title, product name, item name, part description, item description, product, bezeichnung, artikelbezeichnung, artikelname, produktname, titel,
    nom, désignation, libellé, titre, nombre, título, denominación, nome, titolo, naam, productnaam, namn, benämning, navn, nimi, tuotenimi, nazwa, nazwa produktu,
    nazwa towaru, název, název zboží, názov, megnevezés, név, denumire, naziv, ürün adı, наименование, название, номенклатура, товар, назва, найменування,
    όνομα, 商品名, 品名, 名前, 名称, 商品名称, 产品名称, 名稱, 상품명, 제품명, 품명, produkt, produit, producto, prodotto, produto, tuote, ürün, artikel`,
  price: `selling price, sell price, sales price, our price, web price, online price, shop price, regular price, verkaufspreis, vk, vk preis, regulärer preis, endpreis,
    prix de vente, tarif régulier, precio de venta, precio normal, pvp, prezzo di vendita, prezzo di listino, preço de venda, verkoopprijs, reguliere prijs,
    cena sprzedaży, cena detaliczna, prodejní cena, satış fiyatı, розничная цена, цена розничная, розница, базовая цена, 販売価格, 售价, 零售价, 판매가, 판매가격,
    price, retail price, retail, preis, einzelpreis, stückpreis, bruttopreis, prix, tarif, precio, prezzo, preço, prijs, pris, hinta, cena, ár, preț, cijena, kaina, hind, fiyat, fiyatı,
    цена, ціна, τιμή, 価格, 単価, 价格, 单价, 價格, 가격, harga, ราคา, giá, السعر, מחיר, msrp, rrp, srp, uvp, list price, listenpreis, prix public, adviesprijs, ррц, 定価, map, map price`,
  salePrice: `sale price, special price, offer price, angebotspreis, aktionspreis, tarif promo, prix promo, precio rebajado, prezzo in offerta, preço promocional,
    actieprijs, cena promocyjna, акционная цена`,
  currency: 'currency, currency code, währung, devise, moneda, moeda, valuta, waluta, měna, валюта, para birimi, 通貨',
  size: `size, dimension, dimensions, größe, grösse, groesse, abmessung, felgengröße, reifengröße, maße, taille, tamaño, medida, medidas, misura, misure, dimensione, tamanho,
    maat, storlek, størrelse, koko, rozmiar, rozměr, méret, dimensiune, ebat, ölçü, размер, типоразмер, розмір, διάσταση, サイズ, 尺寸, 规格, 規格, 사이즈, 규격`,
  diameter: `diameter, diam, dia, inch, inches, rim, rim size, durchmesser, zoll, zollgröße, diamètre, pouces, diámetro, pulgadas, llanta, pollici, cerchio, aro, tum, tommer, halkaisija, tuumakoko,
    średnica, průměr, átmérő, diametru, çap, jant çapı, диаметр, радиус, посадочный диаметр, діаметр, διάμετρος, インチ, リム径, 直径, 인치, d, r`,
  width: `width, section width, breite, maulweite, largeur, ancho, anchura, larghezza, canale, largura, tala, breedte, bredd, bredde, leveys, szerokość, šířka, szélesség, lățime,
    genişlik, ширина, πλάτος, リム幅, 幅, 宽度, 폭, 림폭, j, w`,
  offset: `offset, et, einpresstiefe, déport, desplazamiento, bombeo, inset, inpress, innpress, osadzenie, odsadzenie, zális, ofset, вылет, виліт, ет, インセット, オフセット, 偏距, 옵셋, 오프셋, off`,
  backspace: 'backspace, backspacing, bs, rear spacing',
  pattern: `bolt pattern, pcd, bolt circle, lug pattern, stud pattern, bolt, pattern, bp, lochkreis, lk, lochbild, lz lk, entraxe, perçage, anclaje, barrenación, interasse, foratura, furação, steek, steekmaat,
    bultmönster, bultcirkel, boltsirkel, pulttijako, rozstaw, rozstaw śrub, rozteč, osztókör, bijon aralığı, разболтовка, сверловка, крепеж, розболтовка, 孔距`,
  pattern2: 'bolt pattern 2, pcd 2, second bolt pattern, lochkreis 2, lk 2, bp 2, bolt circle 2',
  boltCount: `lugs, lug count, bolts, bolt count, holes, bolt holes, studs, lochzahl, lochanzahl, lz, loch, trous, nombre de trous, agujeros, tornillos, fori, furos, gaten, liczba otworów, ilość otworów,
    počet děr, количество отверстий, кол-во отверстий, отверстий, 穴数, ホール数, 孔数, 홀수`,
  bore: `centre bore, center bore, hub bore, bore, cb, hub, hub size, hub diameter, dia, mittenloch, mittenbohrung, mittenlochbohrung, nabenbohrung, nabendurchmesser, mittenzentrierung, nb, ml, mz, alésage, buje, mozzo, foro centrale,
    furo central, naafgat, navhål, centrumhål, senterhull, keskireikä, otwór centrujący, otwór centralny, středový otvor, göbek, göbek çapı, цо, центральное отверстие, ступица, диаметр ступицы, ハブ径, 中心孔, 허브`,
  load: 'load rating, max load, load, load capacity, traglast, radlast, tragkraft, charge, charge max, carga, carico, draagvermogen, nośność, нагрузка, 耐荷重, 载重',
  weight: 'weight, grams, weight value, mass, gewicht, poids, peso, vikt, vekt, vægt, paino, waga, hmotnost, ağırlık, вес, масса, вага, 重量, 무게',
  aspect: `aspect ratio, aspect, profile, ratio, series, sidewall, height, querschnitt, höhe, profil, hauteur, série, perfil, alto, spalla, altezza, hoogte, profiili, yanak, профиль, высота, высота профиля, 扁平率, 扁平比, 편평비`,
  loadIndex: `load index, li, load, lastindex, tragfähigkeitsindex, indice de charge, charge, índice de carga, indice di carico, indeks nośności, индекс нагрузки, ин, ロードインデックス`,
  speedRating: `speed rating, speed index, speed symbol, speed, si, geschwindigkeitsindex, indice de vitesse, vitesse, índice de velocidad, indice di velocità, indeks prędkości, индекс скорости, ис, 速度記号`,
  brand: `brand, brands, manufacturer, vendor, make, mfr, mfg, marke, marken, hersteller, marque, fabricant, marca, fabricante, produttore, merk, märke, merke, mærke, merkki, valmistaja, marka, producent,
    značka, výrobce, gyártó, бренд, производитель, марка, виробник, μάρκα, ブランド, メーカー, 品牌, 브랜드, 제조사`,
  model: `model, model name, design, style, style name, style number, modell, dessin, modèle, modelo, modello, malli, wzór, bieżnik, модель, モデル, 型号, 모델, tread, pattern, profil`,
  finish: `finish, colour, color, farbe, oberfläche, finition, couleur, coloris, acabado, finitura, colore, cor, acabamento, kleur, färg, farge, farve, väri, kolor, barva, szín, culoare, renk,
    цвет, колір, χρώμα, カラー, 色, 颜色, 顏色, 색상`,
  stock: `in stock, stock, inventory qty, inventory quantity, quantity, qty, total qoh, qoh, on hand, qty on hand, stock qty, stock quantity, stock status, available, availability, inventory, vorrätig, bestand, lagerbestand, lager, menge,
    verfügbarkeit, verfügbar, en stock, quantité, qté, disponibilité, existencias, cantidad, inventario, giacenza, quantità, disponibilità, estoque, quantidade, voorraad, op voorraad, aantal, antal, saldo, varastosaldo, stan,
    ilość, stan magazynowy, skladem, množství, készlet, stoc, stok, adet, остаток, остатки, наличие, количество, кол-во, залишок, наявність, 在庫, 在庫数, 库存, 数量, 재고, 수량, total`,
  picture: `variant image, variant image url, image, image url, image src, image link, images, picture, picture url, photo, photo url, img, bild, bilder, bild url, foto, imagen, imágenes, immagine, immagini, imagem,
    afbeelding, afbeeldingen, kuva, zdjęcie, obrázek, kép, resim, görsel, фото, изображение, изображения, картинка, 画像, 图片, 이미지`,
  link: 'link, url, product url, product page, permalink, external url, produktlink, lien, enlace, ссылка, посилання, リンク, 链接',
  cartId: 'variant id, variation id, cart id',
  type: `type, category, categories, season, typ, kategorie, kategorien, warengruppe, saison, catégorie, catégories, tipo, categoría, categorías, categoria, categorie, temporada, stagione, seizoen, kategoria, sezon,
    rodzaj, тип, категория, группа, сезон, 種類, 类型`,
  tags: 'tags, keywords, schlagwörter, schlagworte, étiquettes, etiquetas, tag, метки, теги',
  description: `description, body html, body, short description, desc, details, beschreibung, kurzbeschreibung, descripción, descrizione, descrição, omschrijving, beschrijving, beskrivning, beskrivelse, kuvaus, opis, popis,
    leírás, descriere, açıklama, описание, опис, περιγραφή, 説明, 商品説明, 描述, 설명`,
  likeness: 'likeness, spokes, spoke style, spoke count, speichen',
};

/** Words that a header may have without changing its meaning. */
export const FILLERS = `variant product item wheel wheels rim tyre tire felge felgen reifen jante pneu llanta cerchio velg felgi opony диска диск шины шина товара
  de du des del della di la le da do z w с за в 1 mm мм in inch inches zoll kg кг g lb lbs pounds usd eur euro gbp cad aud nzd chf pln zł czk kč sek nok dkk kr huf ft ron tl try jpy cny krw
  rub руб р uah грн brl mxn zar inr 円 元 원 税込 each ea unit per pro je par por piece pc pcs stück stk unitaire unitario unité szt ks шт inc incl inkl including with con mit s vat tax gst mwst ust btw iva moms mva alv
  dph kdv dahil ндс ttc brutto gross`;

/** Such a column holds what the shop pays, and is never read. */
export const COST =
  /\b(costs?|cogs?|purchase|purchasing|buy|buying|landed|margin|markup|profit|ek|hek|ekp|marge|margen|margine|marza|pa|couts?|costos?|costes?|custos?|compra|maliyet|alis)\b|einkauf|einstand|selbstkosten|ekpreis|achat|revient|acquisto|inkoop|kostprijs|inkop|inpris|innkj|indk|kostpris|ostohinta|zakup|nakup|beszerz|achizit|закуп|себесто|собіварт|входн|наценк|仕入|原価|进价|進價|成本|采购|매입|원가/;

/** Such a column is likely to hold a price for the trade, and is read only if the user chooses it. */
export const TRADE =
  /\b(dealer|wholesale|trade|jobber|distributor|reseller|supplier|b2b|tier|net|netto|your|опт)\b|handler|haendler|grosshandel|nettopreis|revendeur|grossi|mayorista|ingrosso|rivendit|atacado|groothandel|hurt|velkoobchod|toptan|bayi|оптов|дилер|卸|批发|批發|도매/;

/** These words say that a price is the one for customers, whatever else the header says. */
export const RETAIL = /\b(retail|selling|msrp|rrp|uvp|vk|pvp|розн\S*)\b|verkauf|розн/;

/** Such a column describes the parcel, the vehicle or a search engine's view, and not the product. */
export const UNRELATED =
  /\b(cm|packed|package|parcel|box|carton|shipping|seo|google|alt|vehicle|car|compare|unit price total|unit price base)\b|verpack|versand|fahrzeug|упаков/;
