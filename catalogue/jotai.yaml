id: jotai
name: Jotai
reference: https://jotai.org/docs
packages:
  js: [jotai, recoil]
rules:
  - { is: container, match: [atom, atomWithStorage, atomWithReset] }
  - { is: access, match: [useAtom, useRecoilState], of: 0, gives: pair }
  - { is: access, match: [useAtomValue, useRecoilValue, '*Store.get'], of: 0 }
  - { is: access, match: [useSetAtom, useSetRecoilState], of: 0, gives: setter }
  - { is: access, match: '*Store.set', of: 0, gives: nothing }
