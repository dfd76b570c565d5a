# Word lists for loop.yaml and context.yaml, where <name> stands for any entry of that list.
# Text is matched in lower case, with hyphens as spaces. docs/claims.md gives the syntax.

# Verbs are inflected for you; irregular forms are listed.
verbs:
  keep: >-
    store, save, persist, record, retain, keep, kept, archive, log, accumulate, memorize, memorise, maintain,
    preserve, checkpoint, remember
  put: >-
    store, save, persist, record, write, written, wrote, add, append, insert, commit, index, register, consolidate,
    merge, distill, archive, ingest, log, keep, kept, encode, summarize, summarise, compress, extract, enter, update
  build: update, build, built, construct, generate, form, create, maintain, populate, enrich, refine, grow, consolidate
  recall: retrieve, recall, search, query, consult, look up, load, fetch, read, reuse, access, review, check, reference
  use: use, leverage, draw on, rely on, incorporate, inject, include, integrate, feed, fed, combine, reason over, apply
  shape: inform, shape, guide, condition, influence, drive, ground, steer, help, enable, allow, determine, personalize
  take-in: >-
    take, receive, read, process, analyze, analyse, observe, perceive, watch, listen to, interpret, monitor, see,
    capture, understand, accept, parse
  respond: >-
    respond, reply, answer, decide, generate, suggest, act, assist, draft, recommend, determine, produce, predict,
    write, provide, deliver, offer
  perceive: >-
    identify, recognize, recognise, interpret, detect, disambiguate, distinguish, perceive, transcribe, caption,
    attend to, sample, label, classify, reidentify
  tune: adjust, adapt, raise, lower, increase, reduce, control, steer, guide, direct, set, switch, modulate, drive, focus
  call: call, invoke, use, execute, run, select, choose, pick, employ, trigger, dispatch, issue
  look: search, browse, query, fetch, look up, crawl, navigate, inspect, explore, research, scrape, drive, read
  check: verify, validate, check, evaluate, assess, review, critique, test, compare, judge, score, inspect
  diagnose: reflect on, reflect upon, analyze, analyse, diagnose, trace, attribute, learn from, critique, examine
  fix: correct, fix, revise, repair, refine, retry, adjust, update, improve, regenerate, roll back, replan, try again, self correct, debug, rewrite
  revise: >-
    rewrite, rewritten, rewrote, revise, modify, edit, update, refine, evolve, optimize, optimise, improve, patch,
    amend, change, tune, adapt, curate
  author: write, written, wrote, create, build, built, develop, generate, synthesize, author, distill, learn, acquire, add
  learn: learn, learnt, infer, extract, capture, derive, distill, pick up

