import { expect } from '@playwright/test';
import { By, Key } from 'selenium-webdriver';
import sharp from 'sharp';
import { projectPoint } from '../support/in-page.ts';

const startingWith = (text) => `[starts-with(normalize-space(), "${text}")]`;

// XPaths, in the words of the screen.
const VIEW = '//*[@aria-label="3D view"]';
export const TIP = '//*[@role="tooltip"]';
export const button = (name) => `//button[@aria-label="${name}" or normalize-space()="${name}"]`;
const field = (name) => `//input[@aria-label="${name}"]`;
export const row = (label) => `//*[@role="treeitem"]${startingWith(label)}`;
export const card = (name) => `//*[@aria-label="Parts"]//li${startingWith(name)}`;

/** A cold start of the 3D view can take most of a minute on two busy cores without a GPU. */
export const PATIENCE_MS = 60_000;

/** The channel that clearly outweighs the others in the pixel that starts at a byte, or else grey. */
function colourOf(pixels, at) {
  const leads = (channel) =>
    pixels[at + channel] > Math.max(pixels[at + ((channel + 1) % 3)], pixels[at + ((channel + 2) % 3)]) + 40;
  return ['red', 'green', 'blue'].find((_, channel) => leads(channel)) ?? 'grey';
}

/** One person's browser, driven by WebDriver. Every step waits for what it needs, since WebDriver itself does not. */
export class DrivenVisitor {
  constructor(driver) {
    this.driver = driver;
  }

  /** `waits: false` is for a page whose 3D view is in a shadow root. */
  async open(url, { waits = true } = {}) {
    await this.driver.manage().window().setRect({ width: 1000, height: 620 });
    await this.driver.get(url);
    if (waits) await this.settled();
  }

  find(xpath) {
    return this.driver.findElement(By.xpath(xpath));
  }

  /** Tries `step` until it throws nothing: an element may not be there yet, or may just have been replaced. */
  async retry(step) {
    let result;
    await expect(async () => void (result = await step())).toPass({ timeout: PATIENCE_MS, intervals: [100, 250] });
    return result;
  }

  /** WebKit's driver gives no text for an element that clips its own, so the page is asked. */
  sees(xpath, text) {
    const shownText = (element) => (element.checkVisibility({ opacityProperty: true }) ? element.innerText : '');
    return this.retry(async () =>
      expect(await this.driver.executeScript(shownText, await this.find(xpath))).toContain(text),
    );
  }

  async boxOf(xpath) {
    return this.driver.executeScript((element) => element.getBoundingClientRect().toJSON(), await this.find(xpath));
  }

  click(xpath) {
    return this.retry(async () => {
      const element = await this.find(xpath);
      expect(await element.isEnabled(), `${xpath} is enabled`).toBe(true);
      // WebKit's driver does not scroll a panel to an element.
      await this.driver.executeScript((target) => target.scrollIntoView({ block: 'nearest' }), element);
      await element.click();
    });
  }

  async type(xpath, text) {
    await this.click(xpath);
    await this.driver.actions().keyDown(Key.CONTROL).sendKeys('a').keyUp(Key.CONTROL).sendKeys(text).perform();
  }

  async fit(slot, part) {
    await this.click(row(slot));
    await this.click(`${card(part)}/button`);
    await this.sees(row(slot), part);
  }

  /** Opens a popover, reads the link in it, and closes it. */
  async linkUnder(opener, name) {
    await this.click(button(opener));
    const link = await this.retry(async () => {
      const value = await this.find(field(name)).getProperty('value');
      expect(value).toMatch(/^http/);
      return value;
    });
    await this.driver.actions().sendKeys(Key.ESCAPE).perform();
    return link;
  }

  /** Waits until the 3D view has drawn all that it has to. */
  settled() {
    const stateOf = (view) => ({ status: view.dataset.status, busy: view.getAttribute('aria-busy') });
    return this.retry(async () =>
      expect(await this.driver.executeScript(stateOf, await this.find(VIEW))).toEqual({
        status: 'ready',
        busy: 'false',
      }),
    );
  }

  async pointOn(slotPath, offset) {
    await this.settled();
    const { x, y } = await this.driver.executeScript(projectPoint, [slotPath, offset]);
    return { x: Math.round(x), y: Math.round(y) };
  }

  moveTo(point) {
    return this.driver.actions().move({ ...point, duration: 0 });
  }

  /** WebKit's screenshot is the last frame that it has shown, which can lag behind the page. */
  async #steadyScreenshot() {
    let last;
    return this.retry(async () => {
      await this.driver.executeAsyncScript((done) => requestAnimationFrame(() => requestAnimationFrame(() => done())));
      const earlier = last;
      last = await this.driver.takeScreenshot();
      expect(last === earlier, 'two screenshots in a row are the same').toBe(true);
      return last;
    });
  }

  /** The 3D view as it is on the screen, without the pointer and the controls over it: three bytes a pixel. */
  async pixels() {
    await this.moveTo({ x: 2, y: 2 }).perform();
    await this.settled();
    const { x, y, width, height } = await this.boxOf(VIEW);
    const [left, top, across, down] = [x, y, width, height].map(Math.floor);
    const style = await this.driver.executeScript(
      (textContent) => document.head.appendChild(Object.assign(document.createElement('style'), { textContent })),
      '[aria-label="3D view"] > :not(canvas) { opacity: 0 !important }',
    );
    const screenshot = sharp(Buffer.from(await this.#steadyScreenshot(), 'base64'));
    await this.driver.executeScript((element) => element.remove(), style);
    return screenshot.extract({ left, top, width: across, height: down }).removeAlpha().raw().toBuffer();
  }

  /** The share of the view, from 0 to 1, that is clearly red, green or blue. The backdrop is grey. */
  async shareOf(colour) {
    const pixels = await this.pixels();
    let count = 0;
    for (let at = 0; at < pixels.length; at += 3) if (colourOf(pixels, at) === colour) count++;
    return count / (pixels.length / 3);
  }

  /** The colour that is drawn at each of some points of the vehicle. */
  async coloursAt(points) {
    const [pixels, view] = [await this.pixels(), await this.boxOf(VIEW)];
    const colours = [];
    for (const point of points) {
      const { x, y } = await this.pointOn('', point);
      colours.push(colourOf(pixels, ((y - Math.floor(view.y)) * Math.floor(view.width) + x - Math.floor(view.x)) * 3));
    }
    return colours;
  }

  /** How many bytes of the view differ from earlier `pixels()`, by more than the backdrop's dithering does. */
  async changeSince(earlier) {
    return (await this.pixels()).filter((level, at) => Math.abs(level - earlier[at]) > 4).length;
  }

  /** WebDriver cannot drag from the desktop. The file is chosen from the disk, and then dropped by a scripted event. */
  async drop(path) {
    const input = await this.driver.executeScript(() =>
      document.body.appendChild(Object.assign(document.createElement('input'), { type: 'file' })),
    );
    await input.sendKeys(path);
    await this.retry(async () => expect(await input.getProperty('value')).not.toBe(''));
    await this.driver.executeScript((chooser) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(chooser.files[0]);
      chooser.remove();
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, input);
  }
}
