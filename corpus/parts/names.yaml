# Names that programs use, model-written and model-labelled, from which the scorer learns how a name sounds.

# What a program keeps. The sound of its name is one feature of a store among many.
memory name:
  like: >-
    memory, memories, long_term_memory, short_term_memory, mid_term_memory, working_memory, episodic_memory,
    semantic_memory, procedural_memory, core_memory, archival_memory, user_memory, memory_bank, memory_store, memoryStream,
    memory_items, memory_entries, memory_graph, memory_index, memory_blocks, mem, agent_mem, mem_db, recall, recollections,
    history, chat_history, conversation_history, message_history, dialog_history, dialogue_history, action_history,
    interaction_history, task_history, run_history, hist, chat_hist, past, past_turns, past_messages, past_actions,
    previous_messages, previous_answers, earlier, recent_exchanges, recent_messages, recent_actions, exchanges, exchange,
    messages, message, msgs, chat_messages, chatMessage, message_list, thread_messages, stored_messages, turns, turn,
    conversation_turns, conversation, conversations, convo, conv, convs, conversation_log, chat, chats, chat_log, chat_session,
    chat_sessions, session, sessions, session_messages, dialog, dialogs, dialogue, transcript, transcripts, thread, threads,
    context, chat_context, conversation_context, utterances, interactions, talks, replies, responses, answers, said,
    summary, summaries, conversation_summary, running_summary, session_summaries, digest, recap, notes, note, user_notes,
    daily_notes, notebook, scratchpad, journal, diary, logbook, facts, fact, user_facts, fact_store, known_facts, beliefs,
    knowledge, knowledge_graph, entities, relations, relationships, triples, observations, observation, propositions,
    episodes, episode, experiences, experience, experience_pool, trajectories, trajectory, reflections, reflection,
    insights, insight, lessons, lessons_learned, learnings, learned, tips, hints, advice, mistakes, thoughts,
    preferences, user_preferences, prefs, likes, interests, habits, profile, user_profile, profiles, persona, personality,
    identity, soul, user_model, about_user, traits, goals, todos, plans, reminders, feedback, ratings, corrections, outcomes,
    rules, learned_rules, guidelines, playbook, cheatsheet, strategies, heuristics, policy, instructions, system_prompt,
    skills, skill, skill_library, procedures, workflows, learned_tools, generated_tools, archive, passages, captions,
    completed_tasks, failed_tasks, visits, entries, records, events, event_log, timeline, checkpoints, checkpointer,
    vector_store, vectordb, remembered, recalled, seen_items, mood, emotions, wiki, dossier, backlog, ledger, story
  unlike: >-
    config, configs, configuration, settings, setting, user_settings, app_settings, options, opts, flags, params, args,
    kwargs, defaults, env, environment, theme, locale, language, layout, style, colors, fonts, shortcuts, version, mode,
    credentials, secrets, secret, token, tokens, access_token, api_key, api_keys, keys, auth, oauth, password, cookies,
    account, accounts, users, user, organization, members, permissions, roles, subscription, billing, credits, payments,
    usage, token_usage, cost, costs, stats, statistics, metrics, counts, counter, totals, timings, latency, telemetry,
    analytics, rate_limits, quota, cache, caches, cached, response_cache, embedding_cache, model_cache, lru, memo,
    buffer, audio_buffer, frame_buffer, input_buffer, message_buffer, stream_buffer, chunks, chunk, parts, deltas, partial,
    partial_reply, streaming_text, current_message, current_reply, current_chunk, current_task, active_chat, active_session,
    selected, selected_chat, selected_model, selection, draft, drafts, input, input_text, input_value, user_input, query,
    prompt_text, text, value, content, title, label, placeholder, editor, textarea, form, form_data, search_text, clipboard,
    queue, message_queue, task_queue, pending, pending_messages, pending_requests, pending_calls, waiting, inbox, outbox,
    jobs, workers, tasks, futures, promises, timers, locks, lock, mutex, semaphore, pid, process, processes, running,
    connections, connection, clients, client, sockets, socket, websocket, channels, pool, transport, servers, server,
    handlers, listeners, callbacks, subscribers, observers, hooks, plugins, registry, providers, provider, provider_state,
    models, model, model_list, backends, adapters, platforms, services, routes, commands, tools, tool_calls, tool_schemas,
    tool_choice, functions, schema, schemas, manifest, metadata, meta, headers, request, requests, response, payload, body,
    status, state, loading, progress, error, errors, error_message, warnings, exceptions, failures, retries, timeout,
    log, logs, debug_log, error_log, api_log, audit_log, trace, traces, debug, diagnostics, dump, crash_report, stdout,
    output, outputs, out, result, results, eval_results, test_results, benchmark, predictions, scores, report, reports,
    export, exports, exported_chat, backup, backups, bak, snapshot_tmp, tmp, temp, temp_file, scratch_dir, workdir,
    dataset, data, samples, examples, train, test, batch, inputs, questions, annotations, labels, experiment, comparison,
    files, file, path, paths, file_path, filename, folder, directory, target, destination, source, script, patch, diff,
    uploads, upload, attachments, attachment, downloads, media, images, image, screenshot, screenshots, frames, frame, photo,
    thumbnails, avatar, icon, audio, recording, speech, voice, sound, video, wav, png, jpg, pdf, zip, html, csv,
    index, indices, ids, id, session_id, message_ids, cursor, offset, position, pointer, mapping, lookup, names, urls, url,
    timestamp, updated_at, last_updated, last_seen, last_run, size, width, window, view, views, widgets, panel, dialog_open,
    toasts, notifications, tabs, rows, lines, items, nodes, elements, children, layers, weights_dir, device, logger,
    package, dependencies, migrations, build, dist, readme, gitignore, dockerfile, service, installed, app, manager, self,
    orig, original, old_copy, backup_file, media_dir, media_file, download, download_dir, target_file, target_path,
    source_file, source_code, file_name, output_filename, job_params, run_params, cache_file, cache_dir, upload_dir

