/** Makes a canvas to draw on. It throws an error whose message can be shown to the user. */
export function contextOf(
  width: number,
  height: number,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', settings);
  if (!context) throw new Error('The browser has too little memory for the picture.');
  context.imageSmoothingQuality = 'high';
  return context;
}
