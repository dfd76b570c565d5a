import { findNodeAtLocation, type Node, parseTree } from 'jsonc-parser';
import type { SourceFile } from '../../../core/index.ts';
import type { Lines } from '../../ir.ts';

/** A part of a host's JSON settings. A fault in the syntax loses only what stands near it. */
export class Setting {
  private constructor(
    private readonly text: string,
    private readonly node: Node | undefined,
  ) {}

  static of({ text }: SourceFile): Setting {
    return new Setting(text, parseTree(text, [], { allowTrailingComma: true }));
  }

  /** By a dotted key. */
  at(key: string): Setting {
    return new Setting(this.text, this.node && findNodeAtLocation(this.node, key.split('.')));
  }

  get value(): unknown {
    return this.node?.value;
  }

  get source(): string {
    const { offset = 0, length = 0 } = this.node ?? {};
    return this.text.slice(offset, offset + length);
  }

  get lines(): Lines {
    const line = this.text.slice(0, this.node?.offset).split('\n').length;
    return { line, end: line + this.source.split('\n').length - 1 };
  }

  get items(): Setting[] {
    return this.node?.type === 'array' ? (this.node.children ?? []).map((node) => new Setting(this.text, node)) : [];
  }

  get entries(): [string, Setting][] {
    const properties = this.node?.type === 'object' ? (this.node.children ?? []) : [];
    return properties.map(({ children: [key, value] = [] }) => [String(key?.value), new Setting(this.text, value)]);
  }
}
