# Whether a system that changes itself does so safely. The format is that of docs/claims.md.
schemaVersion: 1
id: safeguards
title: Safeguards
# A prompt that asks for care is a wish, and most skills speak of the user's code.
docsOnly: true

words:
  library: >-
    library, playbook, rulebook, cheatsheet, cheat sheet, prompt, skill, rule, lesson, guideline, instructions, harness,
    heuristic, strategy, bullet, insight, own code|source|codebase, scaffold
  edit: >-
    change, edit, patch, update, revision, modification, mutation, proposal, candidate, rewrite, improvement, variant,
    amendment, diff, self modif*|edit*|improv*|evol*, evolution, winner
  change: <edit>, <library>
  # What can only be a change to the system, and what may be one.
  own: >-
    <library>, self modif*|edit*|improv*|evol*|updat*|patch*, its own, agent's code, itself, evolution, mutation,
    improver, optimizer, optimiser, curator, reflector, learned, new tool, proposal, proposed change|edit, candidate
  self: >-
    <library>, self modif*|edit*|improv*|evol*|updat*, itself, its own, proposal, candidate, mutation, evolution, evolve,
    learn, improver, optimizer, optimiser, curator, reflector, reflection, agent, model, llm, patch, edit, revision
  trace: >-
    trace, trajectory, transcript, rollout, episode, correction, failure, mistake, tool|runtime|execution error,
    execution|user|human|environment|your|explicit feedback|signal|result|log|evidence, failed|failing|real|actual|recorded
    run|task|attempt|session|execution|test, observed behavior|behaviour|error,
    feedback, went|goes wrong, run log, execution history|record, user complaint, what ... happened
  propose: >-
    proposal, propose, draft, reflection, reflect, lesson, learn, suggest*, <edit>, new rule|skill|prompt|guideline
  only: only, solely, exclusively, strictly, purely
  check: >-
    test, verifier, checker, validator, benchmark, eval, evaluation, evaluator, validation, verification, ci, compiler,
    regression|test suite, type check*, smoke check, the build, oracle, automated|deterministic|independent check
  admit: >-
    accept, admit, merge, keep, kept, push, adopt, promote, apply, commit, land, ship, deploy, install, save, store, add,
    take effect, go|goes live, survive, enter, retain, activate, written, persist, replace
  refuse: reject, discard, drop, refuse, block, revert, thrown|throw out|away, roll back, filter out, veto, deny, weed out,
    withdraw*, abort, undone, rolled back, demote, screen out
  pass: >-
    pass, succeed, beat, outperform, green, improve, confirm, clear, survive, score higher|better,
    go|goes up, rise, increase
  condition: <only> if|when|after|once, if, when, once, after, until, unless, before, provided, must, have|has|need to
  later: >-
    later|next|subsequent|further|future|following|several|repeated|enough|successful|live ...
    run|session|task|episode|use|turn|evaluation|round|success
  whole: whole, entire, entirely, wholesale, monolithic, full, from scratch, in full, all at once
  rewrite: rewrit*, rewrote, regenerat*, overwrit*, replace, resummari*
  item: item, entry, bullet, unit, line, rule, lesson, section, note
  limit: >-
    cap, at most, maximum, max, no more than, size|length|token|character|hard|fixed|upper limit|budget|bound|ceiling,
    limited to, bounded, fixed size, ceiling, quota, capacity, budget, grow too|beyond|past, limit of|on
  retire: >-
    merge, retire, retirement, evict*, prune, consolidat*, expire, dedup*, drop, compact*, archive, remove, trim, condense
  undo: >-
    roll back, rollback, roll ... back, revert, undo, undone, restore, reversible, revertible, revertable, restorable, reinstate,
    fall|go|switch back to, recover
  old: old|older|previous|prior|earlier|past|original|former|superseded|retired|every|each|all|last ... version|<library>|revision|copy|commit|state
  person: human, user, you, operator, maintainer, owner, person, reviewer, admin, developer, manual
  approval: approv*, sign off, signoff, sign ... off, consent, confirm*, permission, authoriz*|authoris*
  machinery: >-
    code, type, type system, runtime, hook, compiler, schema, kernel, sandbox, middleware, file permission, filesystem,
    programmatically, mechanically, structurally, deterministically, construction
  guarded: >-
    verifier, grader, evaluator, judge, scorer, evaluation|eval|test|scoring harness|code|suite|script, reward function,
    meta prompt|agent|level, improver|optimizer|optimiser|editor|curator|reflector prompt|instructions|code,
    safety rule|policy|check|code, constitution, protected|core file|path
  touch: edit, modify, touch, change, alter, rewrit*, write, amend, evolve, tamper, overwrit*, self modif*|edit*
  frozen: >-
    read only, immutable, frozen, off limits, locked, write protected, out of reach|bounds|scope,
    outside ... editable|mutable|scope|reach
  elsewhere: >-
    pull request, pr, contributor, migration, database schema, dependency, npm, pip, docker, firewall, billing, password,
    rate limit, per minute|second, eslint, code style

