import { expect } from '@playwright/test';

export function fileOf(name, bytes) {
  return { name, mimeType: '', buffer: Buffer.from(bytes) };
}

/** A page object for the editor, which finds controls by their text on screen. */
export class Owner {
  constructor(visitor) {
    this.visitor = visitor;
    this.page = visitor.page;
    this.panel = visitor.parts;
    this.outline = this.page.getByRole('navigation', { name: 'Catalog editor' });
  }

  async open(file) {
    await this.visitor.button('Catalogs').click();
    await this.page.getByLabel('Open files').setInputFiles(file);
    await expect(this.visitor.button('Edit catalog')).toBeVisible();
  }

  async edit(file, button = 'Edit catalog') {
    await this.open(file);
    await this.press(button);
  }

  press(name) {
    return this.visitor.button(name).click();
  }

  row(name) {
    return this.outline.getByRole('button', { name: new RegExp(`^${name}`) });
  }

  field(label, within = this.panel) {
    return within.getByLabel(label, { exact: true });
  }

  async type(label, text, within = this.panel) {
    await this.field(label, within).fill(text);
    await this.field(label, within).press('Enter');
  }

  async makeWheels() {
    await this.row('Wheels').click();
    await this.press('Make 4 wheel slots');
  }

  /** Drags a file from the disk onto an element. */
  async drop(path, target) {
    const { x, y, width, height } = await target.boundingBox();
    const session = await this.page.context().newCDPSession(this.page);
    const event = { x: x + width / 2, y: y + height / 2, data: { items: [], files: [path], dragOperationsMask: 1 } };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await session.send('Input.dispatchDragEvent', { type, ...event });
  }

  async export(button) {
    await this.row('Check and export').click();
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(button)]);
    return Buffer.concat(await (await download.createReadStream()).toArray());
  }

  async saved() {
    await expect(this.outline.getByRole('status')).toHaveText('Saved in this browser');
  }
}
