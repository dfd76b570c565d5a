import type { Value } from '../../code/index.ts';
import { type CellId, lazy, memo, ranked } from '../../core/index.ts';
import type { Analysis } from '../analysis.ts';
import { FIRST_HAND } from '../cells/direct.ts';
import { nearest } from '../cells/finding.ts';
import { isAside, isMemory, isTranscript, modelCost } from '../cells/salience.ts';
import { code, siteOf } from '../describe/steps.ts';
import { nameOf } from '../parts/inputs.ts';
import type { Keeper } from '../parts/store.ts';
import type { Doubt } from '../types.ts';
import { couldReach, FILES, type Opening, type Openings, type Reached } from './openings.ts';

type Stop = Pick<Doubt, 'ground' | 'why' | 'site'> | undefined;

const stop = (ground: Doubt['ground'], at: Value, why: string): Stop => ({ ground, why, site: siteOf(at) });

const into = (content: string, opening: Opening | undefined): Stop =>
  opening && stop('not-followed', opening.at, `${content} goes into ${opening.what}.`);

const outOf = (landing: string, opening: Opening | undefined): Stop =>
  opening && stop('not-followed', opening.at, `What ${landing} comes in part from ${opening.what}.`);

/** Asks each cell's question again, taking every opening to do what the cell would need of it. */
export class CellDoubts {
  constructor(
    private readonly analysis: Analysis,
    private readonly openings: Openings,
  ) {}

  of(cell: CellId): Doubt | undefined {
    const found = this.stop(cell);
    return found && { ...found, cells: [cell] };
  }

  private readonly stop = memo((cell: CellId): Stop => {
    const { reach } = this.analysis;
    const { openings } = this;
    switch (cell) {
      case 'S->A':
        return outOf('the model is given', openings.giving(reach.toDecision)[0]) ?? this.withoutInput();
      case 'S->M':
        return this.kept('Input', openings.sensed) ?? this.withoutInput();
      case 'A->M':
      case 'record':
        return this.kept("The model's output", reach.generated) ?? this.withinTurn();
      case 'M->A':
        return this.stop('S->M') ?? this.stop('A->M') ?? this.readElsewhere();
      case 'A->S':
        return this.lookup() ?? this.unseenTools();
      case 'M->S':
        return this.interpreted();
      case 'outcome':
        return this.keptResult();
      case 'attribution':
        return this.returned() ?? this.unseenTools();
      case 'revision':
      case 'later_use':
        return this.rewritten();
    }
  });

  private withoutInput(): Stop {
    const { models, sources } = this.analysis.parts;
    const [main] = ranked(models.withRole('deciding'), modelCost);
    if (!main || sources.length > 0) return undefined;
    return stop('not-followed', main.handover, 'No input was found anywhere, so the way in was not seen.');
  }

  /** The content could be kept for a later interaction. */
  private kept(name: string, content: Reached): Stop {
    const { memory, reach, parts } = this.analysis;
    const { graph } = parts.network;
    const vetoed = [...memory.routed, ...memory.stores].find(
      (store) =>
        !memory.kept.includes(store) &&
        store.writes.some((node) => content.has(node)) &&
        store.reads.some((node) => reach.toDecision.has(node)),
    );
    return (
      into(name, this.openings.between(content, reach.toDecision) ?? this.openings.between(content, this.toMemory())) ??
      (vetoed &&
        stop(
          'judgement',
          graph.value(vetoed.writes[0] ?? 0),
          `${code(vetoed.name)} is written and read into a model, but was not taken for memory.`,
        )) ??
      this.keptForOther(content)
    );
  }

  /** What a model call is for is a judgement too. */
  private keptForOther(content: Reached): Stop {
    const { memory, parts } = this.analysis;
    const store = memory.stores.find(
      ({ writes, reads }) =>
        writes.some((node) => content.has(node)) && reads.some((node) => this.toOthers().has(node)),
    );
    if (!store) return undefined;
    const why = `${code(store.name)} is written and read into a model that was not taken to decide.`;
    return stop('judgement', parts.network.graph.value(store.writes[0] ?? 0), why);
  }

  private readonly toOthers = lazy(() => {
    const { parts, reach } = this.analysis;
    const guessed = parts.models.all.filter(({ role, isCast }) => role !== 'deciding' && !isCast);
    return reach.run(
      guessed.map(({ input }) => input),
      { backward: true },
    );
  });

  private readonly toMemory = lazy(() => {
    const { memory, parts } = this.analysis;
    return couldReach(
      parts.network.graph,
      memory.kept.flatMap(({ writes }) => writes),
      true,
    );
  });

  /** A call that halo does not know could look up what the model chose. */
  private lookup(): Stop {
    const { generated, returning } = this.analysis.reach;
    const answering = this.openings.taking(generated).find(({ gives }) => gives.some((node) => returning.has(node)));
    return into("The model's output", answering);
  }

  /** A store that is written could be read by something that is told where it is. */
  private readElsewhere(): Stop {
    const { memory, reach } = this.analysis;
    const isWritten = memory.stores.some(({ writes }) => writes.some((node) => this.openings.sensed.has(node)));
    return isWritten ? outOf('the model is given', this.openings.giving(reach.toDecision)[0]) : undefined;
  }

