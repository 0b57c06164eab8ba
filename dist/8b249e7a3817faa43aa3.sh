# `apply`, of the saved plan alone.

# Replaces the file $2 in one step, since another unit may be reading it.
put() {
  mkdir -p "${2%/*}" && cp "$1" "$2.$$" && mv -f "$2.$$" "$2"
}

run_apply() {
  [ -f "$_unit/plan" ] || refuse 'terragucci has no saved plan for this unit.'
  # The user's flags stay only where they say how to apply. What to apply is in the saved plan.
  _count=$# _keep=''
  for _word; do
    if [ -n "$_keep" ]; then
      set -- "$@" "$_word"
      _keep=''
      continue
    fi
    case $_word in
      -parallelism | -lock-timeout | -state | -state-out | -backup) set -- "$@" "$_word" && _keep=1 ;;
      -parallelism=* | -lock=* | -lock-timeout=* | -state=* | -state-out=* | -backup=* | -compact-warnings) set -- "$@" "$_word" ;;
      -var | -var-file) [ -n "$_ephemeral" ] && set -- "$@" "$_word" && _keep=1 ;;
      -var=* | -var-file=*) [ -n "$_ephemeral" ] && set -- "$@" "$_word" ;;
    esac
  done
  shift "$_count"
  case "${TF_CLI_ARGS-} ${TF_CLI_ARGS_apply-}" in *-lock-timeout*) ;; *) set -- -lock-timeout=20s "$@" ;; esac
  set -- "$_binary" apply -input=false -no-color "$@" "$_unit/plan"
  # OpenTofu refuses a saved plan when a TF_VAR_ differs from it, as one made by uuid() does.
  while read -r _word; do set -- -u "TF_VAR_$_word" "$@"; done <"$_unit/held"
  # The files that planning made go back now, over any that the hooks of this run have made again.
  . "$_unit/prepare" 2>"$_unit/stderr" || fail || return
  [ ! -f "$_unit/attempted" ] || rm -f "$_unit/state" "$_unit/stored"
  record_backend
  echo >"$_unit/attempted"
  has_providers || [ -n "$_provisions" ] || collect_less
  launch env "$@"
  _result=$?
  [ -e "$_run/cancelled" ] || read_new_state
  [ "$_result" = 0 ] && finish
}

# Only the new state tells which of the values that the apply printed are secret. `show` starts the providers to tell
# that, and only the stored state has the lineage and the serial.
read_new_state() {
  if [ "$_result" != 0 ] || [ -z "$_unmarked" ]; then
    [ ! -f "$_unit/remote" ] || ask stored state pull &
  elif [ -f "$_unit/remote" ]; then
    ask stored state pull && take_unmarked "$_unit/stored" && return
  else
    # With -state the binary has written another file.
    # shellcheck disable=SC3013
    [ "$_stateFile" -nt "$_unit/attempted" ] && take_unmarked "$_stateFile" && return
  fi
  ask state show -json
  wait
}

# Takes the stored state $1 in place of what `show` prints, if it is in clear and marks no attribute as sensitive.
take_unmarked() {
  grep -Eq '"encrypted_data"|"sensitive_attributes": *\[([^]]|$)' "$1"
  [ $? = 1 ] && [ -s "$1" ] && cp "$1" "$_unit/state"
}
