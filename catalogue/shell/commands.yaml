# How the words of a command are read. A command that is not listed is run, and may be a script or a model's program.
#   does     what it does with its operands; src/code/shell/usage.ts lists each kind and field
#   valued   the options that take the next word
#   leading  how many operands come before the files or the command, unless one of the options `instead` is given
#   the rest are options by their meaning
- { names: [echo, print], does: print }
- { names: [printf], does: print, valued: [-v], into: [-v] }
- { names: [cat, tac, nl, rev, uniq, bat, zcat, strings, column, base64, envsubst, fmt, expand, less, more], does: filter }
- { names: [head, tail], does: filter, valued: [-n, -c, --lines, --bytes] }
- { names: [sort], does: filter, valued: [-k, -t, -o], output: [-o] }
- { names: [cut, paste], does: filter, valued: [-d, -f, -c, -b] }
- { names: [fold, iconv], does: filter, valued: [-w, -f, -t] }
- { names: [tr], does: filter, leading: 2 }
- names: [grep, egrep, fgrep, rg]
  does: filter
  leading: 1
  instead: [-e, -f]
  valued: [-e, -f, -m, -A, -B, -C, -g, --glob, --include, --exclude]
  tests: [-q, -c, --quiet, --count]
  recursive: [-r, -R, --recursive]
- { names: [sed, gsed], does: filter, leading: 1, instead: [-e, -f], valued: [-e, -f], adds: true, inPlace: [-i, --in-place] }
- { names: [awk, gawk], does: filter, leading: 1, instead: [-f], valued: [-F, -v, -f], adds: true }
- { names: [wc, md5, md5sum, shasum, sha1sum, sha256sum, cksum, cmp], does: measure }
- names: [jq, gojq, jaq, yq]
  does: select
  valued: [--indent, -f]
  binds: [--arg, --argjson]
  loads: [--rawfile, --slurpfile]
  unfed: [-n, --null-input]
- { names: [ls], does: list }
- { names: [find], does: find, valued: [-name, -iname, -exec], pattern: [-name, -iname] }
- { names: [tee, sponge], does: tee, appends: [-a, --append] }
- { names: [cp, install, rsync], does: copy, valued: [-m] }
- { names: [mv], does: move }
- { names: [read], does: assign, valued: [-p, -d, -n, -N, -t, -u] }
- { names: [mapfile, readarray], does: assign, valued: [-d, -n] }
- names: [curl]
  does: fetch
  valued:
    [-H, --header, -X, --request, -u, --user, -m, --max-time, --connect-timeout, --retry, -w, --write-out, -A, -o, --output,
     -d, --data, --data-raw, --data-binary, --data-urlencode, --json, -F, --form]
  body: [-d, --data, --data-raw, --data-binary, --data-urlencode, --json, -F, --form]
  output: [-o, --output]
- { names: [wget], does: fetch, valued: [-O, --header, --post-data], body: [--post-data], output: [-O] }
- { names: [sqlite3, duckdb], does: query, leading: 1, valued: [-separator, -cmd, -newline] }
- { names: [dirname], does: folder }
- { names: [basename], does: base-name }
- { names: [realpath, readlink], does: path }
- { names: [mktemp], does: temporary }
- { names: [exec, nohup, time, env, builtin, setsid, stdbuf, caffeinate], does: launch, valued: [-u] }
- { names: [command], does: launch, tests: [-v, -V] }
- { names: [sudo, nice], does: launch, valued: [-u, -n] }
- { names: [timeout, gtimeout], does: launch, leading: 1, valued: [-k, -s] }
- { names: [xargs], does: spread, valued: [-I, -n, -P, -L, -d] }
- { names: [python, python3, python2], does: interpret, code: [-c] }
- { names: [node, bun, perl, ruby], does: interpret, code: [-e, -p, -pe, -ne, --eval] }
- { names: [sh, bash, zsh, dash, ksh], does: shell }
- { names: [source, .], does: source }
- { names: [test, '['], does: test }
- { names: [exit, return], does: leave }
- { names: [break], does: break }
- { names: [continue], does: continue }
- names:
    ['true', 'false', ':', cd, pushd, popd, pwd, set, shopt, setopt, shift, trap, umask, ulimit, wait, disown, sleep, mkdir,
     rmdir, rm, touch, chmod, chown, ln, date, stat, which, type, hash, kill, uname, whoami, hostname, id, uuidgen, seq, tput,
     clear, flock, getopts, alias, logger, expr, bc]
  does: nothing
