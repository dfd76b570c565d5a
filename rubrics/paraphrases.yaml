# Looser English wording: fragments of feature lists, passives and nominalisations. Each ranks below a plain claim.
verbs:
  hold: >-
    store, save, persist, record, retain, archive, memorize, memorise, preserve, capture, extract, track, accumulate,
    collect, index, ingest, cache
  draw: retrieve, recall, search, query, consult, look up, load, fetch, reuse, access, reference, inject, surface, pull, leverage, utilize, use
  mend: correct, fix, revise, repair, refine, retry, adjust, improve, regenerate, replan, debug, rewrite, recover, iterate, heal, avoid
  grow: create, write, generate, build, synthesize, distill, learn, acquire, extract, induce, discover, evolve, refine, improve, rewrite, optimize, optimise, update, revise, patch
terms:
  know-how: >-
    <experience>, skills, (skill|tool|workflow|experience) (library|bank|memory), playbooks?, cheat ?sheets?, solutions, workflows, heuristics,
    (learned|acquired|accumulated|distilled) (\w+ )?(knowledge|rules|procedures|tools)
  survives: persists?, survives?, carr(y|ies) over, accumulates?, <be> (\w+ )?(<kept>|preserved|maintained|cached|tracked|appended)
  derives: >-
    induc(es?|ing), extract(s|ing)?, distill(s|ing)?, learn(s|ing)?, deriv(es?|ing), abstract(s|ing), summari[sz](es?|ing), mines?,
    gathers?, collects?, builds?, creates?, generates?
  own-past: (<past> |its (own )?|their (own )?|agent )?(\w+ )?(experiences?|trajector(y|ies)|rollouts|episodes|attempts|successes|failures|mistakes|executions?)
  tends: >-
    builds?, building, construct(s|ing)?, maintain(s|ing)?, updat(es|ing), organi[sz](es|ing), consolidat(es|ing), manag(es|ing),
    curat(es|ing), form(s|ing), (can|to|will) (build|construct|maintain|update|organi[sz]e|consolidate|manage|edit)
  store: <memory>, (skill|tool|experience|case) (library|bank|base|pool), playbook, cheat ?sheet, scratchpad, <thread>
  read-back: >-
    <draw>, refers? (back )?to, draws? (on|upon|from), relies on, builds? (on|upon), consider(s|ing)?, incorporat(es?|ing), includ(es|ing), read(s|ing)
  afterwards: >-
    <across>, across (\w+ )?(queries|problems|projects|trials|iterations), for (\w+ )?(use|reuse|reference|retrieval|recall), later, reus\w+,
    (future|subsequent|next) (\w+ ){0,2}(<occasion>|trials?|attempts?|use|queries|problems|steps?|iterations?|rounds?)
  about-user: >-
    <sensed>, (information|details|things|context|knowledge|notes|anything|everything) (about|from|on) (the |your |each )?(<person>|conversations?|chats?),
    (important|key|relevant|salient|useful|personal|new) (information|details|context|moments|events), (chats|messages|screen (activity|content|history))
  lasting: persistent, persisted, long term, longterm, episodic, semantic, lifelong, durable, permanent, cross session, conversational, conversation, personalized
  thread: (conversation|chat|interaction|message|session|dialog|dialogue|task|execution|action)s? (history|histories|logs?|transcripts?)
  experience: <lesson>, trajector(y|ies), episodes, <own-deed>, (successful|failed) (\w+ )?(runs|tasks|solutions|attempts|plans|workflows)
  signal: <feedback>, <result>, <fault>, critiques?, (reward|success|feedback) signals?, (failed|failing) \w+, test results, exceptions, tracebacks?, (success|failure)
  self-made: skills?, prompts?, playbooks?, rules, heuristics, guidelines, workflows, tools, instructions, polic(y|ies), weights, procedures, strategies
  unaided: automatically, autonomously, itself, on its own, self, over time, continu(ous|al)ly, iteratively, from (\w+ )?(<experience>|<signal>), after (each|every|a|complex|completing|solving)
