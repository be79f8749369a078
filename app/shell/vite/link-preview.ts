import type { Plugin } from 'vite';
import { siteUrlIn, withPreviewAt } from '../../../src/site/preview.ts';

/** A static site does not know its own address, so the build takes it from `COACHWORK_PUBLIC_URL` for the preview's picture. */
export function linkPreview(): Plugin {
  return {
    name: 'coachwork-link-preview',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html) {
        const given = process.env.COACHWORK_PUBLIC_URL;
        const site = given ? siteUrlIn(given) : '';
        if (site === undefined) throw new Error('COACHWORK_PUBLIC_URL must be like https://shop.example/garage/.');
        return withPreviewAt(html, site);
      },
    },
  };
}
