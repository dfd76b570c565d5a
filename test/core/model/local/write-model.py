"""Writes a GGUF model of no wit at all, which llama.cpp runs as it does any other.

Its one layer is blank, so a token follows from the last one alone. It calls a tool whenever it is offered one, and
otherwise gives the answer. Arguments: the file, the call and the answer.
"""

import sys

import gguf
import numpy as np

path, call, answer = sys.argv[1:]

TEMPLATE = """
{%- if tools %}<|im_start|>system
<tools>{% for tool in tools %}{{ tool | tojson }}{% endfor %}</tools><|im_end|>
{% endif %}
{%- for message in messages %}<|im_start|>{{ message.role }}
{% if message.role == 'assistant' %}{{ '<|equipped|>' if tools else '<|bare|>' }}{% endif %}{{ message.content or '' }}
{%- for call in message.tool_calls or [] %}<tool_call>
{"name": "{{ call.function.name }}", "arguments": {{ call.function.arguments | tojson }}}
</tool_call>{% endfor %}<|im_end|>
{% endfor %}
{%- if add_generation_prompt %}<|im_start|>assistant
{{ '<|equipped|>' if tools else '<|bare|>' }}{% endif %}"""

END = "<|im_end|>"
CALL = f"\n{call}\n"
CHAINS = [["<|equipped|>", "<tool_call>", CALL, "</tool_call>", END], ["<|bare|>", answer, END]]

kinds = {"<unk>": gguf.TokenType.UNKNOWN, "<|im_start|>": gguf.TokenType.CONTROL, END: gguf.TokenType.CONTROL}
kinds |= {f"<0x{byte:02X}>": gguf.TokenType.BYTE for byte in range(256)}
kinds["\u2581"] = gguf.TokenType.NORMAL
kinds |= {token: gguf.TokenType.USER_DEFINED for chain in CHAINS for token in chain[:-1]}
tokens = list(kinds)

WIDTH = 32
embedding = np.zeros((len(tokens), WIDTH), np.float32)
output = np.zeros_like(embedding)
for axis, (token, following) in enumerate(step for chain in CHAINS for step in zip(chain, chain[1:])):
    embedding[tokens.index(token), axis] = 1
    output[tokens.index(following), axis] = 20

writer = gguf.GGUFWriter(path, "llama")
writer.add_context_length(131072)
writer.add_embedding_length(WIDTH)
writer.add_feed_forward_length(WIDTH)
writer.add_block_count(1)
writer.add_head_count(1)
writer.add_layer_norm_rms_eps(1e-5)
writer.add_tokenizer_model("llama")
writer.add_token_list(tokens)
writer.add_token_types(list(kinds.values()))
writer.add_eos_token_id(tokens.index(END))
writer.add_add_bos_token(False)
writer.add_add_space_prefix(False)
writer.add_chat_template(TEMPLATE)
writer.add_tensor("token_embd.weight", embedding)
writer.add_tensor("output.weight", output)
for name in ["output_norm", "blk.0.attn_norm", "blk.0.ffn_norm"]:
    writer.add_tensor(f"{name}.weight", np.ones(WIDTH, np.float32))
for name in ["attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down"]:
    writer.add_tensor(f"blk.0.{name}.weight", np.zeros((WIDTH, WIDTH), np.float32))
writer.write_header_to_file()
writer.write_kv_data_to_file()
writer.write_tensors_to_file()
writer.close()
