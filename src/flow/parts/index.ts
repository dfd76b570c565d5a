import type { Library } from '../catalogue/schema.ts';
import type { Declarations } from '../declared/index.ts';
import type { Network } from '../graph/network.ts';
import { Texts } from '../graph/texts.ts';
import { select } from '../link/arguments.ts';
import { type Call, callIn, usesOf } from './call.ts';
import { type Channel, connectChannels, remoteRuns } from './channels.ts';
import { Durable } from './durable.ts';
import { findHistories } from './histories.ts';
import { findSources, type Source } from './inputs.ts';
import { Models, type Tool } from './models.ts';
import { connectRequests, type Requests } from './requests.ts';
import { connectArguments, connectCommands } from './scripts.ts';
import { findStarts } from './started.ts';
import type { Keeper } from './store.ts';
import { connectInputs } from './streams.ts';
import { Turns } from './turns.ts';

/** What a program is made of, as far as the loop goes. */
export interface Parts {
  texts: Texts;
  network: Network;
  requests: Requests;
  channels: Channel[];
  models: Models;
  tools: Tool[];
  commands: Call[];
  /** Inputs that show the user something first. */
  questions: Call[];
  turns: Turns;
  durable: Durable;
  histories: Keeper[];
  sources: Source[];
}

const DATA_FILE = /\.(jsonl?|csv|tsv|parquet|png|jpe?g|wav|mp3|mp4|pdf)$|^\*$/;

/** Finds the parts, and adds the edges that pass through them. Names are worked out before any such edge exists. */
export function findParts(network: Network, catalogue: Library[], declarations?: Declarations): Parts {
  const texts = new Texts(network);
  const channels = connectChannels(network, texts);
  const requests = connectRequests(network, texts, catalogue);
  const starts = findStarts(network, texts);
  connectArguments(network, starts);
  const piped = connectInputs(network, starts);
  const durable = new Durable(network, texts, piped);
  const commands = connectCommands(network, starts);
  const models = new Models(network, [...requests.toModels, ...remoteRuns(channels)], declarations);
  const tools = models.connectTools(channels);
  const turns = new Turns(network, models.all);
  durable.settleScratch(turns);
  const histories = findHistories(network, models, channels, turns);

  const questions = usesOf(network, 'input').flatMap(([context, effect]) => {
    const { site, rule } = effect;
    const prompt = rule.prompt ?? ['0..'];
    const asks = rule.from !== 'arguments' && site.op === 'call' && select(site, prompt).length > 0;
    return asks ? callIn(network, context, effect, prompt) : [];
  });
  const unwritten = durable.unwritten
    .filter(({ place }) => place.medium === 'file' && DATA_FILE.test(place.name))
    .map(({ node }) => node);
  const found = findSources(network, { requests, channels, turns, commands, unwritten, piped });
  const sources = declarations?.settleInputs(network, found) ?? found;
  return { network, texts, requests, channels, models, tools, commands, questions, turns, durable, histories, sources };
}
