import { ImagePlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useToasts } from '@/components/feedback/Toasts';
import { FileButton } from '@/components/ui/FileButton';
import type { Organisation } from '@/lib/features/settings/settings';
import { readLogo } from './readLogo';

interface Props {
  disabled?: boolean;
  /** The logo is named after its file. */
  onLogo: (logo: Organisation) => void;
  children: string;
}

export function LogoButton({ onLogo, ...button }: Props): ReactElement {
  const toasts = useToasts();

  async function pick(file: File): Promise<void> {
    onLogo({ id: crypto.randomUUID(), name: file.name.replace(/\.\w+$/, ''), image: await readLogo(file) });
  }

  return (
    <FileButton
      icon={ImagePlus}
      accept="image/*"
      onPick={(file) => pick(file).catch(toasts.fail)}
      {...button}
    />
  );
}
