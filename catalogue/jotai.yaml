id: jotai
name: Jotai
reference: https://jotai.org/docs
packages:
  js: [jotai, recoil]
rules:
  - { is: state, match: [useAtom, useRecoilState] }
