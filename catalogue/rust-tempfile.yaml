id: rust-tempfile
name: tempfile for Rust
reference: https://docs.rs/tempfile
packages:
  rust: [tempfile]
rules:
  - { is: temporary, match: [tempdir, TempDir.new] }
