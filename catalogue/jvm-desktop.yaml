id: jvm-desktop
name: Swing, JavaFX and JLine
reference: https://docs.oracle.com/javase/tutorial/uiswing/
packages:
  jvm: [javax.swing, java.awt, javafx, org.jline]
rules:
  - { is: handler, match: [addActionListener, setOnAction], callback: 0, trigger: event }
  - { is: handler, match: FXML, trigger: event }
  - { is: input, match: ['*TextField.getText', '*TextArea.getText', showInputDialog], from: user }
  - { is: input, match: readLine, on: [LineReader, LineReaderBuilder], from: user, prompt: 0 }
  - { is: input, match: createScreenCapture, from: screen }
