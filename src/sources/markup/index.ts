import { tooDeep } from '../../core/index.ts';

/**
 * The text in which a file's quotes and line numbers stand, or the reason why there is none. For HTML that is the
 * page's main content, written as Markdown. Other languages are quoted as they are.
 */
export async function readMarkup(text: string, language: string): Promise<{ text: string } | { reason: string }> {
  if (language !== 'html') return { text };
  try {
    const content = (await import('./html.ts')).extractHtml(text);
    return content ? { text: content } : { reason: 'the page has no text of its own; scripts may fill it' };
  } catch (error) {
    if (error instanceof RangeError) return { reason: tooDeep() };
    throw error;
  }
}
