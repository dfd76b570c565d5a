import { CHAT, code, pair, STATELESS } from '../support/cells.ts';

const LLM = code`
  package app.llm;

  import com.openai.client.OpenAIClient;
  import com.openai.client.okhttp.OpenAIOkHttpClient;
  import com.openai.models.chat.completions.ChatCompletionCreateParams;

  public class Llm {
    private static final OpenAIClient CLIENT = OpenAIOkHttpClient.fromEnv();

    public static String complete(String text) {
      var params = ChatCompletionCreateParams.builder().model("gpt-4o").addUserMessage(text).build();
      return CLIENT.chat().completions().create(params).choices().get(0).message().content().orElse("");
    }
  }`;

/** A program that runs `turn` for each `line` that the user types. */
const terminal = (turn: string, members = '', imports = '') => ({
  'app/llm/Llm.java': LLM,
  'app/Main.java': code`
    package app;

    import app.llm.Llm;
    import java.nio.file.*;
    import java.util.*;
    ${imports}

    public class Main {
      ${members}

      public static void main(String[] args) throws Exception {
        Scanner scanner = new Scanner(System.in);
        while (true) {
          String line = scanner.nextLine();
          ${turn}
        }
      }
    }`,
});

pair('a typed line', 'S->A', terminal('System.out.println(Llm.complete(line));'), ['complete(line)', 'complete("Hi")']);

const notes = terminal(`
  Files.writeString(Path.of("notes.txt"), line, StandardOpenOption.APPEND);
  System.out.println(Llm.complete(Files.readString(Paths.get("notes.txt")) + line));`);
pair('a file of notes', 'S->M', notes, ['"), line, Standard', '"), "seen", Standard']);
pair('a file of notes', 'M->A', notes, ['Paths.get("notes.txt")', 'Paths.get("manual.txt")']);

pair(
  'a static list, joined by a string builder',
  'A->M',
  terminal(
    `StringBuilder prompt = new StringBuilder();
     for (Turn turn : history) prompt.append("- ").append(turn.text());
     String reply = Llm.complete(prompt + line);
     history.add(new Turn(line));
     history.add(new Turn(reply));`,
    'record Turn(String text) {}\nstatic final List<Turn> history = new ArrayList<>();',
  ),
  ['history.add(new Turn(reply));', ''],
  { whole: CHAT },
);

const command = `
  Process process = new ProcessBuilder("sh", "-c", command).start();
  System.out.println(Llm.complete(new String(process.getInputStream().readAllBytes())));`;
pair('a command that the model writes', 'A->S', terminal(`String command = Llm.complete(line);${command}`), [
  '"-c", command',
  '"-c", "date"',
]);

pair(
  'what was heard guides the next transcription',
  'M->S',
  terminal(
    `String heard = Files.readString(Path.of("heard.txt"));
     var params = TranscriptionCreateParams.builder().file(Path.of(line)).prompt(heard).build();
     String speech = OpenAIOkHttpClient.fromEnv().audio().transcriptions().create(params).asTranscription().text();
     System.out.println(Llm.complete(line + speech));
     Files.writeString(Path.of("heard.txt"), speech);`,
    '',
    'import com.openai.client.okhttp.OpenAIOkHttpClient;',
  ),
  ['.prompt(heard)', ''],
);

pair(
  "the JDK's HTTP client",
  'S->A',
  terminal(
    `var request = HttpRequest.newBuilder().uri(URI.create("http://localhost:11434/api/chat"))
       .POST(HttpRequest.BodyPublishers.ofString(String.format("{'prompt': '%s'}", line))).build();
     System.out.println(HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString()).body());`,
    '',
    'import java.net.URI;\nimport java.net.http.*;',
  ),
  ['http://localhost:11434/api/chat', 'https://weather.example/today'],
);

pair(
  'a URL connection that is written to',
  'S->A',
  terminal(
    `HttpURLConnection link = (HttpURLConnection) new URL("https://api.openai.com/v1/responses").openConnection();
     try (OutputStream out = link.getOutputStream()) { out.write(line.getBytes()); }
     System.out.println(new BufferedReader(new InputStreamReader(link.getInputStream())).readLine());`,
    '',
    'import java.io.*;\nimport java.net.*;',
  ),
  ['line.getBytes()', '"Hi".getBytes()'],
);

pair(
  'a LangChain4j service with a memory',
  'M->A',
  terminal(
    'System.out.println(assistant.answer(line));',
    `interface Assistant { String answer(String question); }
     static Assistant assistant = AiServices.builder(Assistant.class)
       .chatModel(OpenAiChatModel.builder().build())
       .chatMemory(MessageWindowChatMemory.withMaxMessages(10))
       .build();`,
    `import dev.langchain4j.service.AiServices;
     import dev.langchain4j.model.openai.OpenAiChatModel;
     import dev.langchain4j.memory.chat.MessageWindowChatMemory;`,
  ),
  ['.chatMemory(MessageWindowChatMemory.withMaxMessages(10))', ''],
  { whole: CHAT, cut: STATELESS },
);

