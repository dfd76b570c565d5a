# How a sentence is read for a rubric or a slogan: its subject, its hedges and its section.
terms:
  agent: agents?, assistants?, bots?, chatbots?, llms?, vlms?, mllms?, models?, ai, companion, copilot
context:
  # Topic and language
  assistant:
    - (ai|virtual|personal|voice|proactive|coding|intelligent|email|research|smart|wearable) (\w+ )?(assistants?|agents?|companions?)
    - llms?|vlms?|mllms?|language models?|chatbots?|chatgpt|gpt\S*|openai|anthropic|claude|gemini|ollama|langchain|langgraph
    - agentic|ai|assistants?|(?<!(user|http|https|proxy|ssh|build|monitoring|java) )agents?
  mention: <agent>|memory|memories|prompts?|skills?|conversations?|users?|remembers?
  modelApi: openai|anthropic|litellm|langchain|langgraph|ollama|genai|generativeai|ai sdk
  english: the|and|of|to|is|with|for|that|it|you|your|this
  foreign: der|und|ist|nicht|mit|ein|eine|les|des|est|une|pour|avec|vous|el|los|las|una|para|que|con|por|uma|che|della|het|een|yang|dan|bir|ve|và|của|się

  # Subjects
  system:
    - <agent>(?! (settings|config\w*|folder|directory))|(?<!\b(to|with|on|in|for) )it|she|system|framework|module|pipeline|app|reflector|curator|planner|optimizer
    - (this|the|our) (tool|project|method|approach|graph|loop|engine|service)
  # A line that hands its subject to the list under it: "The agent can:".
  systemLead: (<agent>|it|system)( (can|will|does|then|also|automatically))*( :)?$
  user:
    - (?<!\b(what|everything|anything|things|to|for|with|about|from|of|on|by|asks?|tells?|notifies|gives?|shows?|knows?|helps?) (the )?)(you|you'll|you're)
    - (^|(?<=([,;:]|and|lets?|allows?|enables?|allowing|letting) ))(the |a )?(users|developers?|operators?|participants|admins?|annotators|user(?= (can|may|must|should|to|\w+[^s ]s (the|a|an|its|their))))
  author: we|i|the authors
  others:
    - (existing|prior|previous|other|most|many|traditional|conventional|typical|standard|competing|current|recent) (\w+ ){0,2}(works?|systems|approaches|methods|assistants|chatbots|frameworks|studies|solutions|products|research)
    - (most|many|traditional|conventional|typical|existing|other) (ai |llm )?(agents|llms|models)
    - et al|baselines?|competitors?
  byHand: manually|by hand|yourself|by (the |a )?(users?|developers?|authors|operators?|you|team)
  imperative: >-
    (^|(?<=[:;] ))((please|then|first|now|just|simply|optionally|also|always|to) (, )?)?(set|run|use|send|persist|delete|clear|export|import|reuse|edit|add|configure|install|modify|update|create|write|save|store|keep|open|copy|check|change|put|make|see|read|try|pass|enable|build|generate|define|customize|review|verify|load|search|ask|start|call|choose|select|inspect|remember|record|log|fix|test|validate|provide|specify|include|fetch|retrieve|rewrite|refine|tune|adjust|preserve|learn|compare|evaluate|analyze|download|browse|explore|prefer|let)
  # A side clause that has ended, so that its subject is not the main clause's.
  subordinate: (when|whenever|if|after|before|once|as|while|since|because|although|unlike|compared (to|with)|instead of|rather than|whereas) [^,;]* ,

  # Negation and hedges
  clauseBreak: ;|:|but|however|so|because|while|whereas|which|then|instead(?! of)|and (it|the|then|we)
  negation: not|no|never|neither|nor|without|lacks?|unable|fails? to|instead of|rather than|nothing|none|zero|disables?|disabled|stops?|prevents?
  notNegation: not (only|just|merely)|no matter|without (being asked|asking|\w+ (intervention|supervision|labels))|(whether )?or not|never forgets?|with (no|zero) \w+|zero shot|no code|without (\w+ ){1,4}by
  hedge: could|would|might|ideally|imagine|suppose|hypothetically|potentially|hopes? to|wants? to|wish|expect(ing|ed)?|in practice
  planned:
    - (we|i) (\w+ )?(plan|intend|hope) to|(we|i) will (add|support|explore|release|implement)|plans to (add|support)|(is|are) planned|planned (for|features?)|^planned|planned$
    - in the future(?! \w+s\b)|future (work|research|versions?|releases?|plans?|directions?)|next (release|version)|upcoming (release|version|features?)
    - coming soon|(?<!as )soon|not yet|todo(?! lists?\b)|roadmap|eventually|one day|someday|work in progress|wip|under development|will be (added|supported|implemented|able)|(we|i|we're|i'm|currently|actively) (\w+ )?working on
  # An exclusion under one of these holds for a mode, a part or a place, and not for the system.
  condition: >-
    if|when|unless|until|default|mode|flag|option|setting|disabled?|except|only|servers?|cloud|third|remote|sensitive|secrets?|raw|subagents?|api|endpoint|temporary|incognito|automatically|but|train|training|llms?|models?|requests?|ram|disk|plain|plaintext
  # The reader takes "fixed" for "mended", so a sentence that says this claims no revision.
  unchanging: (stays?|remains?|kept|held|an?) (fixed|unchanged)|(prompts?|weights|instructions|rules|skills) (is|are) (fixed|unchanged)
  run:
    - (in|during|across) (our|the|a) (\w+ )?(experiments?|deployment|study|evaluation|trials?)|we (observed|found|ran|measured|deployed)
    - results show|achieved|outperform(s|ed)|became|landed|since (\w+ )?20\d\d|(was|were) (then |later )?(used|reused|applied|loaded)|(improved|rose|fell) (\w+ ){0,3}(by|from) \d\S*
  # The opening of a sentence that says what the product is.
  presents: ^(\S+ ){1,6}(is|:) (an?|the|your)|^an?|^(this|these) (repo\w*|project|paper|work|package)|we (introduce|present|propose)
  # With a figure, this makes a sentence a reported result.
  result:
    - outperform\w*|surpass\w*|beats?|achiev\w+|improv\w+|gains?|boost\w*|reduc\w+|(went|rose|fell) from|baselines?|state of the art|sota
    - accuracy|f1|scor(e|es|ed)|success rate|faster|fewer|participants|results show
  resultSection: results?|benchmarks?|evaluations?|experiments?|performance|(user|field|case) stud(y|ies)

  # Sections, known by a heading, a folder or the line before a list
  silentSection:
    - related works?|prior (work|art)|^(\d\S* )?background( and motivation)?$|literature|^(\d\S* )?references$|bibliography|citations?|acknowledge?ments?|credits
    - road ?map|todos?|to do$|future (work|plans?|directions?|improvements|features|ideas|enhancements)|^future$|planned|coming soon|upcoming|wishlist|ideas$|proposals?|rfcs?|^plans$
    - change ?log|release notes|release archive|contributing|contributors|licen[cs]e|sponsors|(related|similar|other) (projects|tools)|alternatives|see also
    - (sample|example) (outputs?|conversations?|chats?|dialogues?)|^(datasets?|logs|outputs)$
  limitsSection: limitations?|non goals|known issues|caveats|out of scope|(does|do|can|will|is) not( do)?( :)?$
  featureSection: features?|highlights|capabilities|overview|how it works|abstract|method|methods|architecture|what it does|introduction
  weakSection: install|installation|setup|troubleshooting|configuration|config|development|testing|deployment|migration|news|examples?|cli|api|reference|options|flags
  comparison: comparisons?|compared|vs|versus
  ownColumn: ours|this (project|work|tool|repo)
  # Columns that hold no statement of what the system does.
  emptyCell: ^(symptom|problem|issue|example|examples|before|default|type|command|goal|you want|i want to|prompt|query|question)$
