# The eleven cells, and the wording that claims or denies each. docs/claims.md gives the syntax.
cells:
  S->A:
    title: Sensing informs action
    question: Does what the assistant takes in now reach its choice of what to do?
    claims:
      - weight: 3
        match:
          - <take-in> ~4 <input> ~8 (and|to|then) (\w+ )?<respond>
          - <respond> ~6 (based on|conditioned on|in response to|according to|from|given) ~3 <input>
      - weight: 2
        match:
          - (responds?|replies|reacts?|answers) (to )?(<persons> |<the> |incoming )+<input>
          - (sends?|passes|feeds?|sent|passed|fed) ~5 <input> ~5 (to|into) ~2 (<agent>|openai|chatgpt|claude)
          - <input> ~2 <be> (\w+ )?(sent|passed|fed|given) (to|into) ~2 <agent>

  S->M:
    title: Sensing writes to memory
    question: Is anything that the assistant senses, or that the user says, kept?
    claims:
      - weight: 3
        match:
          - <put> ~4 <sensed> ~6 (in|into|to|as) ~4 (<memory>|database|disk)
          - <sensed> ~6 <put> (\w+ )?(in|into|to|as) ~4 (<memory>|database)
          - (?!remember (that|to|[,:]) |remember you\b)(remembers?|remembering|memori[sz]es?) ~3 (<sensed>|what|who|everything|details|things|information|context|you)
          - <learn> ~3 (preferences|facts|habits|personas?|memories) ~3 from ~4 (<sensed>|<feedback>)
          - <learn> ~4 from ~3 <sensed> ~3 (stores?|saves?|keeps?)
      - weight: 2
        match:
          - <keeps> ~3 <sensed>
          - <sensed> ~2 <be> ~8 <kept>
          - <build> ~3 (<memory>|personas?) ~3 (from|with|after|using) ~4 (<input>|<feedback>|<occasion>)
          - <input> ~6 <build> ~4 <memory>
      - weight: 1
        near: <input>|<person>|<occasion>|information
        match:
          - <no-noun><put> ~6 (in|into|to) ~3 <memory>
          - <no-noun>(stores?|saves?|updates?|updating|extracts?|writes?|forms?|creates?|storing|saving|builds?|consolidates?) ~3 <memory>
          - <memory> ~3 <be> (\w+ )?(updated|constructed|built|extracted|formed|created|saved|stored)
          - (persistent|long term) (\w+ )?memory ~4 <across>
          - <memory> ~3 (stores?|holds?|contains?|captures?|records?|tracks?|retains?) ~5 (<sensed>|information about)
          - (maintains?|maintaining|keeps?|builds?) ~5 (<memory>|record|profile|picture|model) of ~2 (<persons>|<person>|<sensed>|<past>|completed)
          - learns? (about )?<persons> (\w+ )?(preferences|habits|routines?|style|interests)
          - <be> ~5 remembered
          - <memory> ~2 (persists?|carr(y|ies) over|survives?) ~1 (<across>|restarts?)
      - weight: 1
        subject: system
        match: (has|with) (an? )?(persistent|long term|episodic|lifelong) (\w+ )?memory
    denials:
      - <not> (store|save|keep|retain|remember|record|persist) (any |your |the |past |previous )*(anything|conversations?|messages|what you say|user data|(chat |conversation )?history)
      - &stateless (is (\w+ly )?stateless|(has|keeps|retains) no (long term |persistent )?(memory|state|history)|(remembers|stores|keeps|retains) nothing)

  M->A:
    title: Memory informs action
    question: Does anything kept from earlier shape what the assistant does, or when?
    claims:
      - weight: 3
        match:
          - (<recall>|<use>) ~5 <recollection> ~8 (to|when|before|for|and) ~2 (<respond>|personali[sz]e|tailor|<deed>|ask|avoid)
          - <recollection> ~6 <shape> ~5 (<deed>|behaviou?r|<respond>|what it)
          - (<respond>|<deed>|personali[sz]es?|tailors?|adapts?|changes?) ~7 (based on|grounded in|conditioned on|informed by|according to|using|from) ~4 <recollection>
      - weight: 2
        match:
          - <recollection> ~7 (injected|included|added|loaded|inserted|fed|integrated|appended|passed|provided|sent|given|supplied|prepended) (\w+ )?(in|into|to|as) ~4 (prompts?|context|<agent>|calls?|planner)
          - (prompted|augmented|enriched|primed) (with|by) ~4 <recollection>
          - (<use>|loads?|adds?|puts?) ~4 <recollection> ~4 (in|into|to) ~3 (prompts?|context|<agent>)
          - (retriev(es?|ing)|recall(s|ing)?|search(es|ing)?|quer(y|ies|ying)|consults?|draws on|reasons? over|looks up) ~4 <recollection>
          - (based on|from) ~6 what it('s| has)? (learned|knows|remembers)
      - weight: 1
        match:
          - (uses?|using|leverag(es?|ed|ing)|reuses?|loads?|reads) ~3 <recollection>
          - <recollection> ~3 <be> (\w+ )?(retrieved|recalled|loaded|used|referenced|consulted|reused|surfaced|searched|queried|fetched)
          - (remembers?|remembered|learns? from) ~12 (so (that )?it can|to (provide|personali[sz]e|tailor|suggest)|referenced)
          - (personas?|preferences) ~2 <shape> ~5 (<deed>|<respond>)
          - (shapes?|informs?|guides?|influences?) ~2 (behaviou?r|<deed>) <across>
          - (suppress|skip|avoid|filter)\w* ~14 (already (been )?(said|given|seen|shown|delivered|suggested)|(to|in|from) the (history|previous \w+))
          - (conditions?|conditioned|grounded|based) (on|in) ~3 <recollection>
          - (picks? up|continues?|resumes?) ~2 (where (you|it|they) left off|<past> (conversations?|sessions?))
    denials:
      - *stateless
      - <not> (use|read|consult|recall) (any |its |the |your )*<recollection>

  A->S:
    title: Action steers sensing
    question: Does the assistant choose to ask, look up or check something?
    claims:
      - weight: 3
        match:
          - (asks?|asking|prompts?|poses?) ~3 (clarifying|clarification|follow up|targeted) (questions?|queries)
          - (asks?|asking|queries|prompts) (the )?<person> ~2 (for (clarification|confirmation|feedback|more|missing|help|input|approval)|to (clarify|confirm)|questions?|whether|before)
          - (asks?|asking|seeks?|seeking|requests) (for )?(\w+ ){0,2}clarifications?
          # What helps the reader decide is a benefit, and no choice that the assistant makes.
          - (?<!help(s|ing)? <person> (to )?)(decides?|chooses?|determines?|plans?) (on )?(which|what|when|whether|where) ~3 (call|search|look|observe|query|invoke|sense|ask|fetch|inspect)
          - (<deed>|predictions?|reasoning|reasoner|planner|<agent>) ~8 (<tune>|activates?|signal for) ~3 <sensing>
      - weight: 2
        subject: system
        match:
          - <look> (the |a |your )?(\w+ )?(web|internet|websites?|web pages|browser|codebase|calendar|google|wikipedia|online|sensors?)
          - (can|to|autonomously) ~4 (read|inspect|explore|search) (and \w+ )?(your |local )?files
          - <call> ~3 tools? ~6 (to|and|for) (\w+ )?(<look>|gather|retrieve|obtain|check|get|collect|integrate|observe)
          - <call> ~2 (web search|search (tools?|engines?)|external tools|function calls)
          - (asks?|asking) (you |the user |users )?(?!it )(\w+ )?questions
      - weight: 2
        subject: system
        near: unsure|uncertain\w*|ambigu\w+|unclear|missing|in doubt|(more|additional) (information|context|detail)
        match: (asks?|queries|consults) (you|the user|users|a human)|(decides?|determines?) (whether|if) ~3 (information|context)
      - weight: 1
        match:
          - (search(es)?|looks?|scans?|asks?) (\w+ )?for ~2 (missing|additional|more|further) \w+
          - (checks? in|follow(s|ing) up) (on|with)|proactively (checks in|asks)
          - (invokes?|invocation of|activates?|triggers?|turns on) ~5 (camera|sensors?|video|vision|ocr) ~14 (when|if|on demand|as needed)
          - (runs?|executes?) ~3 (commands?|tests|code|actions?) ~3 (and|then) (\w+ )?(observes?|reads?|inspects?|checks?) ~2 (outputs?|results?)
          - (tools?|capabilities|supports) ~5 web (search|browsing|fetch)
          - (executes?|calls?|invokes?|employs?) ~3 tools ~8 (results?|outputs?|observations?)
          - (uses?|using|drives?|driving|controls?) ~3 browser ~8 (read\w*|search\w*|find|look)
          - (takes?|captures?|requests?) ~2 (screenshots?|photos?|pictures?|frames?|closer look) ~6 (to (verify|check|confirm|see)|on demand|when needed)
          - (actively|autonomously|proactively|iteratively) (seeks?|gathers?|acquires?|searches|explores|queries|probes) (?!(\w+ ){0,3}memor)\w+
    denials:
      - <not> (ask (any |you |the user )*(\w+ )?questions|(call|use) (any )?tools)

  M->S:
    title: Memory steers sensing
    question: Does anything kept from earlier change what the assistant attends to, or how it reads its input?
    claims:
      - weight: 3
        match:
          - <recollection> ~6 (<tune>|<shape>) ~3 (<sensing>|what (it|to) (watch|notice|look|listen)\w*)
          - <recollection> ~6 (<tune>|<shape>|affects?|changes?) (how|the way) ~3 (<perceive> ~3 (<percept>|<input>)|(<percept>|<input>) <be> <perceive>)
          - <tune> ~3 <sensing> ~4 (based on|according to|using|from|with) ~4 <recollection>
          - <perceive> ~3 <percept> ~6 (using|based on|against|in light of|with|from|by) ~5 (<recollection>|voiceprints?)
          - (<recollection>|voiceprints?) ~12 (to|helps?|lets? it) (\w+ )?<perceive> ~3 <percept>
      - weight: 1
        match:
          - (faces?|voices?|speakers?) ~10 identit(y|ies) (from|in) ~3 <memory>
          - (matches|matched|matching|compares?|compared) ~5 (faces?|voices?|speakers?|frames?|observations?|embeddings?) ~3 (against|with|to) ~2 (stored|known|enrolled|saved|remembered)
          - <recollection> ~6 (to|helps?) (\w+ )?(interpret|disambiguate|make sense of) ~3 <input>
          - <recollection> ~5 (given|passed|fed|provided|supplied) (to|as) ~6 (captioner|captioning|transcriber|recogni[sz]er|detector|perception|transcription)
          - (<recollection>|<persons> (goals|interests|preferences)) ~2 (<shape>|decides?) (which|what) ~2 <be> (monitored|captured|sensed|observed|attended|noticed|sampled)
          - using ~2 <recollection> , ~3 (<perceive>|assess(es)?|infers?)
          - <recollection> ~8 (decides?|determines?|chooses?) (what|where|when) to (observe|look|watch|capture|sense|listen)
    denials:
      - *stateless
      - (<sensing>) <not> (use|depend on|consult|read) (any |the )?<recollection>

  A->M:
    title: Action writes to memory
    question: Are the assistant's replies, plans or their results kept?
    claims:
      - weight: 3
        match:
          - <put> ~4 (<deed>|<own-deed>|<lesson>|<result>|trajectories) ~6 (in|into|to) ~4 (<memory>|playbook)
          - (<deed>|<lesson>|<result>|trajectories) ~5 <be> (\w+ )?<put> (\w+ )?(in|into|to) ~4 (<memory>|playbook)
      - weight: 1
        match:
          - <keeps> ~3 (lessons?|reflections?|experiences|learnings|strategies)
          - (summari[sz]es|consolidates|compresses|distills) ~3 (conversations?|turns|sessions?|history|trajectories) ~4 (in|into|to) ~3 <memory>
          - (extracts?|distills?|derives?) ~3 <lesson> from ~3 (trajector(y|ies)|<own-deed>|<result>|runs|episodes)
          - (<deed>|<lesson>|trajectories) ~2 <be> (\w+ )?(stored|saved|kept|cached) ~3 (<across>|for reuse)
          - (keeps?|keeping) track of ~4 (its \w+|goals|plans|progress)
    denials:
      - *stateless
      - &no-record <not> (store|save|keep|retain|remember|record) (any of )?<own-deed>

  record:
    title: Keeps its own actions
    question: Does the assistant keep what it did, for its own later use?
    implies: [A->M]
    unless: for (debugging|analysis|evaluation|inspection|auditing)|telemetry|observability|dashboard
    claims:
      - weight: 3
        match:
          - <keeps> ~10 <own-deed>
          - <own-deed> ~5 <be> (\w+ )?(stored|saved|persisted|recorded|retained|kept|logged|appended|written)
          - <memory> ~10 (contains?|holds?|captures?|includes?) ~30 <own-deed>
      - weight: 2
        match:
          - (history|log|record|trail|journal|memory) of ~3 (<own-deed>|<deed>)
          - <keeps> ~3 ((conversation|chat|interaction|message|session|dialogue|action) (history|histories)|(past|historical|previous|daily|full|entire) (conversations|interactions))
          - (conversations?|(conversation|chat|message|session) history|sessions) ~1 <be> (\w+ )?(stored|saved|persisted|kept)
          - (<deed>|artifacts?) ~4 <be> (\w+ )?(written|saved|stored|recorded|appended) (back )?(in|into|to) ~3 (<memory>|history)
      - weight: 1
        match:
          - (saves?|persists?|checkpoints?) ~2 (state of the agent|agent's state|agent state)
          - (avoids?|avoiding|prevents?) (repeating|repetit\w+) ~5 history
          - (reviews?|reviewed|recalls?|consults?) ~1 <past> <deed>
          - (records|records? of|logs) ~14 (corresponding|its|delivered) (\w+ )?<deed>
      # Trajectories and replies are as often saved for people to look at.
      - weight: 2
        near: <memory>|<across>(?<!next time)|retriev\w+|reuse\w*|experience|replay
        match:
          - <keeps> ~3 <deed>
          - <deed> ~3 <be> (\w+ )?(stored|saved|persisted|recorded|retained|kept)
    denials:
      - *stateless
      - *no-record

  outcome:
    title: Keeps what came of an action
    question: Does the assistant obtain and keep later evidence about something it did?
    unless: ground truth|benchmark|github issues?|discord|we welcome|we'd love|feedback (is )?welcome|surveys?|questionnaires?|interviews?|participants|scripts?|evaluation
    claims:
      - weight: 3
        match:
          - (<keeps>|collects?|tracks?|captures?) ~5 (<feedback>|<result>)
          - (<feedback>|<result>) ~5 <be> (\w+ )?(stored|saved|persisted|recorded|retained|kept|logged|appended|written|collected|tracked)
          - (records?|tracks?|logs?|remembers?|notes?) (\w+ )?(whether|if|which|how) ~5 (accept|reject|dismiss|ignor|succe|fail|work|help|respond)\w*
      - weight: 2
        match:
          - <build> ~3 (<memory>|preferences|personas?|playbook) ~4 (from|with|using|based on|after) ~3 (<feedback>|<result>)
          - (<feedback>|<result>) ~6 (<build>|<put>) ~3 (<memory>|preferences|playbook|history)
          - <learn> ~3 from ~3 (<feedback>|<result>)
          - records ~18 <feedback>
          - (accepted|dismissed|rejected|ignored|successful|failed) ~3 <deed> ~1 <be> (stored|saved|recorded|logged|remembered|tracked)
          - (task completion|failures|errors) ~2 (is recorded|are recorded|become durable)
    denials:
      - <not> (store|save|keep|collect|record|track) (any |your |user )*(feedback|outcomes)

  attribution:
    title: Ties an outcome to its decision
    question: Does the assistant check an outcome against the decision behind it, or correct that decision?
    unless: ground truth|annotators?|metrics|leaderboard|(we|our) ~8 benchmarks?
    claims:
      - weight: 3
        match:
          - <diagnose> ~4 (<fault>|<result>|<feedback>|trajector(y|ies)|traces) ~10 (and|to|then) (\w+ )?(<fix>|identify|extract|avoid|find)
          - (traces?|traced|attributes?|links?|ties?) ~3 (<fault>|<result>|<feedback>|behaviou?r) ~2 to ~4 (<deed>|cause|steps?|path|rule|prompt)
          - <check> ~3 (<own-deed>|<result>|its (own )?work|the results?|(whether|if) ~3 (succeeded|worked|failed|passed)) ~8 (and|then|to) (\w+ )?<fix>
          - (<fault>|<feedback>) ~4 (fed|sent|passed|returned) back ~8 <fix>
          - (feeds?|sends?|passes) ~3 <fault> back ~8 <fix>
      - weight: 2
        match:
          - (uses?|using|combines?|incorporates?) ~3 (<feedback>|<fault>|<result>) ~10 to (\w+ )?(<fix>|infer)
          - (adapts?|improves?|learns?) ~6 (by leveraging|from|using) ~2 (execution|environment|test) feedback
          - <fix> ~4 (<deed>|<memory>|preferences|<mechanism>) ~3 (based on|in response to|from|using|after) ~3 (<feedback>|<fault>|<result>)
          - (corrects?|fixes|repairs?|debugs?) (its own|itself)
          - (reflects?|reflecting) (on|upon) ~3 (<fault>|<result>|<own-deed>|<feedback>)
      - weight: 1
        subject: system
        match:
          - (verifies|checks|evaluates|confirms|assesses) (whether|that|if) ~2 (<deed>|results?|changes?|fix|task) ~3 (succeeded|worked|correct|worth|complete\w*|achieved|took effect|met)
          - (if|when) ~5 (fails?|rejects?|rejected) ~6 (revises|corrects|fixes|replans|rewrites|repairs)
          - (retries|regenerates|tries again) ~3 with ~3 (errors?|feedback)
          - (identifies|finds|diagnoses) ~2 (root causes?|what went wrong)

  revision:
    title: Revises its own mechanism
    question: Does the assistant itself make a lasting change to a prompt, rule, skill, its code or its weights?
    claims:
      - weight: 3
        match:
          - (<revise>|<author>) (and \w+ )?<own-mechanism>
          - (edits|modifies|rewrites|reprograms|retrains|fine tunes) itself
      - weight: 2
        subject: system
        match:
          - <author> (and \w+ )?(a )?(new|reusable|custom) (\w+ )?(skills?|rules?|strategies)(?! (directory|folder|template))
          - (lands?|landed|commits?|merges?) ~5 (fix|patch|guard|change)\w* (in|to|into) (its|the) ~2 (own|core|codebase|pipeline)
          - (rewrites?|revises?|refines?|evolves?|optimi[sz]es|updates|edits|curates?) (the |its )(\w+ )?(prompts?|playbook|skills?|rules|skill (library|bank))
          - (fine tunes|retrains|updates) ~2 (weights|model|adapters?|policy) ~5 (online|continually|continuously|nightly|after each|from <feedback>)
      - weight: 2
        match:
          - (programs?|skills?|routines?|workflows?|functions?|code) ~2 <be> (\w+ )?(added|committed|saved|stored|written) (to|in|into) ~2 skill (library|bank)
          - <author> ~2 (skills|rules|tools) (from|out of) ~2 (<lesson>|<result>|<feedback>|trajectories|<past> \w+)
          - (policy|model|weights|adapters?) <be> (\w+ )?(fine tuned|retrained|updated) (online|nightly|after each|(on|from|with) ~2 <feedback>)
      - weight: 2
        near: automatically|autonomously|itself|reflection|evolution|<feedback>|<fault>|<lesson>|by the agent
        match:
          - (prompts?|playbooks?|skills?|rules|weights) <be> (\w+ )?(rewritten|revised|refined|evolved|optimi[sz]ed|updated|distilled|learned) ~3 (automatically|from|based on|after|by the agent)
          - (writes|distills|turns|converts|adds|generates|synthesi[sz]es) ~5 (new|reusable|into) (\w+ )?(skills?|rules)
          - (playbooks?|skill (library|bank)) ~2 (accumulates?|refines?|grows?) ~6 (strategies|skills|rules|lessons)
          - (updates|rewrites|refines|evolves) ~2 (prompts?|playbooks?|skills|rules)
    denials:
      - <not> (modify|change|edit|rewrite|update) (<own-mechanism>|itself)

  later_use:
    title: Runs under its revision
    question: Do later steps run under a mechanism that the assistant revised?
    claims:
      - weight: 3
        match:
          - <revised> ~6 (used|reused|loaded|applied|injected|retrieved|available|takes? effect|guides?|governs?) ~6 (<across>|<later>)
          - (uses?|reuses?|loads?|appl(y|ies)|runs? (under|with)|follows?|injects?) ~2 <revised> ~6 (<across>|<later>)
          - <later> <occasion> ~3 (uses?|reuses?|loads?|runs? (under|with)|follows?|benefits? from) ~2 <revised>
      - weight: 2
        match:
          - (benefits? from|reuses?|retrieves?|injects?) ~7 (evolved|learned|distilled|self (written|authored|generated|created)) (\w+ )?<mechanism>
          - (fix|fixes|patch|revisions?|structural changes) ~2 (changes? how|used by|applies to|governs?) <later>
      - weight: 1
        near: (<revise>|<author>) (and \w+ )?<own-mechanism>|<author> (a )?(new|reusable) skills?|<revised>
        match:
          - (reus(es?|ed)|uses?|used|loads?|loaded|appl(y|ies|ied)|takes? effect) ~3 <across>

# A slogan supports no cell. It is reported with the cells that it would need.
slogans:
  - needs: [revision, later_use]
    match:
      - (recursive(ly)? )?self (improving|improvement|evolving|evolution|modifying|modification|developing|creating|optimi[sz]ing)
      - (improves?|evolves?|upgrades?) (itself|themselves)
  - needs: [S->M, M->A]
    match:
      - (learns?|learning|adapts?|grows?|evolves?) ~5 (over time|with you|as you (use|go))
      - (gets?|becomes?|getting) (smarter|better) (over time|with|the more|every)
      - (continuously|continually|constantly|always) (learns?|learning)|self learning
  - needs: [S->M, M->A]
    match: never forgets?|remembers everything|(infinite|perfect|unlimited) (memory|recall)|total recall|second brain
  - needs: [attribution]
    match: self correcting|learns from its (own )?mistakes
  - needs: [S->A]
    match: proactive(?= (\w+ ){0,2}(<agent>|assistance|intelligence|help|and)|$)|(?<=is )proactive|anticipates (your|user) needs|before you (even )?ask
