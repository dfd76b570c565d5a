import type { Query, Search, Start } from '../graph/search.ts';
import type { Parts } from '../parts/index.ts';
import type { Model } from '../parts/models.ts';

/** The searches that all cells share. Each runs once, from all its starts together. */
export class Reach {
  /** The node at which a search ran out of steps, if one did. */
  stopped: number | undefined;
  /** Forward from what is sensed. */
  readonly sensed: Search;
  /** Forward from what is decided, through the models that do not decide. */
  readonly decided: Search;
  /** The same, through no model. */
  readonly verbatim: Search;
  /** Forward from what any model of the system writes. */
  readonly generated: Search;
  /** Backward from the models that decide. */
  readonly toDecision: Search;
  /** Backward from the models that sense. */
  readonly toSensing: Search;
  /** Backward from the models that decide, short of any store. */
  readonly returning: Search;

  constructor(private readonly parts: Parts) {
    const { models, sources } = parts;
    const deciding = models.withRole('deciding');
    const through = this.through('sensing', 'summarising');
    const people = models.withRole('person').map(({ output }) => ({ node: output, cost: 0 }));
    this.sensed = this.run([...sources, ...people], {
      through: this.through('sensing', 'summarising', 'deciding'),
      stores: true,
    });
    this.decided = this.run(ends(deciding, 'output'), { through, stores: true });
    this.verbatim = this.run(ends(deciding, 'output'), { stores: true });
    this.generated = this.run(ends(models.withRole('deciding', 'summarising', 'sensing'), 'output'), {});
    this.toDecision = this.run(ends(deciding, 'input'), { backward: true, through, stores: true });
    // What steers a tool that looks has passed through Action on its way.
    const isTool = ({ handover }: Model): boolean =>
      parts.network.live.linksTo(handover.fn).some(({ how }) => how === 'tool') ||
      /(^|\/)tools\//.test(handover.fn.module.path);
    this.toSensing = this.run(
      ends(
        models.withRole('sensing').filter((model) => !isTool(model)),
        'input',
      ),
      { backward: true },
    );
    this.returning = this.run(ends(deciding, 'input'), { backward: true, through });
  }

  through(...roles: Model['role'][]): (index: number) => boolean {
    return (index) => roles.includes(this.parts.models.all[index]?.role ?? 'grader');
  }

  run(starts: (number | Start)[], query: Query): Search {
    const search = this.parts.network.search(starts, query);
    this.stopped ??= search.exhausted?.node;
    return search;
  }
}

const ends = (models: Model[], end: 'input' | 'output'): Start[] =>
  models.map((model) => ({ node: model[end], cost: model.handover.fn.module.example ? 40 : 0 }));
