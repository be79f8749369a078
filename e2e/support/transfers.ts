import { readFileSync } from 'node:fs';

/** The file that a click on a button downloads. */
export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download', { timeout: 150_000 }), button.click()]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}

export async function dropFile(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}
