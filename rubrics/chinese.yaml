# Simplified Chinese. Each character is a word, so ~6 is up to six characters.
terms:
  zh-keep: 保存, 存储, 储存, 记录, 记住, 记下, 保留, 持久化, 写入, 存入, 沉淀, 积累, 归档
  zh-memory: 记忆, 用户画像, 经验库, 经验池, (对话|聊天|会话|交互) (历史|记录), (历史|过往|过去|以往|之前) (的 )?(对话|会话|交互|经验|消息|聊天)
  zh-sensed: 偏好, 喜好, 习惯, 对话, 聊天, 事实, 说过的, (用户|个人|关键|重要) (的 )?(信息|输入|消息), 屏幕内容, 观察
  zh-input: <zh-sensed>, 消息, 问题, 指令, 请求, 语音, 图片, 图像, 画面, 屏幕, 邮件, 输入, 需求
  zh-deed: 轨迹, 回复, 决策, 工具调用, (执行|操作|行动|任务) (历史|记录|过程|步骤), (对话|聊天|会话) (历史|记录), 做过的
  zh-lesson: 经验, 教训, 反思
  zh-result: 反馈, 评分, 纠正, (执行|运行|任务|测试|操作) (的 )?结果, 成败, 奖励
  zh-fault: 错误, 失败, 报错, 异常
  zh-fix: 修正, 修复, 纠正, 纠错, 调整, 改进, 重试, 优化, 重新规划
  zh-mechanism: 提示词, prompts?, 技能, skills?, 规则, 策略, 权重
  zh-revise: 改写, 重写, 修改, 优化, 更新, 改进, 创建, 生成, 编写, 进化, 迭代, 提炼
  zh-later: 后续, 以后, 之后, 下次, 下一次, 未来的
  zh-use: 检索, 召回, 回忆, 读取, 加载, 注入, 调用, 复用, 使用, 利用, 参考, 应用, 搜索
  zh-not: 不会, 从不, 绝不, 不
  zh-agent: 助手, 助理, 智能体, 机器人, 大模型, 语言模型
cells:
  S->A:
    claims:
      - weight: 2
        match: (根据|理解|分析|读取|接收|识别) ~8 <zh-input> ~12 (回复|回答|生成|执行|决定|建议)
  S->M:
    claims:
      - weight: 3
        match:
          - (<zh-keep>|提取|抽取) ~10 <zh-sensed>
          - <zh-sensed> ~12 (<zh-keep>|提取|抽取) ~6 (记忆|数据库|本地|画像)
      - weight: 1
        match:
          - (保存|存储|积累) 的 记忆
          - (长期|持久|持久化|永久|跨会话|长短期) (的 )?记忆
          - (学习|了解) (你|您|用户) ~3 (偏好|喜好|习惯)
          - (构建|更新|生成|形成|写入|存入|提取) ~4 (记忆|用户画像)
      - weight: 1
        match:
          - 记住|记得 (你|您|用户)
          - 记忆 ~4 (存储|保存|提取|写入|更新|持久化)
          - (总结|整理|压缩) ~8 (对话|聊天) ~8 记忆
    denials:
      - &stateless 是无状态的|没有 (长期 )?记忆
      - <zh-not> <zh-keep> ~5 (对话|聊天|消息)
  M->A:
    claims:
      - weight: 3
        match:
          - (<zh-use>|根据|基于|结合) ~8 <zh-memory>
          - <zh-memory> ~12 (注入|个性化|用于|指导|召回|检索)
      - weight: 1
        match:
          - (根据|基于|结合) ~6 (偏好|喜好|习惯) ~10 (回复|回答|推荐|建议|调整)
          - 记住 ~20 (<zh-later>|个性化|跨会话)
      - weight: 1
        match:
          - (上下文|多轮对话) 记忆|记忆 ~8 (上下文|提示词|回复|回答)
          - (根据|基于|结合|参考) ~6 (历史|<zh-lesson>)
    denials: *stateless
  A->S:
    claims:
      - weight: 2
        match:
          - (主动|向用户|向你) ~2 (询问|提问|追问|确认|澄清)|追问|询问用户
          - (联网|网络|网页|互联网) (搜索|检索|浏览)|(搜索|浏览|抓取) ~2 (网页|互联网|网络)
          - (调用|使用) ~6 工具 ~6 (获取|查询|搜索|查看|收集)
          - (决定|判断) (是否|何时) ~4 (搜索|查询|观察|查看|截图)
      - weight: 1
        match:
          - (自动|自主|主动) ~3 (搜索|查询|浏览|探索|截图|查看)|(访问|读取) ~2 (网页|互联网)
  M->S:
    claims:
      - weight: 2
        match:
          - (<zh-memory>|已 (保存|存储|注册) 的 (声纹|人脸)) ~8 (识别|辨认|理解|解读|过滤) ~4 (说话人|人脸|身份|画面|场景|语音|输入|指代)
          - <zh-memory> ~6 (调整|引导|指导|决定) ~4 (采样|感知|注意力)
    denials: *stateless
  A->M:
    claims:
      - weight: 2
        match:
          - (<zh-keep>|总结|提炼) ~8 <zh-lesson>
          - <zh-lesson> ~8 <zh-keep>
    denials: *stateless
  record:
    claims:
      - weight: 2
        unless: 调试|审计|排查|遥测
        match:
          - <zh-keep> ~8 <zh-deed>
          - <zh-deed> ~8 (保存|存储|持久化|写入|存入)
    denials: *stateless
  outcome:
    claims:
      - weight: 2
        unless: 问卷|欢迎|issues?|交流群
        match:
          - (<zh-keep>|收集|追踪) ~10 <zh-result>
          - <zh-result> ~8 (<zh-keep>|更新记忆)
          - 从 ~6 (<zh-result>|<zh-fault>) ~2 (学习|总结|提炼)
      - weight: 1
        match:
          - (接受|拒绝|忽略|采纳|点赞) ~20 (记住|记录|学习|下一轮|下次)
  attribution:
    claims:
      - weight: 2
        match:
          - (分析|反思|根据|基于|检测|检查|验证) ~8 (<zh-result>|<zh-fault>) ~12 <zh-fix>
          - 自我 (反思|纠错|修正|纠正)|自动 (修复|纠正) ~4 <zh-fault>
      - weight: 1
        match:
          - (拒绝|<zh-fault>) ~20 (不同的|重新|反思|自动修复|自动修正)
          - (反思|复盘) ~8 (<zh-fix>|<zh-result>|<zh-fault>|<zh-lesson>)
          - (验证|检查|评估) ~4 (结果|是否成功|是否完成)
  revision:
    claims:
      - weight: 3
        match: <zh-revise> (自己|自身) (的 )?(系统 )?(<zh-mechanism>|代码|源码|工具)
      - weight: 1
        match:
          - (自动|自主|自行) ~4 <zh-revise> ~5 <zh-mechanism>
          - (沉淀|提炼|固化|转化) (为|成) ~5 (技能|skills?|规则)
    denials: <zh-not> <zh-revise> (自己|自身)
  later_use:
    claims:
      - weight: 2
        match:
          - <zh-later> ~8 <zh-use> ~2 (<zh-revise>|学到|习得) ~3 <zh-mechanism>
          - (<zh-revise>|学到|习得|沉淀) ~6 <zh-mechanism> ~8 <zh-later> ~8 (<zh-use>|生效)
