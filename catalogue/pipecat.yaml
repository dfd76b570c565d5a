id: pipecat
name: Pipecat
reference: https://docs.pipecat.ai
packages:
  python: [pipecat]
rules:
  - { is: model, match: [PipelineRunner.run, WorkerRunner.run, run_inference, PipelineTask.run, PipelineWorker.run] }
  - { is: input, match: '*Transport.input', from: microphone }
  - { is: history, match: '*LLMContext', medium: checkpoint, volatile: true }
  - { is: tool, match: [register_function, register_direct_function], callback: [0, 1, handler] }
  - { is: mutate, match: [add_message, add_messages, set_messages, queue_frame, queue_frames], into: this, value: 0 }
  - { is: handler, match: event_handler, trigger: event }
  - { is: handler, match: process_frame, on: FrameProcessor, trigger: event, as: override }
