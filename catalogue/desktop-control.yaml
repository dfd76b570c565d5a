id: desktop-control
name: PyAutoGUI, pynput and nut.js
reference: https://pyautogui.readthedocs.io
packages:
  python: [pyautogui, pynput, keyboard, pyperclip, webbrowser]
  js: [robotjs, '@nut-tree/nut-js', '@nut-tree-fork/nut-js']
rules:
  - is: execute
    match:
      [click, doubleClick, rightClick, moveTo, dragTo, scroll, write, typewrite, type, press, hotkey, keyDown,
       typeString, keyTap, moveMouse, pressKey, setPosition, open]
    code: 0..
  - { is: input, match: [screenshot, screen.capture, screen.grab], from: screen }
  - { is: input, match: paste, from: user }
  - { is: handler, match: Listener, callback: [on_press, on_release, on_click, on_move, on_scroll], trigger: event }
  - { is: handler, match: add_hotkey, callback: 1, trigger: event }
