import { File, Image, ImageOff } from 'lucide-react';
import { type MouseEvent, type ReactElement, useState, useSyncExternalStore } from 'react';
import { isSameOrigin, safeImageSource } from '@/lib/values/urls';
import styles from './Thumbnail.module.css';

export interface ThumbnailImage {
  /** Absent where there is nothing that may be loaded. */
  address?: string;
  /** Loads at once, rather than on a click. */
  isTrusted: boolean;
}

export const NO_IMAGE: ThumbnailImage = { isTrusted: false };

/** Only the host's own images are trusted: loading any other tells a stranger who is looking. */
export function thumbnailOf(source: string, endpoint: string): ThumbnailImage {
  const address = safeImageSource(source, endpoint);
  return address
    ? { address, isTrusted: address.startsWith('data:') || isSameOrigin(address, endpoint) }
    : NO_IMAGE;
}

/** The addresses that the user has asked for on this page. Rows come and go as they scroll, so it is kept outside. */
let allowed: ReadonlySet<string> = new Set();
const listeners = new Set<() => void>();

function allow(addresses: string[]): void {
  allowed = new Set([...allowed, ...addresses]);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The addresses among `images` that wait for a click. */
function useWaiting(images: ThumbnailImage[]): string[] {
  const known = useSyncExternalStore(subscribe, () => allowed);
  return images.flatMap(({ address, isTrusted }) =>
    address && !isTrusted && !known.has(address) ? address : [],
  );
}

function hostsOf(addresses: string[]): string {
  return [...new Set(addresses.map((address) => new URL(address).host))].join(', ');
}

interface Props {
  image: ThumbnailImage;
  size?: 'small' | 'medium' | 'large';
  /** It is inside another control, so it cannot be a button. */
  isInert?: boolean;
  tabIndex?: number;
}

/** A square picture beside the name of what it shows. */
export function Thumbnail({ image, size = 'small', isInert, tabIndex }: Props): ReactElement {
  const { address } = image;
  const waiting = useWaiting([image]);
  const [failed, setFailed] = useState<string>();
  const frame = { className: styles.thumbnail, 'data-size': size };

  if (waiting.length > 0 && !isInert) {
    const label = `Load image from ${hostsOf(waiting)}`;
    return (
      <button
        type="button"
        {...frame}
        tabIndex={tabIndex}
        title={label}
        aria-label={label}
        onClick={() => allow(waiting)}
      >
        <Image size={14} aria-hidden />
      </button>
    );
  }
  if (address && waiting.length === 0 && address !== failed) {
    return (
      <img
        {...frame}
        src={address}
        alt=""
        loading="lazy"
        decoding="async"
        referrerPolicy="no-referrer"
        onError={() => setFailed(address)}
      />
    );
  }
  const Icon = waiting.length > 0 ? Image : address ? ImageOff : File;
  return (
    <span {...frame}>
      <Icon size={14} aria-hidden />
    </span>
  );
}

/** One click for the thumbnails of a list, which says whom it asks. */
export function LoadThumbnails({ images }: { images: ThumbnailImage[] }): ReactElement | null {
  const waiting = useWaiting(images);
  if (waiting.length === 0) return null;
  // The focus must stay in the input whose menu this is in.
  const keepFocus = (event: MouseEvent): void => event.preventDefault();
  return (
    <button
      type="button"
      className={styles.load}
      tabIndex={-1}
      onMouseDown={keepFocus}
      onClick={() => allow(waiting)}
    >
      Load these images from {hostsOf(waiting)}
    </button>
  );
}
