import { createRoot } from 'react-dom/client';
import { App } from '@/components/app/App';
import { preloadPageAt } from '@/components/app/Pages';
import { guardComposition } from '@/components/state/guardComposition';

guardComposition();
preloadPageAt(location.hash);
createRoot(document.getElementById('root') as HTMLElement).render(<App />);
