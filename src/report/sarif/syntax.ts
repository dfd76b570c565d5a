import type { ArtifactLocation, Location, Message } from 'sarif';
import type { Anchor, Audit } from '../../audit/index.ts';
import { oneLine } from '../text.ts';

/** Braces would start a placeholder (section 3.11.5 of the standard), and brackets a link (3.11.6). */
export function message(text: string): Message & { text: string } {
  return {
    text: oneLine(text)
      .replace(/[{}]/g, '$&$&')
      .replace(/[\\[\]]/g, '\\$&'),
  };
}

function percentEncode(text: string): string {
  return Array.from(Buffer.from(text), (byte) => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`).join('');
}

/**
 * Where each source's paths start: at the root of its repository. A base is an absolute URI that ends in a slash, with no
 * query. A local one is left for the reader to supply (3.14.14).
 */
export function uriBases({ sources }: Audit): Record<string, ArtifactLocation> {
  return Object.fromEntries(
    sources.map(({ id, location, revision, linkBase, subfolder }) => {
      const isBase = /^https?:\/\/[^?#]*\/$/.test(linkBase) && URL.canParse(linkBase);
      const up = '../'.repeat(subfolder?.split('/').length ?? 0);
      const url = isBase ? new URL(up, linkBase) : undefined;
      const uri = url && `${url.protocol}//${url.host}${encodeUrlPart(url.pathname)}`;
      return [id, { ...(uri && { uri }), description: message(`${location} at ${revision}`) }];
    }),
  );
}

function encodeUrlPart(part: string): string {
  return part.replace(/%(?![\da-f]{2})|[^\w.~/%?=&@+-]+/gi, percentEncode);
}

export function locationOf({ sources }: Audit, anchor: Anchor, text?: string): Location {
  const { source, path, startLine, endLine, page, notebookCell, symbol } = anchor;
  const { kind, subfolder } = sources.find(({ id }) => id === source) ?? {};
  const fromRoot = subfolder ? `${subfolder}/${path}` : path;
  // A page's path is part of a URL already, with its query and escapes.
  const isPage = kind === 'site' || kind === 'paper';
  const uri = (isPage ? encodeUrlPart(path) : fromRoot.replace(/[^\w.~/-]+/g, percentEncode)).replace(/^\/+/, '');
  // These lines count in the text that was extracted, so in the file itself they would point at something else.
  const isExtracted = isPage || page !== undefined || /\.(ipynb|x?html?)$/i.test(path);
  const place = page === undefined ? notebookCell && `Cell ${notebookCell}.` : `Page ${page}.`;
  const told = [place, text].filter(Boolean).join(' ');
  return {
    physicalLocation: {
      artifactLocation: { uri, uriBaseId: source },
      ...(!isExtracted && { region: { startLine, endLine } }),
    },
    ...(symbol && { logicalLocations: [{ fullyQualifiedName: symbol }] }),
    ...(told && { message: message(told) }),
  };
}