  /** Where one interaction ends is a judgement, so a reply that returns to a model may have been remembered. */
  private withinTurn(): Stop {
    const model = this.fedBack();
    const why = "The model's output returns to a model here, in what was taken for one interaction.";
    return model && stop('judgement', model, why);
  }

  private readonly fedBack = lazy((): Value | undefined => {
    const { parts, reach } = this.analysis;
    return ranked(parts.models.withRole('deciding'), modelCost).find(({ input }) => reach.generated.has(input))
      ?.handover;
  });

  /** A model is offered tools, and none was resolved. */
  private unseenTools(): Stop {
    const { parts } = this.analysis;
    const { graph } = parts.network;
    const offered = this.analysis.reach.returning.nodes().find((node) => {
      const { labels, fn } = graph.value(node);
      return labels.some((label) => label?.toLowerCase() === 'tools') && !isAside(fn.module);
    });
    const at = offered ? graph.value(offered) : parts.tools[0]?.link.site;
    return at && stop('not-followed', at, 'A model is given tools here, and not all that they do was followed.');
  }

  /** Whether a call senses, or only decides or summarises, is told by its names. */
  private interpreted(): Stop {
    const { parts, reach, memory } = this.analysis;
    const { models, network } = parts;
    if (memory.kept.length === 0) return models.withRole('sensing').length > 0 ? this.stop('M->A') : undefined;
    const recalled = reach.run(
      memory.kept.flatMap(({ reads }) => reads),
      {},
    );
    const both = models.withRole('summarising').find(({ input }) => recalled.has(input) && this.fresh().has(input));
    if (both) {
      const why = `Memory and new input meet in ${code(nameOf(both.handover))}, which was not taken to sense.`;
      return stop('judgement', both.handover, why);
    }
    const sensor = network.effects.all('input').find(({ rule }) => ['camera', 'screen', 'sensor'].includes(rule.from));
    if (sensor) return stop('not-followed', sensor.site, 'Whether memory decides when this is sampled was not traced.');
    return outOf('a sensing model is given', this.openings.between(recalled, reach.toSensing));
  }

  /** Input that has not been through a memory. */
  private readonly fresh = lazy(() => {
    const { reach, parts, memory } = this.analysis;
    const kept = new Set(memory.kept.flatMap(({ writes }) => writes));
    const firstHand = parts.sources.filter(({ cost }) => cost <= FIRST_HAND);
    return reach.run(firstHand, { avoid: (node) => kept.has(node) });
  });

  private keptResult(): Stop {
    const { deeds, parts, memory, reach } = this.analysis;
    if (deeds.length === 0) return memory.kept.length > 0 ? this.unseenTools() : undefined;
    const deed = deeds.find(({ result }) => this.toMemory().has(result));
    const at = deed && parts.network.graph.value(deed.result);
    if (at)
      return stop('judgement', at, `The result of ${code(nameOf(at))} may be kept, but was not taken for an outcome.`);
    const results = couldReach(
      parts.network.graph,
      deeds.map(({ result }) => result),
    );
    return into('The result of an action', this.openings.between(results, reach.toDecision));
  }

  /** Whether what returns to a model is a check of its decision is told by words. */
  private returned(): Stop {
    const { deeds, reach, parts } = this.analysis;
    const deed = deeds.find(({ result }) => reach.toDecision.has(result));
    const at = deed && parts.network.graph.value(deed.result);
    const why = at && `The result of ${code(nameOf(at))} returns to a model, and was not taken for a check.`;
    return at && why ? stop('judgement', at, why) : undefined;
  }

  /** What a model writes could steer a later run. */
  private rewritten(): Stop {
    const { parts, reach, memory } = this.analysis;
    const { graph } = parts.network;
    // Rows and neighbours are retrieved as content, and a transcript or a profile says what it holds.
    const mayGuide = ({ lifetime, medium, name, location = name }: Keeper): boolean =>
      lifetime === 'durable' &&
      (medium === 'file' || medium === 'key-value') &&
      !isTranscript(location) &&
      !isMemory(location);
    const guidance = memory.kept.find((store) => mayGuide(store) && nearest(reach.generated, store.writes));
    if (guidance) {
      const why = `A model writes ${code(guidance.name)}, which a model later reads; it was taken for content, not for guidance.`;
      return stop('judgement', graph.value(guidance.writes[0] ?? 0), why);
    }
    const loaded = parts.durable.unwritten.find(
      ({ node, place }) => place.medium === 'file' && reach.toDecision.has(node),
    );
    const changing = this.openings.taking(reach.generated).filter(({ behind }) => behind === FILES);
    // Code that is evaluated runs inside the process, and can change it with no file.
    const evaluated = changing.find(({ at }) => /^(exec|eval)$/.test(nameOf(at)) && !at.inputs[0]?.variable);
    return into("The model's output", evaluated ?? (loaded && changing[0]));
  }
}
