import { element } from '../dom';
import { setProperties } from './style';

/** In pixels. Enough for a board on a 4K screen. */
const LONGEST_SIDE = 2048;

interface Still {
  readonly url: string;
  /** Width over height. */
  readonly ratio: number;
}

/** The board and its goal show the same picture, so the latest is kept. */
let latest: { source: string; still: Promise<Still | undefined> } | undefined;

/** Gives a node the class `pictured`, and the properties from which picture.css cuts the pieces. */
export class PictureFrame {
  private source?: string;

  /** @param onFailure Called when the picture that is still wanted cannot be drawn. */
  constructor(
    private readonly node: HTMLElement,
    private readonly onFailure?: (source: string) => void,
  ) {}

  show(source: string | undefined): void {
    if (source === this.source) return;
    this.source = source;
    this.node.classList.toggle('pictured', source !== undefined);
    if (source === undefined) return setProperties(this.node, { picture: 'none' });
    void stillOf(source).then((still) => {
      if (source !== this.source) return;
      this.node.classList.toggle('pictured', still !== undefined);
      if (still) setProperties(this.node, { picture: `url("${still.url}")`, ratio: still.ratio });
      else this.onFailure?.(source);
    });
  }
}

function stillOf(source: string): Promise<Still | undefined> {
  if (latest?.source !== source) {
    void latest?.still.then((still) => still && URL.revokeObjectURL(still.url));
    latest = { source, still: drawStill(source).catch(() => undefined) };
  }
  return latest.still;
}

/** Draws it once at a modest size, so that no move waits for a huge photo, an animation or an SVG. */
async function drawStill(source: string): Promise<Still> {
  const image = element('img', { crossorigin: 'anonymous', src: source });
  // `decode()` would refuse a photo of very many pixels.
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
  const { naturalWidth, naturalHeight } = image;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(naturalWidth, naturalHeight));
  const canvas = new OffscreenCanvas(
    Math.ceil(naturalWidth * scale),
    Math.ceil(naturalHeight * scale),
  );
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (context) {
    context.fillStyle = 'white';
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
  }
  const blob = await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.95 });
  return { url: URL.createObjectURL(blob), ratio: naturalWidth / naturalHeight };
}
