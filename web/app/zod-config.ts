import { config } from 'zod';

// The content security policy forbids the code that zod would otherwise generate for its schemas.
config({ jitless: true });