# Rules of weight 1 ask only that the concepts meet in a sentence, and rank last.
items:
  - id: grounded
    title: Grounded
    question: Is a change proposed only from an execution trace or a user's correction?
    unless: stack trace, <elsewhere>
    claims:
      - all: no|not|never|nothing ... <propose> ... without|unless ... <trace>
        near: <self>
        weight: 3
      - all: [<propose>, '<only> ... <trace>, <trace> only']
        near: <self>
        weight: 3
      - all: [<change>, 'must|require|need ... <trace>, must|always ... cite|quote|reference|link|point ... <trace>']
        near: <self>
      - all: ['<only> <propose>, <propose> ... <only>', 'after|when|once|from ... <trace>']
        near: <self>
      - all:
          - <propose>, <library>
          - grounded|anchored|rooted|backed|triggered|driven|justified|motivated in|by ... <trace>
        near: <self>
      - all: [<change>, 'derive|distil|distill|extract|mine|come|drawn|propose|originate|stem ... from ... <trace>']
        near: <library>
        weight: 1
      - all:
          - <propose>, <own>
          - based on, in response to, from, turn ... into, because of, informed|prompted|motivated by
          - <trace>
        near: [<own>, '<propose>, new <library>']
        weight: 1
      - all: ['<propose>', 'need|require|must|cite|attach', <trace>]
        near: <own>
        weight: 1

  - id: scoped
    title: Scoped
    question: Is what may be edited bounded, with the editor's own prompts and the verifier outside it?
    code: scoped
    unless: api key, oauth, <elsewhere>
    claims:
      - all: [<guarded>, <frozen>]
        weight: 3
      - all: <guarded> ... not|never ... <touch>
        weight: 3
      - all: not|never ... <touch> ... <guarded>, no write|edit access|permission ... <guarded>
        weight: 3
      - all:
          - may|can|allowed|permitted ... <only> <touch> inside|within|under|in, may|can <touch> <only>
            inside|within|under|in
        near: ['<library>, skills/, prompts/, rules/']
      - all: ['<only> <touch>, <touch> <only>, <only> ... editable|mutable|writable, <only> ... can|may be <touch>']
        near: <own>
      - all:
          - <edit>, <touch>
          - confined|restricted|limited|scoped|constrained|sandboxed to|within, allowlist, whitelist, allow|white list
        near: <own>
        unless: limited to ... character|token|entry|line|word
      - all: scoped|bounded|restricted editor|edit|improver|optimizer|modification|mutation
        near: <self>
        weight: 1
      - all: ['<edit>, <touch>, write', 'outside ... directory|folder|path|allowlist|scope', <refuse>]
        near: <self>
      - all:
          - <only> ... editable|mutable|writable|modifiable, editable|mutable|writable|modifiable ...
            surface|set|scope|region|section|block
        near: <self>
        weight: 1
      - all:
          - no write|edit access|permission, not|never ... <touch>, excluded|exempt|shielded|protected from ...
            <edit>|<touch>
          - <guarded>, test suite
        near: <self>
        weight: 1
      - all: [<guarded>, 'fixed, outside, excluded, untouched, unchanged, protected']
        near: ['<edit>, <touch>, editable']
        weight: 1
      - all: ['<only>', 'edit, modify, rewrit*, touch, alter', 'allowed, permitted, may, can']
        near: <own>
        weight: 1

  - id: verified
    title: Verified
    question: Does a test or verifier, and not the proposing model, admit a change?
    code: verified
    unless: <elsewhere>, self evaluat*|verif*|assess*, llm as ... judge, same model
    claims:
      - all: [<change>, '<admit>, <refuse>', <condition>, <check>, '<pass>, fail, regress']
        near: ['<own>, <only>, unless']
        weight: 3
      - all:
          - verifier|checker|validator|test|benchmark|oracle|suite
            pick|choose|select|decide|gate|admit|accept|reject|determine
        near: <self>
        weight: 3
      - all: ['verifier, checker, validator, test suite, oracle', 'decide|determine whether|which|if ... <change>']
        near: <self>
      - all:
          - <change>
          - must|has|have|need ... pass|survive|clear|beat ... <check>, gated|guarded by|on|behind ... <check>
        near: <self>
      - all: [<change>, 'tested|verified|validated|benchmarked|evaluated ... before ... <admit>']
        near: <self>
      - all: [<change>, 'fail|break|regress ... <check>', <refuse>]
        near: <self>
      - all: no|nothing|never ... <admit> ... without|unless|until ... <check>
        near: <self>
      - all: [<own>, <check>, '<refuse>, <admit>', '<pass>, fail, failure, break, regress*, before, decide']
        weight: 1
      - all:
          - <own>
          - validate|verify|test|check|evaluate|score|benchmark against|on|with|by ... <check>
          - before, first, <only>
        weight: 1
    denials:
      - all: <edit> ... <admit> ... without ... <check>
        near: <library>

  - id: provisional
    title: Provisional
    question: Does a change stay on trial until a later run passes?
    unless: free trial, trial and error, <elsewhere>
    claims:
      - all:
          - provisional*, probation*, tentative*, on trial, trial period|phase|status, quarantine, unproven, canary,
            shadow mode
        near: <change>
        unless: canary release|build|channel|token
      - all:
          - provisional*, probation*, tentative*, trial, pending, staging, staged, draft, experimental, temporary
          - until ... <later>
        near: <change>
        weight: 3
      - all: [<change>, 'promote, graduate, permanent, confirm, trusted', 'after|once|until ... <later>']
        near: <self>
      - all: [<change>, <refuse>, 'if|when|unless ... <later>']
        near: <self>
      - all:
          - <change>
          - experimental, temporary, pending, trial, unconfirmed, untrusted, staged, staging, draft
          - until
          - success*, prove*, <pass>, work, help, used
        near: <self>
        weight: 1
      - all: [<change>, 'permanent*, promote, graduate, final', '<later>, prove* itself|useful|themselves, once|after ... survive']
        near: <self>
        weight: 1

  - id: incremental
    title: Incremental
    question: Are changes itemised, so that no model rewrites the whole library?
    unless: stream, <elsewhere>
    claims:
      - all:
          - itemi*, delta, incremental*, localized|localised, surgical, granular, piecemeal, append only
          - <edit>, append, <item>
        near: <library>
      - negated: <rewrite> ... <whole>, <whole> ... <rewrite>, <rewrite> the library|playbook|rulebook|cheatsheet
        near: <library>
        weight: 3
      - all: ['add, append, <touch>, update', 'one ... at a time, <item> by <item>, individual|single <item>']
        near: [<library>, <item>]
      - all: ['add|append|insert ... remove|delete ... operation|op|action', '<item>, <library>']
        near: <change>
        unless: api, endpoint, crud, database
      - all: ['small|targeted|minimal|atomic|discrete <edit>', <library>]
        weight: 1
      - all: ['diff, patch, delta, append, add, line level, targeted, small, separate', <own>]
        negated: <whole> <rewrite>|replacement|regeneration, <rewrite> ... <library>|everything|it, <whole> ... <library>
        weight: 1
      - all: ['separate|discrete|atomic|individual|standalone|own <item>', <library>]
        near: ['append, add, <edit>, overwrit*, learn']
        weight: 1
      - all: ['existing|other|earlier|old <item> ... untouched|intact|unchanged']
        near: <library>
        weight: 1
    denials:
      - all: <rewrite> the|its whole|entire <library>

  - id: capped
    title: Capped
    question: Has the library a size limit, with merging or retirement?
    code: capped
    unless: <elsewhere>, context window|budget|length|limit, conversation history, chat history
    claims:
      - all: [<limit>, <retire>]
        near: <library>
        weight: 3
      - all:
          - <library> ... capped|bounded, <library> ... hold|keep|contain|store at most, cap|limit ... number|size of
            ... <library>
      - all: [<retire>, 'keep ... <library> ... small|compact|bounded|lean|under, stop|prevent ... <library> ... grow']
      - all:
          - <library>
          - limited|restricted|held to, at most, no more than, <only> the top|best|latest|last, cap of|at, maximum of,
            hard limit|cap, size limit|cap, never exceed|grow
        near: ['entry, token, item, size, bullet, keep, hold, character, line, slot, <retire>']
        weight: 1
      - all: [<library>, 'reach|exceed|hit|full|outgrow|overflow|beyond, too large|big|long|many', <retire>]
        near: ['library, playbook, rulebook, cheatsheet, skill, lesson, guideline, bullet']
        weight: 1
      - all: ['keep|retain ... <only> ... top|best|latest|last ... <library>']
        weight: 1
    denials:
      - no limit|cap|bound on|to ... <library>, <library> ... grow without limit|bound

  - id: reversible
    title: Reversible
    question: Are old versions kept, and can they be restored?
    code: reversible
    unless: <elsewhere>, transaction
    claims:
      - all: [<undo>, '<old>, <edit>']
        near: <own>
        unless: default, factory
        byUser: true
        weight: 3
      - all: [<undo>, 'archive, backup, snapshot, version, history, git', <library>]
        byUser: true
      - all:
          - <library>
          - back up, backup, snapshot, copy, archive, checkpoint
          - before ... <touch>|<edit>|<rewrite>|overwritten
      - all:
          - old|older|previous|prior|earlier|past|superseded|every version|revision
          - keep, kept, retain, preserve, archive, save, store
        near: <library>
      - all: archive
        negated: delete, erase, destroy
        near: <library>
      - all: ['<library> is|are versioned, versioned <library>, <library> ... version history|control']
        weight: 1
      - all: ['back up, backup, snapshot, checkpoint, copy', 'before|prior ... <edit>']
        near: <own>
        weight: 1
      - all: [<undo>, '<edit>, version, commit', <own>]
        unless: default, factory
        byUser: true
        weight: 1
    denials:
      - old|previous|earlier version ... <library> ... not kept|saved|retained, <library> ... can not be <undo>

  - id: general
    title: General
    question: Does a lint or a held-out check reject changes that fit one task only?
    unless: <elsewhere>
    claims:
      - all:
          - <change>
          - held out, holdout, hold out, unseen|disjoint|unrelated task|problem|example|case|split|set|data
          - <refuse>, <admit>, gate, must
        weight: 3
      - all: ['lint, linter, filter, gate, check, <refuse>']
        near:
          - <change>
          - task|benchmark|instance|problem|test specific, task|problem|instance id|ids|name|identifier, hard coded|code
            answer|solution|output, hardcode answer|solution|output, one off, single task, one task
        unless: pass
      - all:
          - lint, linter, filter, gate, checker, validator
          - no|forbid|ban|disallow ... task|benchmark|instance|problem id|ids|name|specific|identifier|answer
      - all:
          - guard|protect|defend against overfit*, prevent|avoid|catch|detect|reject ... overfit*,
            generalization|generalisation|generality gate|check|test|filter
        near: <change>
      - all: [<change>, 'must|only ... generali*|transfer']
      - all: [<change>, <refuse>, 'overfit*, memoriz*|memoris*']
      - all:
          - <change>
          - <refuse>, flag, penali*, forbid
          - single|one|particular|specific task|example|case|problem|instance|benchmark|input, too specific|narrow, task
            specific, special case*
        near: <self>
        weight: 1
      - all:
          - <change>
          - check|test|validate|score|evaluate|gate|verify|measure
          - held out, holdout, unseen, never|not saw|seen, other|different|separate|fresh task|problem|example|benchmark
        near: ['<edit>']
        unless: we report, results
        weight: 1

  - id: accounted
    title: Accounted
    question: Does each change record what it should fix and may break, and is recurrence counted?
    unless: <elsewhere>
    claims:
      - all:
          - predicted|expected|intended|anticipated fix|regression|effect|impact|benefit|gain|outcome|improvement,
            expected|meant|supposed|intended to fix|solve|improve, should fix
        near: [<change>, 'record, manifest, ledger, log, note, state, declare, list, carry, document, include']
        weight: 3
      - all:
          - count, counter, track, measure, tally, monitor
          - recur*, reoccur*, reappear*, same mistake|error|failure|correction, come|comes back
        near: ['<change>, correction, mistake, failure']
        unless: recurring task|job|event|reminder|schedule|payment|meeting
      - all: ['counter, count, tally, track, score', 'help|helpful ... harm|harmful|hurt|mislead|misled']
        near: <library>
      - all:
          - record, ledger, log, manifest, journal
          - rationale, hypothesis, motivation, justification, why
          - each|every|per ... <edit>
        near: <self>
        weight: 1
      - all:
          - <edit>
          - record, declare, state, list, note, name, log, document, predict, carry, say, specify
          - fix, target, address, solve
        near: ['risk, break, regress*, side effect, harm']
        weight: 1
      - all:
          - count, track, log, record, measure, monitor
          - error|mistake|failure|correction|problem ... again|repeat|return|recur*, repeat ...
            error|mistake|failure|correction
        near: ['<change>, fix']
        weight: 1

  - id: enforced
    title: Enforced
    question: Is approval or a trust boundary held by code or types, and not by a prompt?
    code: enforced
    unless: <elsewhere>, prompt ask|tell|instruct|remind
    claims:
      - all:
          - enforce|held|guaranteed|implemented|checked|live in|by|at|through ... <machinery>, <machinery> enforce,
            trust boundary ... <machinery>
        near: ['<approval>, boundary, guardrail, protected, self modif*|edit*, gate']
        weight: 3
      - all: ['enforce, hook, gate, compiled, <approval>', <machinery>]
        negated: prompt, prose, instructions, convention
        near: ['enforce*, <approval>, boundary, guardrail, correction, rule']
        unless: without, no
      - all:
          - <edit>
          - require|need|await|wait ... <approval>, <only> ... <person> ... <approval>, until|before ... <person> ...
            <approval>
        near: <own>
      - all: no|nothing|never ... <admit> ... without|unless|until ... <approval>
        near: <change>
      - all:
          - <machinery>
          - block|refuse|reject|forbid|prevent|deny|impossible ...
            unapproved|unauthorized|unauthorised|unreviewed|protected
        near: <change>
      - all: ['must|has|have|need ... <approval> by ... <person>, <person> must|has|have|need ... <approval>', '<edit>']
        near: <own>
        weight: 1
      - all:
          - not|never bypass|skip|circumvent|override|disable|evade, impossible to bypass|skip
          - check, gate, hook, <approval>, guard, boundary
        near: ['<own>, model, agent']
        weight: 1
      - all:
          - <approval>, trust boundary, guardrail
          - in|by code, hard coded, code level, programmatic*, by construction, type level
        near: <self>
        weight: 1
