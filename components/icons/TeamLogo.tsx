import { type ReactElement, useState } from 'react';
import styles from './Brand.module.css';

const SAMPLE_SIZE = 24;

/** A picture that a team chose. Where it would vanish into the theme's background, it gets a plate of its own. */
export function TeamLogo({ image }: { image: string }): ReactElement {
  const [ink, setInk] = useState<'dark' | 'light'>();
  return (
    <img
      className={styles.logo}
      src={image}
      alt=""
      data-ink={ink}
      onLoad={({ currentTarget }) => setInk(inkOf(currentTarget))}
    />
  );
}

/** Undefined for a picture that shows on any background. */
function inkOf(picture: HTMLImageElement): 'dark' | 'light' | undefined {
  const canvas = new OffscreenCanvas(SAMPLE_SIZE, SAMPLE_SIZE).getContext('2d');
  canvas?.drawImage(picture, 0, 0, SAMPLE_SIZE, SAMPLE_SIZE);
  const pixels = canvas?.getImageData(0, 0, SAMPLE_SIZE, SAMPLE_SIZE).data ?? [];
  const cover = { dark: 0, light: 0, all: 0 };
  for (let at = 0; at < pixels.length; at += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = pixels.slice(at, at + 4);
    const brightness = 0.3 * red + 0.59 * green + 0.11 * blue;
    cover.all += alpha;
    if (brightness < 70) cover.dark += alpha;
    if (brightness > 215) cover.light += alpha;
  }
  // One that has both brings its own contrast.
  const [most, other] =
    cover.dark > cover.light ? (['dark', 'light'] as const) : (['light', 'dark'] as const);
  return cover[most] > cover.all / 4 && cover[other] < cover.all / 10 ? most : undefined;
}
