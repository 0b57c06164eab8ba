# How the binary is started, and what is kept of it.

# The binary spends a fifth of a short run collecting garbage. This spares it that, up to a small heap. A provider would
# inherit that limit and be slowed by it, so it is only for commands that start none.
collect_less() {
  [ -n "${GOGC-}${GOMEMLIMIT-}" ] || export GOGC=400 GOMEMLIMIT=512MiB
}

has_providers() {
  [ -d "${TF_DATA_DIR:-.terraform}/providers" ]
}

# The binary writes to files. A pipe would break, and end it before it has saved its state, if Terragrunt gave up first.
launch() {
  [ -e "$_run/cancelled" ] && refuse 'The run was cancelled.'
  "$@" </dev/null >>"$_unit/log" 2>"$_unit/stderr"
  _code=$?
  [ "$_code" = 0 ] && return
  [ "$_code" = 2 ] && [ -n "$_detailed" ] && return
  report
}

# Terragrunt's retry and ignore rules and its error hooks match on this text.
report() {
  cat "$_unit/log"
  fail
}

fail() {
  cat "$_unit/stderr" >>"$_unit/errors"
  cat "$_unit/stderr" >&2
  return 1
}

# Keeps the answer to a question of our own as the file $1. TF_CLI_ARGS is meant for other commands.
ask() {
  _file=$_unit/$1
  shift
  (
    unset TF_CLI_ARGS TF_CLI_ARGS_show TF_CLI_ARGS_output TF_CLI_ARGS_state TF_CLI_ARGS_state_pull TF_CLI_ARGS_state_push
    # OpenTofu needs a plain root's var files for every command where its backend is made of variables.
    [ ! -f "$_unit/variables" ] || { TF_CLI_ARGS=$(cat "$_unit/variables") && export TF_CLI_ARGS; }
    { [ "$1" = show ] && has_providers; } || collect_less
    exec "$_binary" "$@"
  ) </dev/null >"$_file" 2>"$_unit/stderr" && return
  rm -f "$_file"
  return 1
}

begin() {
  [ -n "$_member" ] || refuse "terragucci does not run \"$1\" in $PWD, which is not a unit of this wave."
  env -0 >"$_unit/env"
  printf %s "$PWD" >"$_unit/directory"
  echo "start ${_unit##*/}" >>"$_run/events"
}

finish() {
  echo >"$_unit/done"
  echo "done ${_unit##*/}" >>"$_run/events"
}

record_backend() {
  _data=${TF_DATA_DIR:-.terraform}
  _workspace=${TF_WORKSPACE-}
  [ -z "$_workspace" ] && [ -f "$_data/environment" ] && read -r _workspace <"$_data/environment"
  printf %s "$PWD" >"$_unit/directory"
  printf %s "$_workspace" >"$_unit/workspace"
  [ -f "$_data/terraform.tfstate" ] || return 0
  # It is short, and this takes less time than to start cp.
  while IFS= read -r _line || [ -n "$_line" ]; do printf '%s\n' "$_line"; done <"$_data/terraform.tfstate" >"$_unit/backend"
}
