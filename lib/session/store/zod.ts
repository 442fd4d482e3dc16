import { z } from 'zod';

// Zod would otherwise try `new Function`, which an extension's security policy forbids and reports.
z.config({ jitless: 'navigator' in globalThis && 'location' in globalThis });

export { z };
