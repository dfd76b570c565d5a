# The order-free pass: a sentence claims a rule's cells when it holds a word of each of the rule's concepts.
# An entry is a word, a phrase or a `stem*` of 4 to 12 letters. docs/claims.md gives the syntax.

concepts:
  keep: >-
    store, stores, stored, storing, save, saves, saved, saving, persist*, retain*, keep*, kept, preserv*, remember*,
    memoriz*, memoris*, accumulat*, maintain*, archiv*, records, recorded, recording, track, tracks, tracked,
    保存, 存储, 储存, 记录, 记住, 保留, 持久, 积累, 沉淀, 写入
  gather: >-
    gather*, collect*, extract*, distil*, captur*, learn*, summariz*, summaris*, consolidat*, adds, added, adding,
    append*, writes, written, grow*, updates, updated, updating, builds, constructs, induc*, 提取, 总结, 提炼, 学习, 更新
  reuse: >-
    reus*, recall*, retriev*, uses, using, utiliz*, utilis*, leverag*, inject*, refer to, refers, consult*, draws,
    applies, inform, informs, guides, personaliz*, personalis*, tailor*, adapts, receives, included, fed, feeds,
    as context, based on, 检索, 回忆, 召回, 复用, 利用, 注入, 参考, 结合, 基于, 根据
  resume: continue, continues, continued, continuing, continuity, resum*, pick up, picks up, restor*, 继续, 恢复, 延续
  talk: conversation, conversations, chats, dialog, dialogs, dialogue*, chat session, chat sessions, 对话, 会话, 聊天
  history: >-
    chat history, chat histories, conversation history, conversation histories, message history, interaction history,
    session history, dialogue history, conversation context, conversational memory, conversation memory,
    previous messages, past messages, earlier messages, 对话历史, 历史对话, 聊天记录, 会话历史, 历史消息, 多轮对话
  personal: >-
    preference*, facts, habits, interests, about you, about the user, user profile, user profiles, observations,
    interactions, user inputs, user information, transcripts, 偏好, 习惯, 画像, 喜好, 用户信息
  memory: memory, memories, 记忆
  lasting: long term, short term, persistent, episodic, semantic, lifelong, across sessions, 长期, 短期, 持久
  experience: >-
    experiences, past experience, from experience, trajector*, reflections, self reflection, lessons, insights,
    learnings, episodes, action history, execution history, task history, 经验, 轨迹, 教训
  deed: actions, attempt, attempts, responses, replies, decisions, solutions, findings, tool calls, 行动, 回复, 决策
  past: past, previous, previously, prior, earlier, historical, last, history, 历史, 过去, 之前, 以往
  result: >-
    feedback, outcome*, reward, rewards, ratings, corrections, successes, failures, mistakes, successful, exit codes,
    反馈, 奖励, 成败, 失败
  fault: >-
    error, errors, fail, fails, failed, failure*, mistake*, crash*, bugs, went wrong, incorrect, obstacles,
    错误, 失败, 报错
  mend: >-
    fixes, fixing, fixed, corrects, correcting, repair*, retry, retries, revis*, refin*, replan*, rerun*, diagnos*,
    reflect*, recover*, debugs, adjusts, learns, 修正, 修复, 纠正, 重试, 反思
  critique: >-
    self correct, self corrects, self correcting, self correction, self reflection, self reflections, self reflect,
    self verification, self critique, self debugging, self healing, reflect on, reflects on, reflecting on, 自我反思, 自我纠正
  check: verifies, validates, evaluates, critiques, assesses, reviews, judges, 验证, 评估
  work: its own, actions, attempt, attempts, each change, each step, outcome*, 自己, 执行结果
  change: >-
    rewrit*, evolv*, refines, refining, optimizes, optimizing, improves, improving, modifies, modifying, acquir*,
    learns, learning, induc*, distil*, accumulat*, growing, 改写, 进化, 习得, 沉淀
  make: creat*, generat*, writes, builds, expand*, edits, updates, 生成, 创建, 优化
  unaided: its own, their own, itself, autonomous*, on the fly, 自己, 自主, 自身
  mechanism: >-
    skill, skills, prompts, system prompt, playbook*, strategies, heuristics, workflows, new tools, own code,
    source code, codebase, lessons, 技能, 提示词, 策略
  acquired: learned, learnt, acquired, evolved, induced, distilled, improved, optimized, discovered, 学到, 习得
  learned: learned, learnt, acquired, 学到, 习得
  tool: tools, 工具
  later: reus*, future, subsequent*, later, next, new tasks, utiliz*, applies, applied, 复用, 后续, 下次
  seek: >-
    searches, searching, browses, browsing, explores, exploring, queries, fetches, crawls, scrapes, navigates,
    inspects, investigates, looks up, 搜索, 浏览, 探索
  world: web, internet, online, website*, environment, world, sources, files, codebase, pages, 网页, 网络, 联网, 环境
  ask: asks, asking, requests, 询问, 追问
  doubt: clarif*, confirmation, approval, permission, missing, ambigu*, unclear, 确认, 澄清
  invoke: can call, it calls, calling, invokes, executes, 调用
  # Words that put a sentence outside the assistant's own loop.
  aside: >-
    telemetry, analytics, debugging, observability, dataset*, survey*, participants, api key, tutorial*, in memory,
    delet*, turned off, github issues, discord, pull request, user experiences, 调试, 问卷, 数据集, 删除

