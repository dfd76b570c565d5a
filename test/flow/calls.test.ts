import { CHAT, code, pair, py } from '../support/cells.ts';

const posting = (body) => py`
  import os
  import requests

  question = input()
  print(requests.post(os.environ["SERVER"], json=${body}).json())`;

pair(
  'messages go to a configured server that needs no model name',
  'S->A',
  posting('{"messages": [{"role": "user", "content": question}], "stream": False}'),
  [', "stream": False', ', "channel": "general"'],
);

pair(
  'a prompt goes to a configured server with sampling options',
  'S->A',
  posting('dict(prompt=question, n_predict=64)'),
  ['n_predict', 'priority'],
);

pair(
  'a model and an input ask for an answer, not an embedding',
  'S->A',
  posting('{"model": "small", "input": question, "max_output_tokens": 64}'),
  ['max_output_tokens', 'dimensions'],
);

const STEPS = Array.from({ length: 40 }, (_, at) => `func step${at}(b []byte) []byte { return step${at + 1}(b) }`);

pair(
  'a body is built far from where it is sent',
  'S->A',
  {
    'go.mod': 'module example.com/chat\n',
    'main.go': code`
      package main

      import (
        "bufio"
        "bytes"
        "encoding/json"
        "net/http"
        "os"
      )

      type Request struct {
        Model    string
        Messages []string
        Lines    []string
      }

      ${STEPS.join('\n')}
      func step40(b []byte) []byte { return b }

      func main() {
        line, _ := bufio.NewReader(os.Stdin).ReadString('\n')
        body, _ := json.Marshal(&Request{Model: "small", Messages: []string{line}})
        req, _ := http.NewRequest("POST", os.Getenv("SERVER"), bytes.NewBuffer(step0(body)))
        http.DefaultClient.Do(req)
      }`,
  },
  ['Messages: []', 'Lines: []'],
);

pair(
  'a class from a dict() registry hands its keywords on by name',
  'M->A',
  py`
    from llm import complete

    def echo(text):
        return text

    class Base:
        def __init__(self, ask, show):
            self.ask = ask
            self.show = show
            self.past = []

        def turn(self, text):
            self.past.append(text)
            reply = self.ask("\n".join(self.past))
            self.past.append(reply)
            print(self.show(text))

    class Agent(Base):
        def __init__(self, **kwargs):
            super().__init__(**kwargs)

    AGENTS = dict(plain=Agent)
    agent = AGENTS[input()](ask=complete, show=echo)
    while True:
        agent.turn(input())`,
  ['ask=complete, show=echo', 'ask=echo, show=complete'],
  { whole: CHAT },
);

pair(
  'the answer of a model that is asked over HTTP is not the result of its command',
  'outcome',
  py`
    import os
    import subprocess
    import requests

    past = []
    while True:
        past.append(input())
        reply = requests.post(os.environ["SERVER"], json={"model": "small", "messages": past}).json()["text"]
        past.append(reply)
        result = subprocess.check_output(reply, shell=True)
        past.append(result)`,
  ['past.append(result)', 'print(result)'],
);
