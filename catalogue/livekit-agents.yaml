id: livekit-agents
name: LiveKit Agents
reference: https://docs.livekit.io/agents/
packages:
  python: [livekit]
  js: ['@livekit/agents', '@livekit/agents-*']
rules:
  - is: model
    match:
      [AgentSession.start, AgentSession.run, generate_reply, generateReply, VoicePipelineAgent.start,
       MultimodalAgent.start, LLM.chat]
  - { is: model, match: STT.recognize, role: sensing }
  - { is: input, match: [AgentSession, VoicePipelineAgent, MultimodalAgent, AudioStream], from: microphone }
  - { is: input, match: VideoStream, from: camera }
  - { is: history, match: AgentSession, medium: checkpoint, volatile: true }
  - { is: tool, match: [function_tool, ai_callable, llm.tool], callback: [0, execute] }
  - is: handler
    match: [WorkerOptions, defineAgent, rtc_session]
    callback: [0, entrypoint_fnc, entry]
    trigger: request
  - { is: handler, match: [AgentSession.on, Room.on, room.on], callback: 1, trigger: event }
  - is: handler
    match: [on_user_turn_completed, onUserTurnCompleted, on_enter, onEnter]
    on: Agent
    trigger: message
    as: override
  - is: mutate
    match: [add_message, addMessage, update_instructions, update_chat_ctx, updateChatCtx]
    into: this
    value: [0.., content]
  - { is: send, match: say, value: [0, text] }
