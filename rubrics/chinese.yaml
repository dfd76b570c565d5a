# Simplified Chinese, added to slogans.yaml and context.yaml. Each character is a word.
terms:
  zh-agent: 助手, 助理, 智能体, 机器人, 大模型, 语言模型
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
  run: 实验 (表明|结果|显示)|我们 (观察到|发现)
  presents: 是 一 (个|款|种|套)|我们 提出
  result: 提升|提高|优于|超过|降低|减少|准确率|达到
  silentSection: 相关 (工作|项目)|参考文献|致谢|鸣谢|路线图|(开发|未来|后续) (计划|规划|工作)|待办|更新日志|贡献|许可证|赞助
  limitsSection: 局限|局限性|限制|已知问题
  featureSection: 功能|特性|特点|亮点|概述|简介|摘要|方法|架构|原理
  weakSection: 安装|部署|配置|常见问题|示例|快速开始
  comparison: 对比|比较
  # Japanese is told by its kana; these characters mark Traditional Chinese, which the rules do not spell.
  foreign: 這|們|個|會|為|與|對|體|憶|說|從|將|過|時
