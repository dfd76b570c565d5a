id: electron
name: Electron
reference: https://www.electronjs.org/docs/latest/api/ipc-main
packages:
  js: [electron]
rules:
  - { is: subscribe, match: [ipcMain.handle, ipcMain.handleOnce], key: 0, callback: 1, republishes: true }
  - { is: subscribe, match: [ipcMain.on, ipcRenderer.on], key: 0, callback: 1 }
  - { is: handler, match: [ipcMain.handle, ipcMain.on], callback: 1, trigger: request, route: 0 }
  - { is: publish, match: ipcRenderer.invoke, key: 0, value: 1.., replies: true }
  - { is: publish, match: [ipcRenderer.send, webContents.send], key: 0, value: 1.. }
  - { is: handler, match: globalShortcut.register, callback: 1, trigger: event }
  - { is: input, match: [desktopCapturer.getSources, capturePage], from: screen }
  - { is: input, match: clipboard.readText, from: user }
  - { is: send, match: Notification, value: 0 }
  - { is: execute, match: [shell.openExternal, shell.openPath, executeJavaScript], code: 0 }
