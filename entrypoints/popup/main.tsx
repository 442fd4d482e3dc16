import { createRoot } from 'react-dom/client';
import { Popup } from '@/components/popup/Popup';
import { guardComposition } from '@/components/state/guardComposition';

guardComposition();
createRoot(document.getElementById('root') as HTMLElement).render(<Popup />);
