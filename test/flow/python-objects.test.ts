import { CHAT, code, type Files, pair, py, STATELESS } from '../support/cells.ts';

const chat = (name: string, files: Files, cut: [string, string]): void =>
  pair(name, 'M->A', files, cut, { whole: CHAT, cut: STATELESS });

/** A chat whose memory is behind `save` and `load`. */
function kept(name: string, store: string, cut: [string, string]): void {
  const loop = code`
    from llm import complete
    while True:
        line = input()
        save(line + complete(f"{load()} {line}"))`;
  chat(name, { 'main.py': store + loop }, cut);
}

const NOTE = code`
  import os, time
  def save(text):
      open(os.path.join("notes", f"{time.time()}.md"), "w").write(text)`;

kept(
  'the files that os.walk finds',
  `${NOTE}def load():\n    return [open(os.path.join(top, n)).read() for top, _, names in os.walk("notes") for n in names]\n`,
  ['walk("notes")', 'walk("manuals")'],
);

kept(
  'the files that os.scandir finds',
  `${NOTE}def load():\n    return [open(entry.path).read() for entry in os.scandir("notes")]\n`,
  ['scandir("notes")', 'scandir("manuals")'],
);

kept(
  'a subscript of a shelf, and not another key',
  code`
    import shelve
    def save(text):
        with shelve.open("chat") as shelf:
            shelf["turns"] = shelf.get("turns", []) + [text]
    def load():
        with shelve.open("chat") as shelf:
            return shelf["turns"]`,
  ['return shelf["turns"]', 'return shelf["greeting"]'],
);

chat(
  'a list kept between the messages of a served websocket',
  py`
    import websockets
    from llm import complete
    async def talk(socket):
        turns = []
        async for line in socket:
            turns += [line, complete(f"{turns} {line}")]
    websockets.serve(talk, "", 8000)`,
  ['in socket:', 'in (await socket.recv()).split():'],
);

chat(
  'a list kept by a decorator',
  py`
    from llm import complete
    def remembering(ask):
        turns = []
        def wrapper(line):
            reply = ask(f"{turns} {line}")
            turns.extend((line, reply))
            return reply
        return wrapper
    @remembering
    def answer(line):
        return complete(line)
    while True:
        print(answer(input()))`,
  ['@remembering\n', ''],
);

chat(
  'a Django session',
  py`
    from django.urls import path
    from llm import complete
    def talk(request):
        turns = request.session.get("turns", [])
        line = request.POST["line"]
        request.session["turns"] = turns + [line, complete(f"{turns} {line}")]
    urlpatterns = [path("talk", talk)]`,
  ['get("turns"', 'get("theme"'],
);

const BLOCKS = py`
  import gradio as gr
  from llm import complete
  def talk(line, turns):
      return "", turns + [(line, complete(f"{turns} {line}"))]
  with gr.Blocks() as page:
      log = gr.Chatbot()
      box = gr.Textbox()
      box.submit(talk, [box, log], [box, log])
  page.launch()`;
chat('a Gradio component that is given back', BLOCKS, ['[box, log])', '[box, gr.Chatbot()])']);
chat('a Gradio component that is built on', BLOCKS, [
  'turns + [(line, complete(f"{turns} {line}"))]',
  '[complete(line)]',
]);

pair(
  'a Streamlit widget that is read by its key',
  'S->A',
  py`
    import streamlit as st
    from llm import complete
    def send():
        st.write(complete(st.session_state.line))
    st.text_input("Ask", key="line", on_change=send)`,
  ['key="line"', 'key="name"'],
  { whole: STATELESS, cut: [] },
);

const TURNS = code`
  turns = []
  while True:
      turns.append(input())
      turns.append(ask(str(turns)))`;

pair(
  'a reply that comes through a streamer',
  'record',
  {
    'main.py':
      code`
      from threading import Thread
      from transformers import AutoModelForCausalLM, AutoTokenizer, TextIteratorStreamer
      model = AutoModelForCausalLM.from_pretrained("small")
      tokenizer = AutoTokenizer.from_pretrained("small")
      def ask(text):
          pieces = TextIteratorStreamer(tokenizer)
          idle = TextIteratorStreamer(tokenizer)
          options = dict(tokenizer(text), streamer=pieces)
          Thread(target=model.generate, kwargs=options).start()
          return "".join(pieces)` + TURNS,
  },
  ['join(pieces)', 'join(idle)'],
  { whole: CHAT },
);

pair(
  'a reply that comes through http.client',
  'record',
  {
    'main.py':
      code`
      import http.client, json
      def ask(text):
          api = http.client.HTTPSConnection("api.openai.com")
          other = http.client.HTTPSConnection("example.com")
          api.request("POST", "/v1/chat/completions", json.dumps({"model": "m", "messages": [text]}))
          other.request("GET", "/motto")
          return api.getresponse().read()` + TURNS,
  },
  ['api.getresponse', 'other.getresponse'],
  { whole: CHAT },
);

chat(
  'a list kept between the messages of an aiohttp websocket',
  py`
    from aiohttp import web
    from llm import complete
    async def talk(request):
        socket = web.WebSocketResponse()
        turns = []
        async for item in socket:
            turns += [item.data, complete(f"{turns} {item.data} {request.query}")]
    web.Application().router.add_get("/talk", talk)`,
  ['in socket:', 'in ["a", "b"]:'],
);
