id: semantic-kernel
name: Semantic Kernel
reference: https://learn.microsoft.com/semantic-kernel/
packages:
  python: [semantic_kernel]
rules:
  - is: model
    match:
      [get_chat_message_content*, get_streaming_chat_message_content*, get_text_content*, invoke_prompt,
       invoke_prompt_stream]
  - { is: model, match: [invoke, invoke_stream, get_response], on: [Kernel, '*Agent'] }
  - { is: tool, match: kernel_function, callback: 0 }
  - is: mutate
    match: [add_message, add_user_message, add_assistant_message, add_system_message, add_tool_message]
    into: this
    value: [0, content]
  - { is: history, match: ChatHistoryAgentThread, medium: checkpoint, volatile: true }
  - { is: write, match: save_information, medium: vector, key: [0, collection], value: [1, text] }
  - { is: read, match: SemanticTextMemory.search, medium: vector, key: [0, collection] }
