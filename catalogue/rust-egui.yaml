id: rust-egui
name: egui
reference: https://docs.rs/egui
packages:
  rust: [egui, eframe]
rules:
  - { is: handler, match: App.update, trigger: event, as: override }
  - { is: input, match: [text_edit_singleline, text_edit_multiline], from: user, into: 0, anyReceiver: true }
  - { is: input, match: [TextEdit.singleline, TextEdit.multiline], from: user, into: 0 }
