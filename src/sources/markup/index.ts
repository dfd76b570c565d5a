/**
 * The text in which a file's quotes and line numbers stand. For HTML that is the page's main content, written as
 * Markdown; it is empty if the page has none. Other languages are quoted as they are.
 */
export async function extract(text: string, language: string): Promise<string> {
  return language === 'html' ? (await import('./html.ts')).extractHtml(text) : text;
}
