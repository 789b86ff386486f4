import '@fontsource-variable/source-sans-3/index.css';
import '@fontsource-variable/source-serif-4/index.css';
import './shell/theme.css';
import './ui/ui.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { cache } from './api/cache';
import { adoptTokenOfLink } from './api/token';
import { App } from './shell/App';

adoptTokenOfLink();
addEventListener('hashchange', adoptTokenOfLink);

createRoot(document.getElementById('root')!).render(
  <QueryClientProvider client={cache}>
    <App />
  </QueryClientProvider>,
);