# `all` must stand in the sentence. `near` may also stand in the heading or the
# sentence before. A rule lists every cell that follows from it: a conversation holds both sides' words.
rules:
  - { all: [keep, talk], cells: [S->M, M->A, A->M, record] }
  - { all: [resume, talk], cells: [S->M, M->A, A->M, record] }
  - { all: [history], cells: [S->M, M->A, A->M, record] }
  - { all: [reuse, past, talk], cells: [S->M, M->A] }
  - { all: [keep, personal], cells: [S->M] }
  - { all: [gather, personal], cells: [S->M] }
  - { all: [reuse, personal], near: memory, cells: [S->M, M->A] }
  - { all: [memory, talk], cells: [S->M, M->A] }
  - { all: [memory, lasting], cells: [S->M, M->A] }
  - { all: [reuse, memory], cells: [M->A] }
  - { all: [keep, experience], cells: [A->M] }
  - { all: [keep, experience], near: reuse, cells: [record, M->A] }
  - { all: [keep, experience], near: memory, cells: [record, M->A] }
  - { all: [gather, experience], cells: [A->M, record, M->A] }
  - { all: [reuse, experience], cells: [A->M, record, M->A] }
  - { all: [keep, deed], near: memory, cells: [A->M, record] }
  - { all: [gather, deed], near: memory, cells: [A->M, record] }
  - { all: [reuse, past, deed], cells: [A->M, record, M->A] }
  - { all: [keep, result], near: memory, cells: [outcome] }
  - { all: [keep, result], near: past, cells: [outcome] }
  - { all: [gather, result], cells: [outcome] }
  - { all: [mend, fault], cells: [attribution] }
  - { all: [critique], cells: [attribution] }
  - { all: [check, work], cells: [attribution] }
  - { all: [change, mechanism], cells: [revision] }
  - { all: [make, mechanism, unaided], cells: [revision] }
  - { all: [later, acquired, mechanism], cells: [later_use, revision, M->A] }
  - { all: [later, change, mechanism], cells: [later_use, M->A] }
  - { all: [reuse, acquired, mechanism], cells: [later_use, revision, M->A] }
  - { all: [reuse, learned, tool], cells: [later_use, revision, M->A] }
  - { all: [seek, world], cells: [A->S] }
  - { all: [ask, doubt], cells: [A->S] }
  - { all: [invoke, tool], cells: [A->S] }
