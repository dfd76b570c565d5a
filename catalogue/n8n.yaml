id: n8n
name: n8n
reference: https://docs.n8n.io/integrations/builtin/node-types/
host:
  kind: workflow
  format: json
  marks: [[connections, n8n-nodes-base.], [connections, n8n-nodes-langchain.]]
  layouts:
    - has: [connections]
      title: name
      known: id
      nodes: nodes.*
      node: { id: name, name: name, type: type, parameters: parameters, disabled: disabled }
      edges: { each: connections.$from.$port.*.*, from: $from, to: node, port: $port }
  # Most nodes have a twin for agents, whose type ends in `Tool`.
  trim: ^(n8n-nodes-base|@n8n/n8n-nodes-langchain)\.|Tool$
  ports:
    tool: ai_tool
    memory: ai_memory
    part: ai_(document|retriever|vectorStore|outputParser)
    ignored: ai_.*
  takes: ['*', '@*']
  skips: [schema, cachedResultName, cachedResultUrl, toolDescription, sessionKey]
  references:
    - { means: node, pattern: '\$(?:items)?\(\s*(?:''((?:\\.|[^''\\])+)''|"((?:\\.|[^"\\])+)"|`([^`]+)`)' }
    - { means: node, pattern: '\$node(?:\[\s*(?:''([^'']+)''|"([^"]+)")|\.(\w+))' }
    - { means: incoming, pattern: '\$(?:json|input|binary|data)\b|\$items\(\)' }
    - { means: choice, pattern: '\$from[Aa][Ii]\b' }
  stores:
    # https://docs.n8n.io/integrations/builtin/cluster-nodes/sub-nodes/n8n-nodes-langchain.memorybufferwindow/
    buffer: { medium: key-value, holds: content, volatile: true }
    chat: { medium: database, holds: content }
    service: { medium: memory-service, holds: content }
    thread: { kind: OpenAI thread, medium: memory-service, holds: content }
    table: { kind: table, medium: database, by: [table, tableId, tableName], bare: true }
    sheet: { kind: sheet, medium: database, by: [documentId, sheetId, sheetName, workbook, worksheet] }
    rows: { medium: database, by: [base, application, table, tableId, dataTableId, collection, indexId] }
    notion: { kind: Notion, medium: database, by: [databaseId, dataSourceId, blockId] }
    document: { kind: document, medium: database, by: documentURL }
    calendar: { kind: calendar, medium: database, by: calendar }
    redis: { kind: Redis, medium: key-value, by: [key, list] }
    file: { medium: file, by: [fileName, fileSelector, filePath], bare: true }
    vectors:
      medium: vector
      by: [tableName, pineconeIndex, qdrantCollection, milvusCollection, mongoCollection, redisIndex, weaviateCollection,
        chromaCollection, collectionName, indexName]
    vectors-in-process: { medium: vector, by: memoryKey, volatile: true }
  # An export leaves out a parameter that has its default, so the default operation is also the empty one.
  nodes:
    - { is: ignore, type: [stickyNote, toolThink, toolCalculator, stopAndError, 'embeddings.*', 'textSplitter.*'] }

    - { is: trigger, type: [scheduleTrigger, cron, interval], trigger: schedule }
    - { is: trigger, type: [manualTrigger, start], trigger: command }
    - { is: trigger, type: executeWorkflowTrigger, trigger: request, from: message, called: true }
    - { is: trigger, type: [webhook, formTrigger, mcpTrigger], trigger: request, from: user }
    - { is: trigger, type: '(chat|manualChat|telegram|whatsApp|slack|twilio)Trigger', trigger: message, from: user }
    - { is: trigger, type: ['.*Trigger', emailReadImap], trigger: event, from: message }

    - { is: ask, type: '.*', when: { operation: sendAndWait }, takes: '*' }
    - { is: ask, type: '.*Hitl', takes: '*' }
    - { is: ask, type: form, unless: { operation: completion }, takes: '*' }
    - { is: ask, type: chat, unless: { waitUserReply: 'false', operation: send, ^typeVersion: '1\.[1-9]' }, takes: '*' }

    - is: model
      type: [agent, openAiAssistant]
      when: { text: '.+' }
      unless: { promptType: auto }
      role: deciding
      takes: '*'
      said: text
    - { is: model, type: [agent, openAiAssistant], role: deciding, said: '@main' }
    - { is: model, type: [chainLlm, chainRetrievalQa], when: { promptType: define }, takes: ['*', '@ai_retriever'] }
    - { is: model, type: chainLlm, when: { prompt: '.+' }, takes: '*' }
    - { is: model, type: [chainLlm, chainRetrievalQa, chainSummarization] }
    - { is: model, type: informationExtractor, takes: '*' }
    - { is: model, type: [textClassifier, sentimentAnalysis], role: deciding, takes: '*', passes: true }
    - is: model
      type: &vendors [openAi, anthropic, googleGemini, ollama, perplexity, mistralAi, alibabaCloud, minimax, moonshot]
      when: { operation: [transcribe, translate, analyze, extractText] }
      role: sensing
    - { is: pass, type: *vendors, when: { resource: [audio, image, video, file] } }
    - { is: model, type: openAi, when: { resource: assistant, operation: ['', message] }, role: deciding }
    - { is: pass, type: openAi, when: { resource: [assistant, conversation] } }
    - { is: model, type: *vendors, takes: '*' }
    - { is: check, type: outputParserAutofixing }
    - { is: check, type: outputParserStructured, when: { autoFix: 'true' } }
    - { is: ignore, type: 'outputParser.*' }

    - { is: read, type: [memoryManager, memoryChatRetriever], when: { mode: ['', load] } }
    - { is: write, type: memoryManager, when: { mode: insert }, takes: messages }
    - { is: pass, type: memoryManager }
    - { is: memory, type: memoryBufferWindow, store: buffer }
    - { is: memory, type: 'memory(Zep|Motorhead)', store: service }
    - { is: memory, type: 'memory\w+', store: chat }

    - { is: write, type: vectorStoreInMemory, when: { mode: insert }, store: vectors-in-process, takes: '@ai_document' }
    - { is: read, type: vectorStoreInMemory, store: vectors-in-process }
    - { is: write, type: 'vectorStore\w+', when: { mode: [insert, update] }, store: vectors, takes: '@ai_document' }
    - { is: write, type: 'vectorStore\w+Insert', store: vectors }
    - { is: read, type: 'vectorStore\w+', store: vectors }
    - { is: pass, type: 'document\w+Loader', when: { jsonMode: expressionData }, takes: jsonData }
    - { is: pass, type: 'document\w+Loader', takes: '@main' }
    - { is: pass, type: 'retriever\w+' }

    - { is: sql, type: &sql [postgres, mySql, microsoftSql, snowflake, crateDb, questDb, timescaleDb], when: { operation: executeQuery }, statement: query, takes: '*' }
    - { is: read, type: *sql, when: { operation: select }, store: table }
    - { is: write, type: *sql, when: &mapped { columns.mappingMode: defineBelow }, store: table, takes: columns.value }
    - { is: write, type: *sql, when: { operation: ['', insert, upsert, update] }, store: table }
    - { is: read, type: supabase, when: { operation: [get, getAll] }, store: table }
    - { is: write, type: supabase, when: { fieldsUi: '.+' }, unless: { dataToSend: autoMapInputData }, store: table, takes: fieldsUi }
    - { is: write, type: supabase, when: { operation: ['', create, update] }, store: table }
    - { is: read, type: [googleSheets, microsoftExcel], when: { operation: [read, lookup, readRows, getRows] }, store: sheet }
    - { is: read, type: googleSheets, when: { operation: '', resource: ['', sheet] }, store: sheet }
    - { is: write, type: googleSheets, when: *mapped, store: sheet, takes: columns.value }
    - { is: write, type: [googleSheets, microsoftExcel], when: { operation: [append, appendOrUpdate, update, upsert] }, store: sheet }
    - { is: write, type: dataTable, when: *mapped, store: rows, takes: columns.value }
    - { is: write, type: dataTable, when: { operation: '' }, store: rows }
    - { is: read, type: &rows [airtable, baserow, nocoDb, dataTable, mongoDb, googleFirebaseCloudFirestore, seaTable, elasticsearch], when: { operation: ['', get, getAll, search, list, read, find, aggregate, query] }, store: rows }
    - { is: write, type: *rows, when: *mapped, store: rows, takes: columns.value }
    - { is: write, type: *rows, when: { operation: [create, append, insert, update, upsert, 'batch(Create|Update)', 'findOneAnd\w+'] }, store: rows }
    - { is: read, type: notion, when: { resource: [databasePage, block], operation: [getAll, getMarkdown] }, store: notion }
    - { is: write, type: notion, when: { resource: ['', databasePage, block], operation: ['', create, append] }, store: notion, takes: '*' }
    - { is: read, type: googleDocs, when: { operation: get }, store: document }
    - { is: write, type: googleDocs, when: { operation: update }, store: document, takes: actionsUi }
    - { is: read, type: googleCalendar, when: { operation: [get, getAll] }, store: calendar }
    - { is: write, type: googleCalendar, when: { resource: ['', event], operation: ['', create, update] }, store: calendar, takes: '*' }
    - { is: read, type: redis, when: { operation: [get, pop] }, store: redis }
    - { is: write, type: redis, when: { operation: [set, push] }, store: redis, takes: [value, messageData] }
    - { is: write, type: readWriteFile, when: { operation: write }, store: file, takes: '@main' }
    - { is: write, type: writeBinaryFile, store: file, takes: '@main' }
    - { is: read, type: [readWriteFile, 'readBinaryFiles?'], store: file }

    - { is: call, type: [executeWorkflow, toolWorkflow], workflow: workflowId }
    - { is: execute, type: [executeCommand, ssh, toolCode], takes: '*' }
    - { is: fetch, type: httpRequest, when: { contentType: [binaryData, multipart-form-data] }, url: url }
    - { is: fetch, type: [httpRequest, graphql, rssFeedRead], url: [url, endpoint], takes: '*' }
    - { is: fetch, type: ['tool(HttpRequest|SearXng|SerpApi|Wikipedia|WolframAlpha|VectorStore)', hackerNews, openWeatherMap], takes: '*' }
    - { is: fetch, type: googleCalendar, when: { resource: calendar }, takes: '*' }
    - { is: fetch, type: telegram, when: { resource: file }, takes: '*' }
    - { is: fetch, type: '\w+', when: { operation: ['get\w*', 'search\w*', list, download, lookup, history, '\w+Get'] }, takes: '*' }
    - { is: send, type: respondToWebhook }
    - is: send
      type: [telegram, slack, discord, whatsApp, twilio, gmail, emailSend, microsoftOutlook, microsoftTeams, mattermost, googleChat,
        matrix, line, pushover, sendGrid, mailgun, twitter, linkedIn, wordpress, chat, form]
      takes: '*'

    - { is: each, type: splitInBatches }
    # From version 3.3 on, this node drops the fields that it does not set.
    - { is: pass, type: set, when: { ^typeVersion: '3\.[3-9]' }, unless: { includeOtherFields: 'true' }, takes: '*' }
    - { is: pass, type: set }
    - { is: pass, type: [if, switch, filter, wait, limit, sort, removeDuplicates, noOp, guardrails], takes: '@main' }
    - is: pass
      type: [merge, aggregate, splitOut, summarize, itemLists, renameKeys, compareDatasets, dateTime, crypto, html, htmlExtract, markdown,
        xml, extractFromFile, convertToFile, moveBinaryData, spreadsheetFile, readPDF, compression, editImage, executionData]
    - { is: pass, type: '\w+', when: { operation: ['delete\w*', clear, remove] }, takes: [] }
    - { is: code, type: [code, function, functionItem, aiTransform] }
  traits:
    # Only from version 3 on does an agent save its tool calls with the turn (utils/agent-execution/memoryManagement).
    - { is: keeps-results, type: agent, when: { ^typeVersion: '[3-9].*' } }
    - { is: branches, type: [if, switch, textClassifier, sentimentAnalysis, guardrails] }
    - { is: converses, type: openAi, when: { memory: threadId }, store: thread }
