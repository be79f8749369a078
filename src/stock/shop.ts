import type { Shop } from '../catalog/schema.ts';
import { EMAIL_ADDRESS } from '../catalog/shop-schema.ts';
import type { Table } from './rows/table.ts';
import { StockError } from './text/limits.ts';

/** People leave out `https://`. */
export function shopAddress(written: string): string {
  const text = written.trim();
  const whole = /^[a-z][\w+.-]*:(?!\d)/i.test(text) ? text : `https://${text}`;
  const url = /^\S{1,400}$/.test(text) && URL.canParse(whole) ? new URL(whole) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    throw new StockError(`"${text}" is not the address of a shop. Write it as https://shop.example.`);
  return (url.origin + url.pathname).replace(/\/$/, '');
}

/** An empty text in `chosen` removes what the shop had. */
export function shopOf(earlier: Shop | undefined, chosen: Shop = {}, tables: readonly Table[]): Shop {
  const { url = earlier?.url, email = earlier?.email } = chosen;
  const platform =
    chosen.platform ?? earlier?.platform ?? tables.find(({ layout }) => layout.platform)?.layout.platform;
  if (email && !(email.length < 255 && EMAIL_ADDRESS.test(email)))
    throw new StockError(`"${email}" is not an email address. Write it as name@shop.example.`);
  return { ...earlier, platform, url: url ? shopAddress(url) : undefined, email: email || undefined };
}
