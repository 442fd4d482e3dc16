import { invalidInput } from '@/lib/values/failure';

/** Three times the largest size that a logo is shown at. */
const MAX_SIZE = { width: 480, height: 96 };

/** Redraws a picture as a small PNG data URL. Only its pixels are kept, so an SVG's scripts and links are gone. */
export async function readLogo(file: File): Promise<string> {
  const picture = new Image();
  picture.src = URL.createObjectURL(file);
  try {
    await picture.decode();
    // An SVG need not have a size of its own.
    const [width, height] = [picture.naturalWidth || 1, picture.naturalHeight || 1];
    const scale = Math.min(MAX_SIZE.width / width, MAX_SIZE.height / height);
    const canvas = document.createElement('canvas');
    canvas.width = Math.ceil(width * scale);
    canvas.height = Math.ceil(height * scale);
    canvas.getContext('2d')?.drawImage(picture, 0, 0, canvas.width, canvas.height);
    return canvas.toDataURL('image/png');
  } catch {
    throw invalidInput(`${file.name} cannot be read as a picture. Choose an SVG, PNG, JPEG or WebP file.`);
  } finally {
    URL.revokeObjectURL(picture.src);
  }
}
