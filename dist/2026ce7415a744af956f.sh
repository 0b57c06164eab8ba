# `plan`, saved and shown.

# The binary takes its backend from the record that init left, for as long as the hash there is that of the backend
# block. So a data directory of our own turns it to a copy, and neither the unit's files nor its cache change.
use_copy() {
  _hash=$(sed -n 's/^ *"hash": *\([0-9][0-9]*\).*/\1/p' "$_unit/backend" | tail -n 1)
  case $_data in /*) ;; *) _data=$PWD/$_data ;; esac
  _own=$_unit/workspaces/${_workspace:-default}/terraform.tfstate
  rm -rf "$_unit/data" && mkdir -p "$_unit/data" "${_own%/*}" && cp "$_unit/copy.tfstate" "$_own" || return
  for _word in providers modules environment; do
    [ ! -e "$_data/$_word" ] || ln -s "$_data/$_word" "$_unit/data/$_word"
  done
  sed "s/\"hash\":0/\"hash\":$_hash/" "$_unit/copy-backend" >"$_unit/data/terraform.tfstate"
  export TF_DATA_DIR="$_unit/data"
  if ! ask state state pull; then
    # Where the unit encrypts its state, the binary has to write the copy. That it found ours in clear shows that it will.
    grep -q unencrypted "$_unit/stderr" && rm "$_own" && ask pushed state push "$_unit/copy.tfstate" || fail || return
  elif ! stands_at copy-stamp; then
    refuse 'This release of the binary cannot be made to plan on a copy of the state.'
  fi
}

# These flags make a plan that leaves changes out, or that destroys a unit which is still there.
check_plan_flag() {
  case $1 in
    -destroy | -destroy=true) [ -n "$_destroy" ] && return ;;
    -refresh-only | -refresh-only=true | -target | -target[=-]* | -exclude | -exclude[=-]*) ;;
    *) return 0 ;;
  esac
  refuse "The plan was given $1, so it would not be the plan of this configuration. Remove that from TF_CLI_ARGS, TF_CLI_ARGS_plan or extra_arguments."
}

run_plan() {
  record_backend
  printf '%s\0' "$@" >"$_unit/plan-arguments"
  set -f
  for _word in ${TF_CLI_ARGS-} ${TF_CLI_ARGS_plan-}; do
    printf '%s\0' "$_word" | tr -d "\"'" >>"$_unit/plan-arguments"
    _word=${_word#[\"\']}
    check_plan_flag "${_word%[\"\']}"
  done
  set +f
  _copy='' _previous=''
  for _word; do
    check_plan_flag "$_word"
    case $_word in -out=*) _copy=${_word#-out=} ;; -detailed-exitcode) _detailed=1 ;; esac
    [ "$_previous" = -out ] && _copy=$_word
    _previous=$_word
  done
  case "${TF_CLI_ARGS-} ${TF_CLI_ARGS_plan-}" in *-detailed-exitcode*) _detailed=1 ;; esac
  shift
  # Of two flags with one name the last counts.
  if [ -z "$_locks" ]; then
    set -- "$@" -lock=false
  else
    case "${TF_CLI_ARGS-} ${TF_CLI_ARGS_plan-}" in *-lock-timeout*) ;; *) set -- -lock-timeout=20s "$@" ;; esac
  fi
  if [ -f "$_unit/copy.tfstate" ]; then
    # -state does it only for the local backend, and there wins over the user's own.
    if grep -qs '"type": *"[^"]' "$_unit/backend"; then use_copy || return; else _own=$_unit/copy.tfstate; fi
    set -- "$@" "-state=$_own"
  fi
  [ -z "$_refresh" ] || set -- "$@" -refresh=true
  [ "$_refresh" != only ] || set -- "$@" -refresh-only
  has_providers || collect_less
  launch "$_binary" plan "$@" "-out=$_unit/plan" || {
    # A plan that ends in an error is saved too, and tells what is secret in that error.
    [ -f "$_unit/plan" ] && [ ! -e "$_run/cancelled" ] && ask plan.json show -json "$_unit/plan"
    return 1
  }
  if [ -n "$_copy" ]; then
    # Hooks look for the plan where the user's own -out put it.
    printf %s "$_copy" >"$_unit/copy"
    cp -f "$_unit/plan" "$_copy" 2>"$_unit/stderr" || fail || return
  fi
  run_show
}

run_show() {
  ask plan.json show -json "$_unit/plan" || fail || return
  finish
}
