import type { Plugin as PostcssPlugin } from 'postcss';
import type { Plugin } from 'vite';

/** The value of `--radius` that the style sheets are written for. */
const USUAL_RADIUS_PX = 9;

const scale: PostcssPlugin = {
  postcssPlugin: 'coachwork-scalable-styles',
  Once(sheet) {
    sheet.walkDecls((declaration) => {
      declaration.value = declaration.value.replaceAll(/(?<![\w.-])(-?[\d.]+)rem\b/g, 'calc($1 * var(--rem))');
      if (!/^border-.*radius$/.test(declaration.prop) || declaration.value.includes('var(')) return;
      declaration.value = declaration.value.replaceAll(
        /([\d.]+)px/g,
        (_all, pixels: string) => `calc(${(Number(pixels) / USUAL_RADIUS_PX).toFixed(3)} * var(--radius))`,
      );
    });
  },
};

/**
 * In a shadow root, `rem` would follow the font size of the page around it, so each becomes a multiple of `--rem`. Each
 * corner radius becomes a multiple of `--radius`, which a shop may set.
 */
export function scalableStyles(): Plugin {
  return { name: 'coachwork-scalable-styles', config: () => ({ css: { postcss: { plugins: [scale] } } }) };
}