# A parameter that takes what one interaction is about.
message name:
  like: >-
    message, messages, msg, user_message, incoming_message, new_msg, prompt, prompts, user_prompt, query, user_query,
    search_query, input, user_input, inputs, input_text, text, raw_text, user_text, question, user_question, task,
    task_description, request, user_request, req, http_req, content, note_content, instruction, user_instruction, utterance,
    last_utterance, goal, user_goal, body, request_body, update, bot_update, event, incoming_event, transcript,
    final_transcript, sentence, phrase, speech, objective, problem, said
  unlike: >-
    self, cls, res, response, next, w, writer, config, settings, options, ctx, context, store, db, session, runtime, client,
    model, name, path, file, folder, url, key, id, user_id, index, count, limit, size, value, data, item, args, kwargs,
    callback, handler, logger, verbose, force, mode, kind, type, format, output, result, error, state, user, agent, tool,
    tools, timeout, port, host, token, memory, history, view, parent, sender, e, x, raw, new, last, final, search, note, bot

# A parameter that a framework hands to every handler, and that holds nothing from the user.
plumbing name:
  like: >-
    self, cls, res, http_res, response, http_response, next, next_handler, w, config, run_config, ctx, app_ctx, context,
    call_context, store, base_store, db, db_conn, session, db_session, writer, stream_writer, runtime, graph_runtime
  unlike: >-
    message, msg, prompt, query, input, text, question, task, request, req, r, c, e, content, body, update, event, data,
    payload, value, item, name, path, file, form, params, args, state, user, user_response, session_name, chat, history,
    audio, image, frame, line, command, feedback, rating, note, stream, call, run, app, http, base, graph, conn, handler

# The names in a loop's head, where each round is an interaction of its own.
sample name:
  like: >-
    sample, samples sample, test_samples s, examples example, example, dataset row, dataset, eval_dataset item, task,
    tasks task, tasks t, question, questions q, questions question, episode, range episodes, range num_episodes episode,
    trial, range num_trials trial, range epochs, epoch, clip, clips clip, frame, frames frame, window, windows w, email,
    emails mail, inbox email, events e, event, events event, updates u, update, turns t, turn, problems p, problem, scenes s,
    scene, instances i, instance, entries e, entry, data row, data, data item, load data d, samples step, sample chunk
  unlike: >-
    tools tool, tool_calls call, tool_events event, tool_data entry, calls call, call task, chunks chunk, data chunk,
    stream event, event_stream event, stream_events event, stream data, stream update, stream frame, stream chunk, steps step,
    range max_steps step, task step, task_steps step, range i, range attempt, retries, items item, rows row, lines line,
    files file, paths path, urls url, results result, models model, agents agent, parts part, pages page, keys key, names name,
    messages message, values value, list x, enumerate i, zip a, sections section, blocks block, choices choice, nodes node,
    queries query, links link, docs doc, sources source, users user, range round, load s, e, t, q, p, w, u, d
