import { CHAT, code, pair, STATELESS } from '../support/cells.ts';

const LLM = code`
  package app.llm

  import com.aallam.openai.api.chat.*
  import com.aallam.openai.client.OpenAI

  private val client = OpenAI(System.getenv("KEY"))

  suspend fun complete(text: String): String {
    val request = ChatCompletionRequest(model = ModelId("gpt-4o"), messages = listOf(ChatMessage.User(text)))
    return client.chatCompletion(request).choices.first().message.content.orEmpty()
  }`;

/** A program that runs `turn` for each `line` that the user types. */
const terminal = (turn: string, declarations = '') => ({
  'app/llm/Llm.kt': LLM,
  'app/Main.kt': code`
    package app

    import app.llm.complete
    import java.io.File
    ${declarations}

    fun main() = runBlocking {
      while (true) {
        val line = readlnOrNull() ?: break
        ${turn}
      }
    }`,
});

pair('a typed line in a template', 'S->A', terminal('println(complete("Answer $line."))'), ['$line', '\\$line']);

const notes = terminal(`
  File("notes.txt").appendText(line)
  println(complete(File("notes.txt").readText() + line))`);
pair('a file of notes', 'S->M', notes, ['appendText(line)', 'appendText("seen")']);
pair('a file of notes', 'M->A', notes, ['"notes.txt").readText', '"manual.txt").readText']);

pair(
  'scope functions, a builder and an extension',
  'A->M',
  terminal(
    `Log.turns += Turn(line)
     complete(Log.turns.render()).also { Log.turns.add(Turn(it)) }.let(::println)`,
    `data class Turn(val text: String)
     object Log {
       val turns = mutableListOf<Turn>()
     }
     fun List<Turn>.render() = buildString { for (turn in this@render) appendLine(turn.text) }`,
  ),
  ['Log.turns.add(Turn(it))', 'println(it)'],
  { whole: CHAT },
);

pair(
  'a command that the model writes',
  'A->S',
  terminal(`
    val process = ProcessBuilder("sh", "-c", complete(line)).start()
    println(complete(process.inputStream.bufferedReader().use { it.readText() }))`),
  ['"-c", complete(line)', '"-c", "date".also { println(complete(line).length) }'],
);

pair(
  'what was heard guides the next transcription',
  'M->S',
  terminal(
    `val heard = File("heard.txt").readText()
     val speech = OpenAI("key").transcription(TranscriptionRequest(audio = FileSource(line), prompt = heard)).text
     println(complete(line + speech))
     File("heard.txt").writeText(speech)`,
    'import com.aallam.openai.client.OpenAI',
  ),
  [', prompt = heard', ''],
);

/** An Android app whose screen hands what is typed to `ChatViewModel.send`. */
const android = (viewModel: string) => ({
  'app/llm/Llm.kt': LLM,
  'app/MainActivity.kt': code`
    package app

    import androidx.activity.ComponentActivity
    import androidx.compose.material3.*

    class MainActivity : ComponentActivity() {
      override fun onCreate(saved: Bundle?) {
        setContent { Screen() }
      }
    }

    @OptIn(ExperimentalMaterial3Api::class)
    @Composable
    private fun Screen() {
      val chat = hiltViewModel<ChatViewModel>()
      Composer { chat.send(it) }
    }

    @Composable
    fun Composer(hint: String = "", onSend: (String) -> Unit) {
      var typed by remember { mutableStateOf("") }
      TextField(value = typed, onValueChange = { typed = it })
      Button(onClick = { if (!typed.isBlank()) onSend(typed) }) { Text("Send") }
    }`,
  'app/ChatViewModel.kt': `package app\n\nimport app.llm.complete\n${viewModel}\n`,
});

pair(
  'a state flow in a view model',
  'M->A',
  android(`
data class UiState(val messages: List<String> = emptyList(), val question: String = "")

class ChatViewModel : ViewModel() {
  private val _state = MutableStateFlow(UiState())
  val state = _state.asStateFlow()

  fun send(text: String) {
    _state.update { it.copy(question = text, messages = it.messages + text) }
    viewModelScope.launch {
      val reply = complete(state.value.messages.joinToString { "- $it" })
      _state.value = _state.value.copy(messages = _state.value.messages + reply)
    }
  }
}`),
  ['state.value.messages.joinToString { "- $it" }', 'state.value.question'],
  { whole: CHAT, cut: STATELESS },
);

pair(
  'Room and Retrofit, injected by Hilt',
  'A->M',
  android(`
import androidx.room.*
import retrofit2.http.*

@Entity(tableName = "chat_log")
data class Row(val text: String)

@Dao
interface Rows {
  @Insert
  suspend fun insert(row: Row)

  @Query("SELECT * FROM chat_log")
  fun all(): Flow<List<Row>>
}

interface Api {
  @POST("chat/completions")
  suspend fun ask(@Body body: Map<String, Any>): Answer
}

@HiltViewModel
class ChatViewModel @Inject constructor(private val rows: Rows, private val api: Api) : ViewModel() {
  fun send(text: String) = viewModelScope.launch {
    rows.insert(Row(text))
    val answer = api.ask(mapOf("messages" to rows.all().first().map { it.text }))
    rows.insert(Row(answer.content))
  }
}`),
  ['rows.insert(Row(answer.content))', 'println(answer.content)'],
  { whole: CHAT },
);

