import remarkFrontmatter from 'remark-frontmatter';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';

const parser = unified().use(remarkParse).use(remarkGfm).use(remarkFrontmatter);
const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];

/** Every node of a Markdown page, in order. */
export const nodesOf = (markdown) => flatten(parser.parse(markdown));

export const textOf = (node) => node.value ?? (node.children ?? []).map(textOf).join('');
