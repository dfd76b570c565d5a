import { receiverOf, type Value } from '../../code/index.ts';
import { append, MEMORY_CELLS } from '../../core/index.ts';
import { namesOf } from '../catalogue/idioms.ts';
import type { Context } from '../graph/contexts.ts';
import { Edge } from '../graph/graph.ts';
import type { Network } from '../graph/network.ts';
import type { Link, Linker } from '../link/linker.ts';
import { pluginOf } from '../plugins/index.ts';
import type { ModelCall } from '../types.ts';
import { type Call, callIn, usesOf } from './call.ts';
import type { Channel } from './channels.ts';
import { type Purpose, purposeOf, type Role } from './roles.ts';

export const SHOWN_AS: Record<Role, ModelCall['role']> = {
  deciding: 'deciding',
  sensing: 'sensing',
  person: 'sensing',
  summarising: 'summarising',
  grader: 'summarising',
};

export interface Model extends Call, Purpose {
  /** The first of its roles, by which the cells go. */
  role: Role;
  /** Its role is given by the catalogue or is declared, and so is no guess. */
  isCast: boolean;
  /** Unset where only halo names it. */
  namedBy?: string[] | undefined;
}

/** A function that a library calls when a model asks for it. */
export interface Tool {
  link: Link;
  context: Context;
  models: Model[];
}

/** How what is declared adds to the model calls that halo knows, and changes them. */
export interface ModelWords {
  moreModels(network: Network, known: Call[]): Call[];
  settleModels(all: Model[]): Model[];
}

/** The program's model calls, and what is handed to them. */
export class Models {
  readonly all: Model[];
  private readonly byInput = new Map<number, Model[]>();

  constructor(
    private readonly network: Network,
    requests: Call[],
    declarations?: ModelWords,
  ) {
    const direct = usesOf(network, 'model').map(([context, one]) => {
      const handed = pluginOf(one.library).handed?.(network, context, one);
      const call = callIn(network, context, one, handed ? ['this'] : one.rule.input);
      for (const node of handed ?? []) network.graph.connect(node, call.input, Edge.jump);
      return call;
    });
    const known = [...direct, ...requests];
    const found = [...known, ...(declarations?.moreModels(network, known) ?? [])].map((call): Model => {
      const purpose = purposeOf(network, call);
      const role = network.effects.of(call.site, 'model')?.rule.role;
      const roles: Purpose['roles'] = role ? [role] : purpose.roles;
      return { ...call, ...purpose, roles, role: roles[0], isCast: !!role };
    });
    this.all = declarations?.settleModels(found) ?? found;
    this.all.forEach((model, index) => {
      network.graph.connect(model.input, model.output, Edge.model, index);
      append(this.byInput, model.input, model);
    });
    // A program whose only models summarise or describe decides through them, whatever its examples do.
    const shipped = this.all.filter(({ handover }) => !handover.fn.module.example);
    const own = shipped.length > 0 ? shipped : this.all;
    if (!own.some(({ role }) => role === 'deciding')) {
      for (const model of own.filter(({ isCast }) => !isCast))
        Object.assign(model, { role: 'deciding', roles: ['deciding', ...model.roles] });
    }
  }

  withRole(...roles: Model['role'][]): Model[] {
    return this.all.filter(({ role }) => roles.includes(role));
  }

  /** The models to which one of these values is passed, such as a tool or a session. */
  given(nodes: number[]): Model[] {
    return [
      ...this.network.search(nodes, { budget: { steps: 4000, hides: ['A->S', 'outcome', ...MEMORY_CELLS] } }).nodes(),
    ].flatMap((node) => this.byInput.get(node) ?? []);
  }

  /** Lets each model call the tools that it is given: it chooses their arguments, and gets their results. */
  connectTools(channels: Channel[]): Tool[] {
    const { graph, live, linker } = this.network;
    const tools: Tool[] = [];
    const resultFields = namesOf(linker.catalogue, 'tool-results');
    for (const link of [...live.functions].flatMap((fn) => live.linksFrom(fn))) {
      if (link.how !== 'tool' && !(link.how === 'callback' && isListedAsTool(link, linker))) continue;
      for (const from of this.network.contextsOf(link.site)) {
        const models = this.users(from, link);
        for (const context of models.length > 0 ? graph.contexts.targets(from, link) : []) {
          const result = graph.node(context, link.fn.result);
          const given = graph.fresh(context, link.fn.result);
          graph.connect(result, given, Edge.jump);
          for (const { input, output } of models) {
            // Only the reply chooses the arguments, and not the results that lie beside it.
            const call = graph.fresh(graph.context(output), graph.value(output));
            graph.connect(output, call, Edge.pop, graph.field('arguments'));
            for (const param of link.fn.params) graph.connect(call, graph.node(context, param), Edge.jump);
            graph.connect(result, input, Edge.jump);
            // The library also hands the results back, beside the reply.
            for (const field of resultFields) graph.connect(given, output, Edge.push, graph.field(field));
          }
          // In a graph of steps, a library's tool step adds results to the state's messages.
          const field = pluginOf(link.match?.library).conversation;
          for (const channel of channels) {
            if (!field || channel.effect.library !== link.match?.library) continue;
            const message = graph.fresh(context, link.fn.result);
            graph.connect(result, message, Edge.push, graph.field(field));
            graph.connect(message, channel.hub, Edge.jump);
            channel.writes.push(message);
          }
          tools.push({ link, context, models });
        }
      }
    }
    return tools;
  }

  private users(context: Context, { site, via }: Link): Model[] {
    const { graph, effects } = this.network;
    if (effects.of(site, 'model')) return this.all.filter((model) => model.site === site && model.context === context);
    const found = this.given([site, ...(via ? [via] : [])].map((value) => graph.node(context, value))).filter(
      ({ role }) => role === 'deciding',
    );
    if (found.length > 0) return found.slice(0, 12);
    // `@agent.tool`, or a server of tools, is tied to its model in ways that no value shows.
    const attached = receiverOf(site) ?? (site.inputs[0]?.op === 'call' ? receiverOf(site.inputs[0]) : undefined);
    const registered =
      (site.decorates && (attached || site.fn.module.ecosystem !== 'python' || isUsed(site.decorates))) || attached;
    if (!registered) return [];
    const { projectOf } = this.network.linker;
    const deciding = this.withRole('deciding');
    const near = deciding.filter(({ handover }) => projectOf(handover.fn.module) === projectOf(site.fn.module));
    return (near.length > 0 ? near : deciding).slice(0, 12);
  }
}

function isUsed(definition: Value): boolean {
  return definition.fn.variables.get(definition.name)?.shared ?? false;
}

function isListedAsTool({ site, via }: Link, { spells }: Linker): boolean {
  return !!via && spells('tools', site, site.labels[site.inputs.indexOf(via) - 1] ?? '');
}
