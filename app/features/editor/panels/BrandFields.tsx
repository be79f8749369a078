import { LARGEST_RADIUS_PX } from '../../../../src/catalog/shop-schema.ts';
import { accentFor, rgbOf } from '../../brand/accent.ts';
import { readColour } from '../../brand/brand-input.ts';
import { BrandFile } from '../controls/BrandFile.tsx';
import { Field, NumberField } from '../controls/Field.tsx';
import { setBrand } from '../edits/brand.ts';
import { EditError } from '../edits/edit.ts';
import { useCatalogJson, useEditor } from '../state/editor.ts';

function correctionOf(accent: string): string | undefined {
  const isKept = (theme: 'light' | 'dark') => accentFor(rgbOf(accent), theme).accent.join() === rgbOf(accent).join();
  const changes = [!isKept('light') && 'darker in the light theme', !isKept('dark') && 'lighter in the dark theme'];
  return changes.some(Boolean) ? `It is shown ${changes.filter(Boolean).join(' and ')}, to be readable.` : undefined;
}

/** The shop's look. The page around the editor shows each change at once. */
export function BrandFields() {
  const { history } = useEditor();
  const { name, accent, font, radius } = useCatalogJson().brand ?? {};
  const setRadius = (pixels: number | undefined) => {
    if (pixels !== undefined && (pixels < 0 || pixels > LARGEST_RADIUS_PX))
      throw new EditError(`The radius is from 0 to ${LARGEST_RADIUS_PX}.`);
    history.edit('Set the corner radius', setBrand({ radius: pixels }));
  };
  return (
    <>
      <Field
        label="Name in the top bar"
        value={name}
        onCommit={(text) => history.edit("Set the shop's name", setBrand({ name: text }))}
      />
      <BrandFile field="logo" label="Logo" />
      <BrandFile field="darkLogo" label="Logo for the dark theme" />
      <BrandFile field="favicon" label="Favicon" />
      <Field
        label="Accent colour"
        value={accent}
        placeholder="#1d55e0"
        hint={accent && correctionOf(accent)}
        onCommit={(text) => history.edit('Set the accent', setBrand({ accent: readColour(text) }))}
      />
      <div className="pairs">
        <Field
          label="Font"
          value={font}
          placeholder="Inter"
          suggestions={['system-ui', 'Arial', 'Georgia', 'Trebuchet MS', 'Verdana']}
          onCommit={(text) => history.edit('Set the font', setBrand({ font: text }))}
        />
        <NumberField label="Corner radius (px)" value={radius} placeholder="9" onCommit={setRadius} />
      </div>
      <BrandFile field="fontFile" label="Font file" />
    </>
  );
}
