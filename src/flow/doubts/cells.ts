import type { Value } from '../../code/index.ts';
import { type CellId, lazy, memo, ranked } from '../../core/index.ts';
import type { Analysis } from '../analysis.ts';
import { namesOf } from '../catalogue/idioms.ts';
import { nearest } from '../cells/finding.ts';
import { isAside, modelCost } from '../cells/salience.ts';
import { code, siteOf, stepsOf } from '../describe/steps.ts';
import type { Search } from '../graph/search.ts';
import type { Model } from '../parts/models.ts';
import type { Keeper } from '../parts/store.ts';
import type { Doubt, Step } from '../types.ts';
import { mentions, soundsLikeMemory } from '../weigh/sounds.ts';
import { FILES, findOpenings, type Opening } from './openings.ts';

/** Where a route that is not confirmed stops being certain, and its steps up to there. */
export type Stop = (Pick<Doubt, 'ground' | 'why' | 'site'> & { steps?: () => Step[] }) | undefined;

/** All that some kind of content could reach. */
interface Content {
  name: string;
  search: () => Search;
}

const hintsAtGuidance = mentions('guidance', 0.1);

const stop = (ground: Doubt['ground'], at: Value, why: string): Stop => ({ ground, why, site: siteOf(at) });

/**
 * Asks each cell's question again of a generous search. It makes any number of assumptions, takes every candidate for
 * a memory and every model call for any role, and lets what goes in at an opening come out wherever the same lies behind.
 */
export class CellDoubts {
  readonly openings: Opening[];
  private readonly sensed: Content;
  private readonly generated: Content;
  private readonly results: Content;
  private readonly recalled: Content;

  constructor(private readonly analysis: Analysis) {
    const { parts, deeds, memory } = analysis;
    const from = (name: string, starts: number[], isRelayed = false): Content => ({
      name,
      search: lazy(() => parts.network.search(starts, { generous: true, stores: isRelayed, through: () => isRelayed })),
    });
    this.openings = findOpenings(analysis);
    this.sensed = from(
      'Input',
      parts.sources.map(({ node }) => node),
      true,
    );
    this.generated = from(
      "The model's output",
      parts.models.all.map(({ output }) => output),
    );
    this.results = from(
      'The result of an action',
      deeds.map(({ result }) => result),
      true,
    );
    this.recalled = from(
      'Memory',
      memory.kept.flatMap(({ reads }) => reads),
    );
  }

  readonly of = memo((cell: CellId): Stop => {
    const { sensed, generated, results, analysis } = this;
    const { models } = analysis.parts;
    switch (cell) {
      case 'S->A':
        return (
          this.given() ??
          this.reaches(
            sensed,
            models.all.filter(({ input, roles }) => !roles.includes('deciding') || !analysis.reach.sensed.has(input)),
          ) ??
          this.withoutInput()
        );
      case 'S->M':
        return this.kept(sensed, cell) ?? this.withoutInput();
      case 'A->M':
      case 'record':
        // Where one interaction ends is a judgement, so a reply that returns to a model may have been remembered.
        return this.kept(generated, cell) ?? this.reaches(generated, models.withRole('deciding'));
      case 'M->A':
        return (
          this.of('S->M') ??
          this.of('A->M') ??
          this.unproved(sensed, cell) ??
          this.unproved(generated, cell) ??
          (this.isWritten() ? this.given() : undefined)
        );
      case 'A->S':
        return this.into(generated, ({ gives }) => this.isUsed(gives)) ?? this.of('attribution');
      case 'M->S':
        return this.interpreted();
      case 'outcome':
        return this.kept(results, cell) ?? (analysis.memory.kept.length > 0 ? this.unseenTools() : undefined);
      case 'attribution':
        return this.reaches(results, models.all) ?? this.unseenTools();
      case 'revision':
      case 'later_use':
        return this.rewritten();
    }
  });

  private readonly toModels = lazy(() => {
    const { models, network } = this.analysis.parts;
    return network.search(
      models.all.map(({ input }) => input),
      { generous: true, backward: true, stores: true },
    );
  });

  private isUsed(nodes: number[]): boolean {
    return nodes.some((node) => this.toModels().has(node));
  }

  /** A stop at some nodes, if the content gets there. */
  private at({ name, search }: Content, nodes: number[], ground: Doubt['ground'], why: string, place?: Value): Stop {
    const { parts } = this.analysis;
    const state = nearest(search(), nodes);
    if (!state) return undefined;
    const steps = (): Step[] =>
      stepsOf(parts, search().route(state), { start: `${name} starts here`, landing: 'It gets this far' });
    return { ground, why, site: siteOf(place ?? parts.network.graph.value(state.node)), steps };
  }

  private into(content: Content, counts: (opening: Opening) => boolean): Stop {
    const found = this.openings.find((one) => one.takes.some((node) => content.search().has(node)) && counts(one));
    return found && this.at(content, found.takes, 'not-followed', `${content.name} goes into ${found.what}.`, found.at);
  }

  private reaches(content: Content, models: Model[]): Stop {
    const model = ranked(models, modelCost).find(({ input }) => content.search().has(input));
    const why = `${content.name} can reach a model here, but halo could not tell that this is such a route.`;
    return model && this.at(content, [model.input], 'judgement', why, model.handover);
  }

