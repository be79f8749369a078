import { useState } from 'react';
import {
  ColorArea,
  ColorField,
  ColorPicker,
  ColorSlider,
  ColorThumb,
  Input,
  parseColor,
  SliderTrack,
} from 'react-aria-components';
import { reveal } from '../../ui/scrolling.ts';
import { useDragAsOneStep } from './gesture.ts';

export default function ColourPicker({ colour, onChange }: { colour: string; onChange: (colour: string) => void }) {
  const dragProps = useDragAsOneStep();
  // A grey has no hue to read back from #rrggbb, so the picker remembers its own.
  const [picked, setPicked] = useState(() => parseColor(colour).toFormat('hsb'));
  const value =
    picked.toString('hex').toLowerCase() === colour.toLowerCase() ? picked : parseColor(colour).toFormat('hsb');
  return (
    <ColorPicker
      value={value}
      onChange={(next) => {
        setPicked(next);
        onChange(next.toString('hex'));
      }}
    >
      <div ref={reveal} className="picker" {...dragProps}>
        <ColorArea className="picker-area" colorSpace="hsb" xChannel="saturation" yChannel="brightness">
          <ColorThumb className="picker-thumb" />
        </ColorArea>
        <ColorSlider colorSpace="hsb" channel="hue">
          <SliderTrack className="picker-track">
            <ColorThumb className="picker-thumb" />
          </SliderTrack>
        </ColorSlider>
        <ColorField aria-label="Hex colour">
          <Input className="field" />
        </ColorField>
      </div>
    </ColorPicker>
  );
}
