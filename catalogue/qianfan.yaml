id: qianfan
name: Baidu Qianfan
reference: https://github.com/baidubce/bce-qianfan-sdk
packages:
  python: [qianfan]
rules:
  - { is: model, match: ['*Completion.do', '*Completion.ado'] }