terms:
  be: is, are, was, were, be, been, being, gets?, got
  # <keep> as a verb: not "the log", "saved chats", "remember that" or "keeps errors visible".
  keeps: >-
    (?<!\b(the|a|an) )(?!(saved|stored|archived|recorded|logged|persisted|accumulated) (?!<the> ))(?!remember (that|to|you|[,:]) )(?!accumulat\w+ (across|over|during) )(?!keep\w* (\S+ ){1,4}(visible|short|concise|brief|small|clean|simple|focused|private|separate|going|open|readable)\b)<keep>
  # Put before a verb: after "the" or a possessive, these are nouns.
  no-noun: (?!(?<=(\bthe|'s) )(store|record|index|log|archive) )
  the: an?, the, its, their, this, these, that, those, each, every, all, any
  agent: agents?, assistants?, bots?, chatbots?, llms?, vlms?, mllms?, models?, ai, companion, copilot
  kept: stored, saved, persisted, recorded, retained, kept, remembered, archived, logged, indexed, memori[sz]ed
  person: users?, you, wearers?, owners?, humans?, people, persons?
  persons: user's, users?, your, wearer's, owner's, human, person's, personal
  past: past, previous, prior, earlier, historical, stored, saved, accumulated, remembered, retained, recalled, learned
  later: later, future, subsequent, next, following, new
  occasion: sessions?, conversations?, runs?, tasks?, interactions?, chats?, episodes?, turns?, restarts?, days
  across: (across|between) (\w+ )?<occasion>, (in|for|by|on) (the |all )?<later> (\w+ )?<occasion>, next time, for later
  # "Memory" in the sense of RAM is set aside by `otherSense` in context.yaml.
  memory: >-
    (?<!\bin )memory(?! (files?|folder|directory|backend|settings)\b), memories, memory.md, knowledge (base|graph), vector (store|database|db), personas?(?= (database|store|context)),
    (user|user's|your|speech|voice|speaker|personal|this|stored) (profiles?|personas?),
    (conversation|chat|interaction|dialog|dialogue|message|session|knowledge|action|task) (history|histories),
    (progress|interaction) records?, (experience|replay) (pool|buffer|bank|library), (its|agent's) (journal|diary|notes|notebook)
  recollection: >-
    <memory>, <past> (\w+ ){0,2}(conversations?|interactions?|context|sessions?|experiences?|preferences|facts|messages|items|feedback|entries|episodes|knowledge|evidence|behaviou?rs?|chats|observations|captions|summaries|notes|reflections|episodes|events|dialogues?|trajectories)
  sensed: >-
    conversations?, utterances, dialogues?, transcripts?, transcriptions?, observations?, preferences?, facts, captions,
    (video|audio|sensor|sensory|visual) (streams?|data|context|inputs?|clips?), screenshots, habits,
    <persons> (messages?|inputs?|quer(y|ies)|requests?|information|details|interests|goals|instructions?|context),
    (chat|conversation|message|interaction) (history|histories), interactions,
    (what|everything|things|anything) (you|the user|users|it) (say|says|said|tell|tells|told|mention|share|sees?|hears?)
  input: >-
    <sensed>, messages?, questions?, quer(y|ies), requests?, inputs?, emails?, frames, images?, video, audio, speech,
    voice, screen, surroundings, diffs?, changes, instructions?, events
  deed: >-
    actions?, decisions?, repl(y|ies), responses?, answers?, plans?, suggestions?, trajector(y|ies), tool calls?,
    outputs?, assistance, recommendations?, attempts?, interventions?, drafts?
  own-deed: >-
    (its|agent's|assistant's|model's|assistant|agent|delivered|proactive|<past>) (own )?(\w+ )?<deed>,
    tool calls, (what|everything) (it|the agent|the assistant) (has )?(did|done|said|tried|suggested)
  lesson: lessons?, reflections?, insights, experiences?, learnings, strategies, artifacts?
  feedback: >-
    feedback(?! (form|button|channel)), ratings?, thumbs (up|down), corrections, rejections, <persons> (edits|reactions?|responses|replies|approvals?)
  result: >-
    outcomes?, (tool|execution|test|command|action|task|verification) (results?|outputs?), rewards?, failures,
    (success|successes) (or|and) failures?, what worked, mistakes, (success|failure) (rates?|counts?|signals?)
  fault: failures?, errors?, mistakes?, faults?, failed (\w+ )?(attempts?|runs?|tasks?|tests?|trajectories), what went wrong
  mechanism: >-
    prompts?, instructions, rules?, skills?, playbooks?, polic(y|ies), weights, heuristics, guidelines, strategies,
    skill (library|bank), harness
  own-mechanism: >-
    (its|their) own (\w+ ){0,2}(<mechanism>|code|codebase|source|tools?|implementation|connectors|plugins|behaviou?r|core|runtime),
    its (\w+ )?(<mechanism>|source code|codebase)
  revised: >-
    (revised|evolved|learned|learnt|rewritten|refined|optimized|improved|updated|distilled|acquired|self (written|authored|generated|created)) (\w+ )?<mechanism>,
    (<mechanism>|tools) (that )?(it|the agent) (has )?(learned|wrote|written|created|built|revised)
  sensing: >-
    sampling, sensing, perception, (frame|capture|polling) (rate|interval|frequency), cameras?, sensors?, microphones?,
    (visual )?attention, (speech|face|voice) recognition
  percept: >-
    speakers?, faces?, voices?, identit(y|ies), scenes?, objects, activit(y|ies), entities, observations?, frames?, people,
    who is (speaking|talking), current (step|action|situation|input|context), speech, surroundings
  not: (does|do|will|can|did) not, never