  private stored(content: Content, stores: Keeper[], fate: string): Stop {
    const store = stores.find(({ writes, reads }) => nearest(content.search(), writes) && this.isUsed(reads));
    return (
      store &&
      this.at(content, store.writes, 'judgement', `${code(store.name)} is written and read into a model, but ${fate}.`)
    );
  }

  /** The content could be kept for a later interaction. */
  private kept(content: Content, cell: CellId): Stop {
    const { kept, routed, stores } = this.analysis.memory;
    const others = [...routed, ...stores].filter((store) => !kept.includes(store));
    return (
      this.into(content, ({ behind }) => this.exits().has(behind)) ??
      this.stored(content, others, 'was not taken for memory') ??
      this.unproved(content, cell) ??
      this.related(content)
    );
  }

  /** A mapper gives a table's rows as a field of another table's, with no query that names them. */
  private related(content: Content): Stop {
    const { memory, parts } = this.analysis;
    const tables = memory.stores.filter(({ medium, library }) => medium === 'database' && library);
    // A statement of SQL would name the table that it reads.
    const isMapped = (node: number): boolean => !!parts.network.effects.of(parts.network.graph.value(node), 'write');
    for (const table of tables.filter(({ reads, writes }) => reads.length === 0 && writes.some(isMapped))) {
      const other = tables.find(({ library, reads }) => library === table.library && reads.length > 0);
      const why =
        other && `${code(table.name)} is written, and may be read through its relation to ${code(other.name)}.`;
      const found = why && this.at(content, table.writes, 'not-followed', why);
      if (found) return found;
    }
    return undefined;
  }

  /** The content goes through a memory that has no route for the cell. */
  private unproved(content: Content, cell: CellId): Stop {
    const { memory, findings } = this.analysis;
    const proved = new Set(findings.flatMap((finding) => (finding.cell === cell ? finding.store : [])));
    const stores = memory.kept.filter((store) => !proved.has(store));
    return this.stored(content, stores, 'the route needs several assumptions, or a model in another role');
  }

  private readonly exits = lazy(
    () => new Set(this.openings.flatMap(({ behind, gives }) => (this.isUsed(gives) ? behind : []))),
  );

  private isWritten(): boolean {
    return this.analysis.memory.stores.some(({ writes }) => nearest(this.sensed.search(), writes));
  }

  private given(): Stop {
    const opening = this.openings.find(({ gives }) => this.isUsed(gives));
    return opening && stop('not-followed', opening.at, `What the model is given comes in part from ${opening.what}.`);
  }

  private withoutInput(): Stop {
    const { models, sources } = this.analysis.parts;
    const [main] = ranked(models.withRole('deciding'), modelCost);
    if (!main || sources.length > 0) return undefined;
    return stop('not-followed', main.handover, 'No input was found anywhere, so the way in was not seen.');
  }

  /** A model is offered tools, and they need not all have been resolved. */
  private readonly unseenTools = lazy((): Stop => {
    const { network, tools } = this.analysis.parts;
    const keywords = namesOf(network.linker.catalogue, 'tools');
    const offers = (value: Value): boolean =>
      value.labels.some((label) => keywords.includes(label?.toLowerCase() ?? '')) && !isAside(value.fn.module);
    const at =
      this.toModels()
        .nodes()
        .map((node) => network.graph.value(node))
        .find(offers) ?? tools[0]?.link.site;
    return at && stop('not-followed', at, 'A model is given tools here, and not all that they do was followed.');
  });

  private interpreted(): Stop {
    const { parts, memory } = this.analysis;
    const { models, network } = parts;
    if (memory.kept.length === 0) return models.withRole('sensing').length > 0 ? this.of('M->A') : undefined;
    const digesting = models.withRole('sensing', 'summarising').filter(({ input }) => this.sensed.search().has(input));
    const sensor = network.effects.all('input').find(({ rule }) => ['camera', 'screen', 'sensor'].includes(rule.from));
    return (
      this.reaches(this.recalled, digesting) ??
      (sensor && stop('not-followed', sensor.site, 'Whether memory decides when this is sampled was not traced.'))
    );
  }

  /** What a model writes could steer a later run. */
  private rewritten(): Stop {
    const { parts, memory } = this.analysis;
    // Rows and neighbours are retrieved as content, and a transcript or a profile says what it holds.
    const mayGuide = ({ lifetime, medium, name, location = name }: Keeper): boolean =>
      lifetime === 'durable' &&
      (medium === 'file' || medium === 'key-value') &&
      (!soundsLikeMemory(location) || hintsAtGuidance(location));
    const loads = parts.durable.unwritten.some(({ node, place }) => place.medium === 'file' && this.isUsed([node]));
    // Code that is evaluated runs inside the process, and can change it with no file.
    const changes = ({ behind, at }: Opening): boolean =>
      behind === FILES && (loads || (parts.network.linker.spells('evaluates', at) && !at.inputs[0]?.variable));
    return (
      this.stored(this.generated, memory.kept.filter(mayGuide), 'was taken for content, not for guidance') ??
      this.into(this.generated, changes)
    );
  }
}