cells:
  S->A:
    claims:
      - weight: 1
        match:
          - <take-in> ~5 <input> ~10 (and|to|then) (\w+ )?(<respond>|execute|plan|perform)\w*
          - (answers?|responds? to|replies to) ~3 (questions|messages|queries|requests)
          - (given|based on) ~3 (current|user's|your) ~2 <input> ~8 <respond>
  S->M:
    claims:
      - weight: 1
        unless: telemetry|analytics|api keys?|datasets?|participants
        match:
          - <no-noun>(?!(saved|stored|recorded|extracted|captured) )<hold> ~4 <about-user>
          - <about-user> ~4 <be> ~2 (<kept>|extracted|captured|embedded|written)
          - (remembers|remembering|memori[sz]es|(can|will|to|and) remember)(?! (that|to)\b)
          - (learns?|learning) (\w+ )?(about (you|the user|users)|from ~2 (conversations?|interactions?|chats?)|<persons> \w+|who you are)
          - (memory|memories|fact|preference|profile) (extraction|formation|capture|consolidation|storage|ingestion|writing)
          - (extraction|storage|retention|persistence) of ~3 <about-user>
          - (builds?|maintains?|updates?) ~4 (profile|model|understanding) of (you|the user|who you are|each user)
          - (<lasting> (\w+ )?memory|memory) ~6 (of|for|about) ~2 <about-user>
          - (keeps?|maintains?|retains?|preserves?|carries) ~2 (context|memory) ~1 <across>
          - (^|(?<=(with|has|and|includes|provides|supports|features|maintains|[,:]) (an? )?))<lasting> (memory|<thread>)
      - weight: 1
        unless: telemetry|analytics|datasets?
        match:
          - <no-noun>(generat|creat|extract|form|build|updat|manag|maintain|organi[sz]|stor|sav|writ|captur)(e|es|s|ing)? ~4 (memories|(user|personal) (\w+ )?(profiles?|memory))
          - <keeps> (and \w+ )?(\w+ ){0,2}(conversation|chat|context|details|notes)s? ~8 <afterwards>
          - (preserves?|stores?|saves?) and (recalls?|retrieves?) ~3 (<about-user>|information|memories)
          - (records|captures|transcribes|recording|capturing) ~6 (screens?|audio|voice|meetings?|activity|conversations?) ~10 (stores?|saves?|index\w*|searchable|database|memory)
          - (documents|files|notes|messages|inputs?|data) ~4 <be> ~3 (stored|saved|indexed|embedded|added) (in|into|to) ~3 (knowledge (base|graph)|vector \w+|(<lasting>|its) memory)
          - (memory|memories) ~8 (knows|remembers?|learns?) ~3 (you|<about-user>)
          - (memory|memories) ~6 (from|of) ~3 (<about-user>|<thread>)
      - weight: 1
        unless: telemetry|analytics|datasets?
        match:
          - (<about-user>|memory|memories|context) ~7 <survives> ~3 (<afterwards>|over time|restarts?|forever|locally|permanently)
          - <thread> ~2 (grows|accumulates|<survives>)
          - (infers?|learns?|builds?|constructs?|gathers?|collects?|tracks?) ~6 (about|of) (a |the |each )?(you|users?) ~6 (from|by|over time|as you)
          - (keeps?|keeping) track of ~4 (<about-user>|<persons> \w+)
          - (knows|learns|remembers) (you|your \w+|who you are)|gets? to know you
          - (memory|memories) (system|layer|module|bank|store|engine|stream) ~8 (stor|sav|record|captur|extract|retain|remember|updat|track)(e|es|s|ing)?
          - <no-noun>(stores?|saves?|writes?|records?|adds?|storing|saving) ~8 (in|into|to|as) ~3 (memories|<lasting> (memory|storage)|memory.md)
          - (conversation|chat|session|message)s? ~4 (saved|stored|logged|persisted|cached|archived)
      - weight: 1
        unless: telemetry|analytics|datasets?|benchmarks?
        match:
          - <tends> ~5 (memory|memories|knowledge graph|(user|personal) (profiles?|models?))
          - (has|with|includes|features|uses|maintains) an? ~3 memory (system|module|layer|mechanism|bank|graph|stream)
          - (its|agent's|assistant's|<lasting>) memory (is|gets) (\w+ )?(organi[sz]ed|structured|stored|kept|built|updated)
          - (memory|memories|context|<thread>) ~5 (survives?|across (\w+ )?(sessions|conversations|chats|restarts))
          - (to|can|will) (memori[sz]e|retain|persist) ~3 (information|knowledge|context|details|what)
          - (learns?|learning|understands?) ~3 (preferences|habits|routines|interests|personality)
          - (turns?|converts?|transforms?|distills?|compress(es)?|summari[sz]es?) ~3 <input> ~4 into ~4 (memory|memories|knowledge (graph|base))
  M->A:
    claims:
      - weight: 1
        match:
          - <no-noun><draw> ~5 (<recollection>|(relevant|similar|related) (\w+ )?(<experience>|facts|history|cases))
          - (<recollection>|<experience>) ~6 <be> ~2 (retrieved|recalled|loaded|injected|reused|included|prepended|inserted|consulted|used to)
          - (memory|experience) (retrieval|recall|injection|search)|(retrieval|recall|injection) of ~3 <recollection>
          - (personali[sz]\w+|tailor\w*|adapts?|customi[sz]es) ~6 (based on|to|using|with|from) ~3 (preferences|history|habits|<recollection>)
          - (<recollection>|remembers?|remembering) ~12 (personali[sz]\w+|tailor\w*|context aware|more relevant|better (answers|responses|decisions))
          - (remembers?|recalls?|maintains?|keeps?|carries) ~6 (across|between) (\w+ )?<occasion>
          - (retrieved|recalled) ~3 (<experience>|memories) ~6 (<shape>|prompt|context)
          - (conditioned on|informed by|based on|guided by|with access to) ~5 (<recollection>|<past> <experience>)
      - weight: 1
        match:
          - <no-noun><read-back> ~5 (<store>|(learned|stored|saved|past|previous|prior|accumulated|relevant) (\w+ )?<know-how>)
          - <store> ~6 (that|which) ~3 <read-back>
          - (reuses?|reusing|recalls?|recalling|retrieves?|retrieving|leverages?) ~3 (<know-how>|knowledge|context)
          - (remembers?|remembering|recalls?) ~3 (<past>|context|<thread>|what)
          - (continues?|resumes?|resuming|picks? up) ~3 (conversations?|chats?|sessions?)
          - <store> ~10 (to|for) (\w+ )?(inform|guid|improv|enhanc|answer|generat|plan|decid|decision|respon|personali|induc)\w*
          - (learns?|learning) from ~2 (<past> \w+|experiences?)
      - weight: 1
        near: <recollection>|<lesson>
        match:
          - <be> (\w+ )?(included|injected|loaded|retrieved|recalled|used|added|fed|provided) (in|into|to|as|during|for|when|at) ~4 (prompts?|context|<occasion>|answers?|responses?)
      - weight: 1
        match:
          - (receives?|sees|gets|is given|takes|sends?|passes|includes?|contains?|provided with|has access to) ~4 (context|prompt|input) ~10 <store>
          - (receives?|sees|is given|sends?|passes|provided with|has access to|injects?|feeds?) ~8 (<recollection>|<thread>)
          - (<store>|<recollection>) ~10 (context|prompt) ~3 (provided|sent|given|passed|for) ~3 <agent>
          - (<store>|<recollection>) ~8 (as|for|into|in) (the |its |additional |system )*(context|prompts?)
          - (<about-user>|memory|memories|context) ~7 <survives> <across>
          - (<know-how>|<store>) ~8 (to guide|guides?|informs?|to inform|to solve|helps? (it|the agent)|to improve) ~4 (<later>|<deed>|<occasion>|generations?)
          - (retriev|recall)(e|es|s|ing)? ~2 (related|relevant|similar) \w+ ~4 (context|<store>|<past>)
          - (adapts?|adapting|adjusts?|tailors?) (\w+ ){0,2}to (<persons> (\w+ )?(preferences|habits|style|personality|routines?)|you)
      - weight: 1
        match:
          - (retriev|reason|search)(e|es|s|ing)? (over|from|through|across) ~4 (<store>|history|<past> \w+)
          - (retrieves?|retrieving|recalls?|recalling|summons?|fetch(es)?|finds?|surfaces?) ~5 (from|in) ~3 (<store>|history)
          - (answers?|asks?|questions?|chat) ~3 about ~2 (<past> \w+|what (you|it)('ve)? (have )?(saw|seen|said|heard|did))
          - (<thread>|<recollection>) ~6 <be> (\w+ )?(sent|passed|given|provided|shown|available) to ~2 (<agent>|lm)
          - (<lesson>|skills|workflows) ~6 (<be> (\w+ )?(retrieved|applied|reused|injected|used)|to (guide|inform|improve)) ~6 (<later>|inference|decisions?|prompt)
          - (uses?|using|leverag(es?|ing)|appl(y|ies|ying)|draws? on) ~3 (what it (has )?(learned|knows|remembers)|lessons|insights|experiences|reflections)
          - (maintains?|keeps?|retains?|preserves?) (the )?(conversation(al)?|chat|dialogue) (context|continuity)
  A->S:
    claims:
      - weight: 1
        match:
          - (searches|browses|crawls|explores|inspects|navigates|queries|(can|to|will|and) (search|browse|crawl|explore|inspect|navigate|query)) ~3 (web|internet|online|websites?|pages|codebase|repositor(y|ies)|repo|files|environment|documents|apis?|sources)
          - (asks|asking|(can|will|to|may|and) ask) (you|the user|users|(the |a )?humans?|for (help|approval|confirmation|permission|feedback|input))(?! ~5 (install|log in|sign in|password|api key)\b)
          - (clarifying|clarification) questions?|(requests?|seeks?|solicits?|elicits?) ~2 (clarification|confirmation|feedback|approval)
          - (generates?|issues?|formulates?|plans?) ~3 (search|follow up) (quer(y|ies)|questions)
          - (calls?|uses?|invokes?|selects?) ~3 tools? ~5 to (\w+ )?(gather|retrieve|fetch|look|find|read|inspect|check|verify|query|search)
          - (runs|executes|(can|to|will) run) ~3 (tests|linters?|commands|code) ~5 (verify|check|confirm|validate|observe|see|inspect)\w*
          - (takes|captures|requests|(can|to|will) (take|capture)) ~2 (screenshots?|snapshots?|photos?)
          - active (perception|sensing|exploration|information (seeking|gathering))
      - weight: 1
        match:
          - (explores|exploring|(can|to|will|and) explore|probes|investigates|interacts with) ~3 (world|apps?|environments?|websites?|interface|screens?|surroundings|projects?|data)
          - (generat|issu|formulat|refin|perform|conduct|run|execut)(e|es|s|ning|ing) ~3 (search(es)?|serp|lookups?)
          - (gathers|gathering|collects|fetches|scrapes|looks up|finds|(can|to|will|and) (gather|fetch|scrape|look up)) ~4 (information|evidence|sources|pages|context|data) ~3 (web|internet|online|websites?|tools?|needs|needed|sources)
          - (reruns?|re runs?|runs|executes) ~5 until ~4 (fixed|pass\w*|works?|succe\w+)
          - (reads|views|opens|greps|(can|to) (read|view|open)) ~3 (files|web ?pages|urls|websites) ~6 (needs?|needed|relevant|tools?|itself|autonomously)
          - (reflects? on|verif(y|ies)|checks?) its ~2 (actions?|work|changes|edits)
      - weight: 1
        match:
          - (calls|uses|invokes|runs|executes|sends|performs|takes) ~3 (tools?|commands?|actions?|code) ~6 (observ|read|captur|check|inspect|watch|analy[sz])(e|es|s|ing)? ~3 (results?|outputs?|outcomes?|screen|effects?)
          - (captures?|reads?|observes?|checks?|collects?) ~2 (new|resulting|command|execution|terminal) (outputs?|results?|state)
          - (asks|prompts|questions|interviews|consults|checks with) ~2 <person> ~3 (about|for|if|when|what|which|to (choose|provide|specify))
          - (asks?|asking|poses?) ~2 (follow up|additional|more|probing) questions
          - (tools?|actions?|ability|able) (to|for) ~3 (search|brows|read|inspect|fetch|query|look)(es|e|ing)? ~3 (web|internet|files|code|codebase|pages|urls|documents)
          - (decides?|chooses?|selects?|determines?|picks?) ~3 (files|pages|links|sources|tools?|queries) to (read|open|visit|call|use|fetch|run)
      - weight: 1
        unless: \S*(api|key|keys)|enables?|providers?|settings|model for
        match:
          - (web|internet|online) (search(es|ing)?|browsing|research)|(google|bing|duckduckgo|wikipedia) search
  M->S:
    claims:
      - weight: 1
        match:
          - (recogni[sz]es?|identif(y|ies)|reidentif(y|ies)) ~2 (known|familiar|returning|enrolled|previously \w+) (\w+ )?(<percept>|users?)
          - (<recollection>|<persons> (interests|preferences)) ~8 (to|helps?|for|improves?|guides?) (\w+ )?(filter|prioriti[sz]|interpret|disambiguat|transcri|recogni|triag)\w* ~3 (<input>|<percept>|incoming|references)
          - (interprets?|disambiguates?|filters?|resolves?|triages?|interpreted|filtered) ~5 (using|against|based on|in light of|according to) ~3 <recollection>
          - memory (guided|driven|conditioned|aware) (perception|attention|sensing|sampling)
  A->M:
    claims:
      - weight: 1
        match:
          - <no-noun>(<hold>|distills?|summari[sz]es|writes?) ~4 (<experience>|what it (has )?learn\w+)
          - <experience> ~6 <be> ~2 (stored|saved|persisted|retained|distilled|consolidated|accumulated|added|appended)
          - (<memory>|library|bank) (of|stores?|holds?|contains?) ~4 <experience>
          - (experience|trajectory|reflection) (memory|accumulation|storage)
      - weight: 1
        unless: debugging|telemetry
        match:
          - (storing|stores?|saves?|saving|accumulat\w+|retains?|maintains?|curates?|caches?|adds?|preserves?) ~5 <know-how> ~10 (<afterwards>|<store>)
          - (stores?|accumulates?|storing|saves?) and (reuses?|retriev\w+|leverages?) ~3 (<know-how>|behaviou?rs)
          - (generates?|writes?|creates?|produces?) ~12 (saves?|stores?|keeps?) (it|them) ~4 (<afterwards>|<store>)
          - (growing|evolving|expanding) (\w+ )?(<store>|library of)
          - (<lesson>|reflective \w+|<deed>) ~4 (in|into|to) ~4 (<lasting> memory|memory (bank|buffer|stream|module))
      - weight: 1
        match:
          - (writes|keeps|maintains|updates|takes) ~3 (notes|journal|diary|scratchpad|self authored \w+|memory.md|its (own )?memory)
          - (conversation|session|task) summaries ~2 <survives>
          - (writes|keeps|maintains) ~6 self (authored|written)
  record:
    claims:
      - weight: 1
        match:
          - <no-noun>(<hold>|maintains?|keeps?|remembers?) ~4 (<thread>|<past> (\w+ )?(conversations|interactions|tasks|steps|runs|chats))
          - <thread> ~4 <be> ~2 (<kept>|preserved|maintained|restored)
          - (persistent|persisted) (<thread>|conversations|sessions)|(<thread>|conversation|session) persistence
          - (<memory>|history) ~3 (stores?|records?|holds?|contains?|tracks?|logs?) ~8 (<deed>|steps)
          - (stores?|saves?|records?|appends?|adds?) ~8 (<deed>|steps) ~6 (in|into|to) ~3 (<memory>|history)
          - (stores?|saves?|records?|retains?) ~2 (successful|completed|failed) ~3 (trajectories|runs|tasks|episodes|solutions|plans)
      - weight: 1
        match:
          - (storing|stores?|saves?|saving|accumulat\w+|retains?|maintains?|caches?|preserves?) ~5 (<know-how>|code|programs|behaviou?rs) ~10 (<afterwards>|<store>)
          - (stores?|accumulates?|storing|saves?|preserves?) and (reuses?|retriev\w+|leverages?|recalls?) ~3 (<know-how>|behaviou?rs|conversations?)
          - (generates?|writes?|creates?|produces?) ~12 (saves?|stores?|keeps?) (it|them) ~4 (<afterwards>|<store>)
          - (<thread>|conversations?|sessions?|chats) ~4 (stored|saved|persisted|persists?) ~8 (resum\w+|continu\w+|<afterwards>|database|locally|sqlite)
          - (records?|log|memory|archive) of ~4 (experiences|<experience>)
          - (remembers?|remembering|recalls?) ~3 (<thread>|<past> (conversations?|interactions?|messages|actions))
      - weight: 1
        match:
          - <derives> ~5 (<know-how>|knowledge|rules|memory|memories|guidelines) ~3 from ~2 <own-past>
          - (stores?|storing|saves?|saving|keeps?|records?|recording|adds?|appends?|logs) ~4 (results?|<deed>|<own-past>|summar(y|ies)) ~4 (in|into|to) ~3 (archive|<store>|history|journal)
          - (learns?|learning|improves?) from ~1 <own-past>
          - (<thread>|experiences) ~3 (grows|<survives>)
          - (conversation|chat|session)s? ~3 (saved|stored|persisted|cached)
      - weight: 1
        match:
          - (each|every) (step|action|turn|reply|response|interaction|exchange) ~5 (appends?|appended|stored|saved|recorded|added|persisted) (to|in|into) ~2 (messages|history|<store>|database)
          - (keeps?|keeping) track of ~4 (<own-deed>|<past> (steps|tasks)|what it)
          - (<store>|history) ~3 (of|with|containing) ~3 (<past>|completed|successful) (\w+ )?(tasks|steps|runs|interactions|conversations|solutions|experiences?)
          - (saves?|stores?|records?|retains?|accumulates?) ~3 (experiences|reasoning traces|task (plans|solutions))
  outcome:
    claims:
      - weight: 1
        match:
          - (learns?|learning|learned|lessons|insights) ~4 from ~4 <signal>
          - (<feedback>|<result>) ~10 (stored|saved|recorded|retained|remembered|persisted|appended)
          - (<memory>|history) ~4 (stores?|records?|holds?|contains?|tracks?|of) ~10 (<feedback>|<result>)
          - (stores?|saves?|records?|remembers?|tracks?) ~10 (<feedback>|<result>|(and|with) (their|its) results|(successful|failed) (\w+ )?(<deed>|runs|tasks))
      - weight: 1
        match:
          - (reflects?|reflecting|reflection) (on|upon) ~4 <signal> ~16 <store>
          - (<signal>|successful|failed) ~10 (in|into|to) ~3 <store>
          - (incorporates?|accumulates?|integrates?) ~3 (<feedback>|<result>) ~12 (<store>|<afterwards>|over time)
          - (updates?|updated|adjusts?|scores?|ranks?) ~6 (based on|with|from|by|using) ~3 (<feedback>|<result>)
      - weight: 1
        match:
          - (stores?|storing|saves?|saving|keeps?|records?|recording|appends?) ~3 (results|scores|performance) ~4 (in|into|to) ~3 (archive|<store>|history)
          - <derives> ~5 (<know-how>|rules|memory|memories|guidelines) ~4 from ~4 (<signal>|successful|successes)
          - (accept|reject|dismiss|ignor|approv)(s|e|es|ed|ing)? ~10 (learns?|remembers?|remembered|recorded|adapts?)
          - (<feedback>|<result>) ~6 (<survives>|improves? (future|later)|over time)
      - weight: 1
        match:
          - (<feedback>|<result>) ~8 (becomes?|turned into|converted (in)?to|distilled into|summari[sz]ed (as|into)) ~3 (<lesson>|memory|memories|rules)
          - (converts?|turns?|distills?) ~4 <signal> ~3 into ~4 (<lesson>|memory|memories|rules)
          - (remembers?|tracks?|records?|learns?) what (works|worked|failed|did not work)
  attribution:
    claims:
      - weight: 1
        match:
          - (detects?|analy[sz]es|examines|inspects|reads|sees|observes|catches|monitors|diagnoses|reviews|identifies) ~5 <signal> ~10 <mend>
          - <mend> ~8 (based on|in response to|according to|using|from|given) ~4 <signal>
          - (automatically|iteratively|autonomously) (fix|correct|debug|repair)\w* ~4 (<fault>|bugs)
          - (verifies|validates|checks|evaluates|critiques|reviews|assesses|judges) ~2 (its (own )?\w+|(each|every) (action|step)|the (outcomes?|results?|effects?) of)
          - (if|when|on|upon|after) ~5 (fails?|failure|errors?) ~8 (reflects|analy[sz]es|diagnoses|revises|corrects|fixes|replans|debugs)
          - self (reflection|reflects|verification|verifies|critique|debugging|debugs|corrects)|credit assignment
          - (reflects?|reflecting|reflection) (on|upon|over) ~4 (<signal>|<experience>|performance)
          - <signal> ~3 <be> ~2 (analy[sz]ed|diagnosed|attributed|traced|fed back|used to <mend>)
      - weight: 1
        match:
          - (if|when|whenever|once) ~6 (crash\w*|fails?|errors?|breaks?|wrong|incorrect) ~8 (edits|fixes|(to|will|and) (fix|correct|debug|revise)|rewrites|repairs|tries (again|another|a different))
          - (reruns?|retries|iterates|repeats|loops|refines|revises|debugs) ~6 until ~5 (fixed|pass\w*|works?|succe\w+|correct)
          - (validates|verifies|tests|evaluates) (each|every) (change|edit|patch|result|output|answer)
          - (incorporates?|incorporating|uses|using|leverages) ~3 <signal> ~10 (improv|refin|correct|fix|revis|debug)\w*
          - (learns?|learning) from ~4 (<fault>|successes)
          - (fixes|fixing|corrects|repairs|(can|to|will|and) (fix|correct|repair)) ~3 (<fault>|problems|issues) ~4 (detected|found|reported|automatically|it \w+)
          - (critic|reflector|verifier|evaluator|judge) ~4 (<check>|<diagnose>) ~5 (<deed>|<signal>|results?)
      - weight: 1
        match:
          - (monitors|evaluates|checks|reviews|observes|assesses|analy[sz]es) ~3 (behaviou?r|performance|results?|outputs?|progress|outcomes?) ~4 (and|to|then) (\w+ )?<mend>
          - (<fault>|<feedback>|<result>) ~6 (triggers?|leads? to|prompts?|drives?|guides?) ~3 (reflection|revision|correction|repair|retry|replanning|refinement|updates?)
          - (compar|contrast)(e|es|s|ing)? ~3 (successful|failed|expected|predicted) ~6 (failed|successful|actual|observed)
          - self (fixes|heals|repairs)|(automatic|automated) (error|bug) (correction|fixing|recovery)
      - weight: 1
        match:
          - (reflects|reflecting|(can|to|will) reflect) ~10 (and|to|then) (\w+ )?<mend>
          - (<fault>|<feedback>) ~6 (sent|passed|fed|returned|shown|given) (back )?to ~2 <agent> ~6 <mend>
          - (analy[sz]es|diagnoses|explains|works out|determines) ~2 why ~4 (failed|fails|succeeded|went wrong)
  revision:
    claims:
      - weight: 1
        near: <unaided>
        match:
          - (?=\w+(s|ing) )<grow> (and \w+ )?(new |reusable |its |the |their |own |system |agent's )*(skills?|prompts?|playbooks?|rules|heuristics|guidelines)
          - (skill|prompt|rule|playbook) (creation|evolution|acquisition|induction|optimi[sz]ation|refinement|distillation|synthesis)
          - (skills?|prompts?|playbooks?|rules) ~2 (evolves?|improves?|self improves?|<be> (\w+ )?(created|generated|refined|rewritten|optimi[sz]ed))
      - weight: 1
        match:
          - (distills?|turns|converts|crystalli[sz]es|abstracts|distilled|converted) ~8 into (\w+ ){0,2}(skills?|rules|guidelines|heuristics|workflows)
          - (growing|expanding|evolving) (skill library|library of (\w+ )?skills)
      - weight: 1
        match:
          - (acquires|learns|accumulates?|curates|discovers|induces|evolves|(to|and) (acquire|learn|evolve|induce)) ~3 (skills|strategies|heuristics|workflows|rules)
          - (creates|writes|builds|generates|(can|to) (create|write|build)) (new|its own|their own) (tools|skills|plugins)
          - (optimi[sz]es|evolves|rewrites|refines|optimi[sz]ing|evolving) ~3 (prompts|instructions|system prompt)
      - weight: 1
        match:
          - (expands?|extends?|grows?|upgrades?|improves?|modif(y|ies)) (its|their) own (\w+ )?(capabilities|abilities|toolset|toolkit|skills|architecture)
          - (dynamic|autonomous|automatic|automated|runtime) (tool|skill|prompt|rule) (creation|generation|synthesis|evolution|optimi[sz]ation)
          - (agent|works?|working|operates?) on its own (codebase|source|code)
          - (creates?|designs?|writes?|builds?|implements?|generates?) ~3 (new )?(tools|skills) ~4 (automatically|autonomously|on the fly|at runtime|as needed|for itself)
          - <derives> ~3 (workflows|skills|rules|guidelines|heuristics|strategies|procedures) ~3 from ~2 <own-past>
          - (fine tun|retrain|train)(e|es|s|ed|ing)? ~5 on its own (\w+ )?(outputs?|data|<own-past>|edits)
  later_use:
    claims:
      - weight: 1
        match:
          - (<revised>|new skills?) ~10 (reused?|reuses|used|uses?|applied|loaded|retrieved|invoked|deployed) ~6 (later|future|subsequent|next|new tasks|unseen)
          - (skills?|workflows|rules) ~8 (reused?|reuses) ~4 (later|future|subsequent|next time)
      - weight: 1
        match:
          - (utili[sz]es?|uses?|reuses?|reusing|appl(y|ies)|transfers?|leverages?) ~2 (<revised>|(learned|induced|discovered) <know-how>) ~8 (new|novel|unseen|<later>|other)
          - (increased|improved|rose|gains?) ~12 (after|by|from) ~3 reusing
          - (<revised>|(learned|induced|discovered) <know-how>) ~3 (transfers?|generali[sz]es?|guides?|improves?|carr(y|ies) over)
      - weight: 1
        match:
          - (continues?|restarts?|repeats?|going back|goes back|starts?|runs?|<later> (iteration|round|run|generation)) ~6 (with|under|using|uses) the (updated|improved|revised|modified|evolved) (\w+ )?(agent|code|<mechanism>)
          - (new|created|generated) (tools?|skills?) ~4 (immediately|automatically|instantly) ~1 (available|loaded|usable|used)
          - (induced|learned|distilled|extracted) (workflows|skills|rules|strategies) ~8 (<afterwards>|test time|inference)