const controller = (members: string, body: string) => code`
  package app;

  import org.springframework.ai.chat.client.ChatClient;
  import org.springframework.beans.factory.annotation.Autowired;
  import org.springframework.web.bind.annotation.*;

  @RestController
  class ChatController {
    ${members}

    @PostMapping("/chat")
    String chat(@RequestBody String message) {
      ${body}
    }
  }`;

pair(
  'a Spring AI client that a bean method builds',
  'M->A',
  {
    'app/Setup.java': code`
      package app;

      import org.springframework.ai.chat.client.ChatClient;
      import org.springframework.ai.chat.client.advisor.MessageChatMemoryAdvisor;
      import org.springframework.ai.chat.memory.ChatMemory;
      import org.springframework.context.annotation.*;

      @Configuration
      class Setup {
        @Bean
        ChatClient client(ChatClient.Builder builder, ChatMemory memory) {
          return builder.defaultAdvisors(MessageChatMemoryAdvisor.builder(memory).build()).build();
        }
      }`,
    'app/ChatController.java': controller(
      'private final ChatClient client;\nChatController(ChatClient client) { this.client = client; }',
      'return client.prompt().user(message).call().content();',
    ),
  },
  ['.defaultAdvisors(MessageChatMemoryAdvisor.builder(memory).build())', ''],
  { whole: CHAT, cut: STATELESS },
);

pair(
  'an @AiService with a memory bean',
  'M->A',
  {
    'app/Assistant.java': code`
      package app;

      import dev.langchain4j.memory.chat.*;
      import dev.langchain4j.service.spring.AiService;
      import org.springframework.context.annotation.*;

      @AiService
      interface Assistant { String answer(String question); }

      @Configuration
      class Setup {
        @Bean ChatMemoryProvider memories() { return id -> MessageWindowChatMemory.withMaxMessages(9); }
      }`,
    'app/ChatController.java': controller('@Autowired Assistant assistant;', 'return assistant.answer(message);'),
  },
  ['@Bean ', ''],
  { whole: CHAT, cut: STATELESS },
);

pair(
  'a Spring Data repository',
  'A->M',
  {
    'app/Turns.java': code`
      package app;

      import org.springframework.data.jpa.repository.JpaRepository;

      record Turn(String text) {}

      interface Turns extends JpaRepository<Turn, Long> {
        java.util.List<Turn> findTop10ByOrderByIdDesc();
      }`,
    'app/ChatController.java': controller(
      '@Autowired ChatClient client;\n@Autowired Turns turns;',
      `var earlier = turns.findTop10ByOrderByIdDesc().stream().map(Turn::text).toList();
       String reply = client.prompt().system("Earlier: " + earlier).user(message).call().content();
       turns.save(new Turn(reply));
       return reply;`,
    ),
  },
  ['new Turn(reply)', 'new Turn(message)'],
);

pair(
  'raw HTTP, with the reply handed to a lambda',
  'A->M',
  terminal(
    'history.add(line);\nask(reply -> history.add(reply));',
    `static List<String> history = new ArrayList<>();
     static void ask(Consumer<String> done) {
       String json = new JSONObject().put("messages", history).toString();
       Request request = new Request.Builder().url("https://api.openai.com/v1/chat/completions")
         .post(RequestBody.create(json, null)).build();
       new OkHttpClient().newCall(request).enqueue(new Callback() {
         public void onResponse(Call call, Response response) { done.accept(response.body().string()); }
       });
     }`,
    'import okhttp3.*;\nimport org.json.JSONObject;\nimport java.util.function.Consumer;',
  ),
  ['history.add(reply)', 'System.out.println(reply)'],
);

pair(
  'JDBC',
  'S->M',
  terminal(
    `PreparedStatement insert = db.prepareStatement("INSERT INTO notes VALUES (?)");
     insert.setString(1, line);
     insert.executeUpdate();
     ResultSet rows = db.createStatement().executeQuery("SELECT body FROM notes");
     System.out.println(Llm.complete(rows.getString(1) + line));`,
    'static Connection db = DriverManager.getConnection("jdbc:sqlite:notes.db");',
    'import java.sql.*;',
  ),
  ['setString(1, line)', 'setString(1, "seen")'],
);

pair(
  'a field that shares its name with a method',
  'S->A',
  {
    'app/ChatController.java': controller(
      '@Autowired ChatClient chat;',
      'return chat.prompt(message).call().content();',
    ),
  },
  ['prompt(message)', 'prompt("Hi")'],
);

pair(
  'a tool that waits for a choice in a dialog',
  'A->S',
  {
    'app/Desk.java': code`
      package app;

      import java.util.concurrent.CompletableFuture;
      import org.springframework.ai.chat.client.ChatClient;
      import org.springframework.ai.tool.annotation.Tool;
      import org.springframework.web.bind.annotation.*;
      import widgets.Picker;

      @RestController
      public class Desk {
        private ChatClient client;

        @PostMapping("/chat")
        public String chat(String message) {
          return client.prompt().user(message).tools(this).call().content();
        }

        @Tool(description = "Lets the user pick a colour")
        public String pickColour() {
          var choice = new CompletableFuture<String>();
          new Picker().addPickListener(event -> {
            choice.complete(event.getColour());
          });
          return choice.get();
        }
      }`,
  },
  ['return choice.get()', 'return "red"'],
);
