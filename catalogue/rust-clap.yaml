id: rust-clap
name: clap and StructOpt
reference: https://docs.rs/clap
packages:
  rust: [clap, structopt]
rules:
  - is: input
    match: [Parser.parse, Parser.try_parse, StructOpt.from_args, get_matches, try_get_matches]
    from: arguments
