id: supabase
name: Supabase
reference: https://supabase.com/docs/reference
packages:
  python: [supabase]
  js: ['@supabase/supabase-js', '@supabase/ssr', '@supabase/auth-helpers-nextjs']
rules:
  - { is: handle, match: [table, from, from_], key: 0 }
  - { is: write, match: [insert, upsert, update], on: [table, from, from_], medium: database, key: this, value: 0 }
  - { is: read, match: [table.select, from.select, from_.select], medium: database, key: this }
  - { is: read, match: rpc, medium: database, key: 0 }
  - { is: write, match: upload, on: storage, medium: file, key: [this, 0], value: [1, file] }
  - { is: read, match: download, on: storage, medium: file, key: [this, 0] }
