import { TOO_DEEP } from '../../core/nesting.ts';

/**
 * The text in which a file's quotes and line numbers stand. For HTML that is the page's main content, written as
 * Markdown; it is empty if the page has none. Other languages are quoted as they are.
 */
export async function extract(text: string, language: string): Promise<string> {
  return language === 'html' ? (await import('./html.ts')).extractHtml(text) : text;
}

/** The same text, or the reason why there is none to read. */
export async function readMarkup(text: string, language: string): Promise<{ text: string } | { reason: string }> {
  try {
    const content = await extract(text, language);
    if (language !== 'html' || content.trim()) return { text: content };
    return { reason: 'the page has no text of its own; scripts may fill it' };
  } catch (error) {
    if (error instanceof RangeError) return { reason: TOO_DEEP };
    throw error;
  }
}
