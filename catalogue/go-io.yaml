id: go-io
name: Go buffers, strings and slices
reference: https://pkg.go.dev/std
packages:
  go: [bufio, bytes, io, strings, slices, maps, compress/gzip, encoding/csv]
rules:
  - is: pass
    match:
      [NewReader, NewReaderSize, NewScanner, NewBuffer, NewBufferString, TeeReader, LimitReader, NopCloser, Clone, Values,
       Collect, Delete, DeleteFunc, Compact, 'Trim*', ToLower]
    value: 0
  - { is: pass, match: [Concat, Insert, MultiReader], value: 0.. }
  - { is: mutate, match: Copy, into: 0, value: 1 }
