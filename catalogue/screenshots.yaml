id: screenshots
name: MSS and screenshot-desktop
reference: https://python-mss.readthedocs.io
packages:
  python: [mss, pyscreenshot, dxcam]
  js: [screenshot-desktop]
rules:
  - { is: input, match: [grab, shot, '()'], from: screen }
