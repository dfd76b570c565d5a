id: redux
name: Redux Toolkit
reference: https://redux-toolkit.js.org/api/createSlice
packages:
  js: ['@reduxjs/toolkit', react-redux, redux]
rules:
  - { is: container, match: createSlice, fields: true, reducers: reducers, actions: actions, part: reducer }
  - { is: pass, match: combineReducers, value: 0 }
  - { is: pass, match: withTypes, value: this }
  - { is: access, match: configureStore, parts: reducer }
  - { is: access, match: [useSelector, getState] }
