import { serve } from '../core/thread.ts';
import { perform } from './tasks.ts';

serve(perform);
