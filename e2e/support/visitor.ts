import { expect } from '@playwright/test';
import sharp from 'sharp';
import { projectPoint } from './in-page.ts';

function startingWith(text) {
  return text instanceof RegExp ? text : new RegExp(`^${text.replaceAll(/[.*+?^${}()|[\]\\]/g, '\\$&')}`);
}

/** A page object for one user's tab, which finds controls by their text on screen. */
export class Visitor {
  constructor(page) {
    this.page = page;
    this.parts = page.getByRole('region', { name: 'Parts' });
    this.view = page.getByRole('region', { name: '3D view' });
    this.canvas = this.view.locator('canvas');
  }

  /** Opens a URL in another tab of the same browser. */
  async newTab(url) {
    const page = await this.page.context().newPage();
    await page.goto(url);
    return new Visitor(page);
  }

  /** Opens a link in this tab, and makes its build the user's own. */
  async follow(link) {
    await this.page.goto(link);
    await this.makeOwn();
  }

  /** Leaves the showcase for the configurator. */
  async makeOwn() {
    await this.button('Make it yours').click();
    await this.rest();
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  row(label) {
    return this.page
      .getByRole('tree', { name: 'Slots' })
      .getByRole('treeitem', { name: startingWith(label) })
      .first();
  }

  card(name) {
    return this.parts
      .getByRole('listitem')
      .filter({ hasText: startingWith(name) })
      .first();
  }

  choice(name) {
    return this.card(name).getByRole('button').first();
  }

  figure(label) {
    return this.page.getByRole('region', { name: 'Figures' }).getByRole('button', { name: startingWith(label) });
  }

  async fit(slot, part) {
    await this.row(slot).click();
    await this.choice(part).click();
    await expect(this.choice(part)).toHaveAttribute('aria-pressed', 'true');
  }

  /** Picks a vehicle or a preset. */
  async choose(menu, name) {
    await this.page.getByRole('button', { name: startingWith(menu) }).click();
    await this.page
      .getByRole('dialog')
      .getByRole('button', { name: startingWith(name) })
      .click();
  }

  async link() {
    await this.button('Share').click();
    const link = await this.page.getByRole('textbox', { name: 'Link' }).inputValue();
    await this.page.keyboard.press('Escape');
    return link;
  }

  /** Drags across an element, between shares of its width, in several moves. */
  async drag(locator, from, to) {
    await locator.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await locator.boundingBox();
    await this.page.mouse.move(x + width * from, y + height / 2);
    await this.page.mouse.down();
    await this.page.mouse.move(x + width * to, y + height / 2, { steps: 6 });
    await this.page.mouse.up();
  }

  /** Takes the pointer off whatever it previews or tints, and waits for the picture to stand still. */
  async rest() {
    await this.page.mouse.move(2, 2);
    await expect(this.page.locator('.figures .difference')).toHaveCount(0);
    await this.settled();
  }

  async settled() {
    await expect(this.view).toHaveAttribute('aria-busy', 'false', { timeout: 90_000 });
  }

  /** How many pixels of the view differ from an earlier screenshot, by more than the backdrop's dithering does. */
  async pixelsChangedSince(earlier) {
    const pixelsOf = (png) => sharp(png).removeAlpha().raw().toBuffer();
    const [before, now] = [await pixelsOf(earlier), await pixelsOf(await this.canvas.screenshot())];
    let changed = 0;
    for (let at = 0; at < now.length; at += 3) {
      if ([at, at + 1, at + 2].some((channel) => Math.abs(now[channel] - before[channel]) > 4)) changed++;
    }
    return changed;
  }

  /** Where on the page a point in a slot's own space is drawn. */
  pointOn(slotPath, offset = [0, 0, 0]) {
    return this.page.evaluate(projectPoint, [slotPath, offset]);
  }

  /** For each slot that has a model: its meshes' ids, its materials' names, and where it is. */
  drawn() {
    return this.page.evaluate(() => {
      const slots = {};
      window.scene.traverseVisible((mesh) => {
        let slot = mesh.isMesh ? mesh : null;
        while (slot && !slot.userData.isSlot) slot = slot.parent;
        if (!slot) return;
        slots[slot.name] ??= {
          meshes: [],
          materials: [],
          matrix: slot.matrixWorld.toArray(),
          position: slot.matrixWorld.elements.slice(12, 15),
        };
        slots[slot.name].meshes.push(mesh.uuid);
        slots[slot.name].materials.push(mesh.material.name);
      });
      return slots;
    });
  }

  /** The renderer's counts: of the last frame, and of what it holds. */
  counts() {
    return this.page.evaluate(() => {
      const { render, memory, programs } = window.renderer.info;
      return { ...render, ...memory, programs: programs.length };
    });
  }
}