pair(
  'a reply streamed from OkHttp through a flow',
  'A->M',
  android(`
import okhttp3.*

fun stream(history: List<String>) = callbackFlow {
  val json = JSONObject().apply { put("messages", JSONArray(history)) }
  val request = Request.Builder().url("$BASE/chat/completions").post(json.toString().toRequestBody()).build()
  EventSources.createFactory(OkHttpClient()).newEventSource(request, object : EventSourceListener() {
    override fun onEvent(source: EventSource, id: String?, type: String?, data: String) {
      trySend(data)
    }
  })
}

class ChatViewModel : ViewModel() {
  private val history = mutableListOf<String>()

  fun send(text: String) = viewModelScope.launch {
    history.add(text)
    var reply = ""
    stream(history).collect { piece -> reply += piece }
    history.add(reply)
  }
}`),
  ['trySend(data)', 'trySend("…")'],
);

pair(
  'DataStore preferences',
  'M->A',
  android(`
import androidx.datastore.preferences.core.*

val FACTS = stringPreferencesKey("facts")
val THEME = stringPreferencesKey("theme")

class ChatViewModel(private val dataStore: DataStore<Preferences>) : ViewModel() {
  fun send(text: String) = viewModelScope.launch {
    complete(text + dataStore.data.map { it[FACTS] }.first())
    dataStore.edit { saved -> saved[FACTS] = text }
  }
}`),
  ['it[FACTS]', 'it[THEME]'],
  { cut: STATELESS },
);

pair(
  'a Gemini chat session',
  'M->A',
  android(`
import com.google.ai.client.generativeai.GenerativeModel

class ChatViewModel(private val model: GenerativeModel) : ViewModel() {
  private val session = model.startChat()

  fun send(text: String) = viewModelScope.launch { println(session.sendMessage(text).text) }
}`),
  ['session.sendMessage', 'model.startChat().sendMessage'],
  { whole: CHAT, cut: STATELESS },
);

pair(
  'a Ktor route that asks through a Ktor client',
  'M->A',
  {
    'app/Server.kt': code`
      package app

      import io.ktor.client.HttpClient
      import io.ktor.server.routing.*

      val http = HttpClient()
      val history = mutableListOf<String>()

      fun Application.module() {
        routing {
          post("/chat") {
            val message = call.receiveText()
            history.add(message)
            val reply = http.post("https://api.anthropic.com/v1/messages") {
              setBody(buildJsonObject { putJsonArray("messages") { history.forEach { add(it) } } })
            }
            call.respondText(reply.bodyAsText())
          }
        }
      }`,
  },
  ['history.forEach { add(it) }', 'add(message)'],
  { cut: STATELESS },
);

pair(
  'code after an elvis that returns',
  'A->M',
  terminal(
    'answer(line)',
    `suspend fun answer(line: String) {
      val reply = complete(File("notes.txt").readText() + line) ?: return
      File("notes.txt").appendText(reply)
    }`,
  ),
  ['?: return', '; return'],
);

const streamed = {
  'app/Main.kt': code`
    package app

    import io.ktor.client.HttpClient
    import io.ktor.client.request.preparePost
    import io.ktor.client.request.setBody
    import java.io.File
    import kotlinx.coroutines.flow.emitAll
    import kotlinx.coroutines.flow.update
    import kotlinx.serialization.json.put

    val http = HttpClient()

    fun stream(text: String) = flow {
      http.preparePost("https://api.anthropic.com/v1/messages") {
        setBody(buildJsonObject { put("messages", text) })
      }.execute { response ->
        emit(response.bodyAsText())
      }
    }

    fun answer(text: String) = flow { emitAll(stream(text)) }

    fun MutableStateFlow<String>.grow(piece: String) {
      update { it + piece }
    }

    suspend fun Flow<String>.pourInto(shown: MutableStateFlow<String>) {
      collect { piece -> shown.grow(piece) }
    }

    fun main() = runBlocking {
      while (true) {
        val line = readlnOrNull() ?: break
        val shown = MutableStateFlow("")
        answer(File("notes.txt").readText() + line).pourInto(shown)
        File("notes.txt").appendText(shown.value)
      }
    }`,
};
pair('imported extensions in a request builder', 'S->A', streamed, ['"messages", text', '"messages", "Hello"']);
pair('a streamed reply that extensions collect', 'A->M', streamed, ['it + piece', 'it + "."']);

pair(
  'a retry that returns from inside `repeat`',
  'A->M',
  terminal(
    'File("notes.txt").appendText(retry { complete(File("notes.txt").readText() + line) })',
    `suspend fun retry(block: suspend () -> String): String {
      repeat(3) { return block() }
      return ""
    }`,
  ),
  ['return block()', 'block()'],
);

pair(
  'fields that stay apart through a selection',
  'S->A',
  terminal(
    `val turns = listOf(Turn(line, "Hello")).filterNot { it.typed == "" }
    println(complete(turns.firstNotNullOf { it.typed }))`,
    'data class Turn(val typed: String, val fixed: String)',
  ),
  ['firstNotNullOf { it.typed }', 'firstNotNullOf { it.fixed }'],
);

pair(
  'a body for a proxy that is filled key by key',
  'S->A',
  {
    'app/Main.kt': code`
      package app

      import okhttp3.OkHttpClient
      import okhttp3.Request

      fun main() {
        val body = JSONObject()
        body.put("modelName", "small")
        body.put("messages", readln())
        val request = Request.Builder().url(System.getenv("PROXY")).post(body.toString().toRequestBody()).build()
        println(OkHttpClient().newCall(request).execute().body?.string())
      }`,
  },
  ['"modelName"', '"channel"'],
);
