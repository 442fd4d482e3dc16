import { hydrateRoot } from 'react-dom/client';
import { NewTab } from '@/components/landing/NewTab';
import { guardComposition } from '@/components/state/guardComposition';

guardComposition();
hydrateRoot(document.getElementById('root') as HTMLElement, <NewTab />);