slogans:
  - needs: [revision, later_use]
    match: 自 (我 )?(进化|演化|改进|迭代)
  - needs: [S->M, M->A]
    match: 越用越 (聪明|懂你|好用)|永不遗忘|第二大脑
context:
  assistant: <zh-agent>
  mention: <zh-agent>|记忆|对话|用户|技能
  system: <zh-agent>|它|系统|框架|本项目
  systemLead: (<zh-agent>|它|系统)( (可以|能够|会|能|将))*( :)?$
  user: (你|您|用户|开发者) (也 |还 )?(可以|可|需要|应该|必须|能)|请(?! 求)
  author: 我们
  others: (现有|传统|其他|大多数|多数|以往|已有) (的 )?(ai )?(<zh-agent>|方法|系统|工作|研究|框架|产品|agents?)
  byHand: 手动|手工|人工(?! 智)
  subordinate: (当|如果|不同于|相比|与) [^,;]* ,
  clauseBreak: 但|而是|因此|所以|然后
  negation: 不|没有|无法|未|从未|禁止|缺乏|难以|无需
  notNegation: 不 (断|仅|但|同|只|止|足|确定|明确|清楚)|未来|永不遗忘|无需 (人工|手动) (干预 )?
  hedge: 也许|或许|有望|假设|希望|设想
  planned: (未来|后续|今后) (的 )?(版本|工作|将|计划)|计划 (支持|添加|增加|实现|中)|即将|尚未|暂未|开发中|敬请期待|待实现|将支持
  condition: 如果|默认|模式|除非|关闭|服务器|云端|第三方|敏感|仅|但|模型|时
  otherSense: 内存|显存|记忆 (曲线|棉)
  run: 实验 (表明|结果|显示)|我们 (观察到|发现)
  silentSection: 相关 (工作|项目)|参考文献|致谢|鸣谢|路线图|(开发|未来|后续) (计划|规划|工作)|待办|更新日志|贡献|许可证|赞助
  limitsSection: 局限|局限性|限制|已知问题
  featureSection: 功能|特性|特点|亮点|概述|简介|摘要|方法|架构|原理
  weakSection: 安装|部署|配置|常见问题|示例|快速开始
  comparison: 对比|比较
  # Japanese is told by its kana; these characters mark Traditional Chinese, which the rules do not spell.
  foreign: 這|們|個|會|為|與|對|體|憶|說|從|將|過|時
