import { serve } from '../core/index.ts';
import { perform } from './tasks.ts';

serve(perform);
