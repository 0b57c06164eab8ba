# The user's arguments, from Terragrunt and from TF_CLI_ARGS. A POSIX shell has no arrays, so a list is a text of quoted
# words, each after a space. Both `eval` and the binary, in TF_CLI_ARGS, read that form.

# Sets _quoted to the list of the one word $1.
quote() {
  _unquoted=$1 _quoted=" '"
  while :; do
    case $_unquoted in *\'*) ;; *) break ;; esac
    _quoted="$_quoted${_unquoted%%\'*}'\\''" _unquoted=${_unquoted#*\'}
  done
  _quoted="$_quoted$_unquoted'"
}

# Sets _words to the list of the words in the variable $1, split as the binary splits them.
split_words() {
  eval "_rest=\${$1-}"
  _words='' _piece='' _begun='' _within=''
  while [ -n "$_rest" ]; do
    _run_of=${_rest%%[\"\'\\\;\&\|\<\>[:space:]]*}
    _rest=${_rest#"$_run_of"} _piece=$_piece$_run_of _begun=$_begun${_run_of:+1}
    [ -n "$_rest" ] || break
    _sign=${_rest%"${_rest#?}"} _rest=${_rest#?}
    case $_within$_sign in
      \"\" | \'\') _within='' ;;
      \" | \') _within=$_sign _begun=1 ;;
      \\ | \"\\) _piece=$_piece${_rest%"${_rest#?}"} _rest=${_rest#?} _begun=1 ;;
      [\"\']?) _piece=$_piece$_sign ;;
      [[:space:]]) end_word ;;
      # The binary reads no further than a shell operator.
      *) break ;;
    esac
  done
  [ -z "$_within" ] || refuse "$1 has a quote that is not closed."
  end_word
}

end_word() {
  [ -z "$_begun" ] || { quote "$_piece" && _words=$_words$_quoted; }
  _piece='' _begun=''
}

# Sets _kept to the list of those of the other arguments that the function $1 accepts, and adds the variables among them
# to the list _variables. That function gets each flag in one word with one dash, such as -var=a=b.
filter_flags() {
  _accepts=$1 _kept=''
  shift
  while [ $# -gt 0 ]; do
    _flag=$1
    shift
    case $_flag in --?*) _flag=${_flag#-} ;; esac
    case $_flag in
      -var | -var-file | -out | -replace | -invoke | -target | -target-file | -exclude | -exclude-file | -parallelism | \
        -lock-timeout | -state | -state-out | -backup | -deprecation | -generate-config-out | -json-into)
        [ $# = 0 ] || { _flag=$_flag=$1 && shift; }
        ;;
    esac
    quote "$_flag"
    ! is_variable "$_flag" || _variables=$_variables$_quoted
    ! "$_accepts" "$_flag" || _kept=$_kept$_quoted
  done
}

# The same for the words in the variable $2.
filter_variable() {
  split_words "$2"
  eval "filter_flags $1 $_words"
}

# Filters all that the user gives to the command $2, in the order in which the binary reads it. What stays of
# TF_CLI_ARGS_$2 and TF_CLI_ARGS is left in _ownArguments and _commonArguments, and of the other arguments in _kept.
filter_command() {
  _filter=$1 _variables=''
  filter_variable "$_filter" "TF_CLI_ARGS_$2"
  _ownArguments=$_kept
  filter_variable "$_filter" TF_CLI_ARGS
  _commonArguments=$_kept
  shift 2
  filter_flags "$_filter" "$@"
}

# Gives the command $1 what stayed of those two variables. They stay out of the arguments, which any process can list.
export_arguments() {
  unset TF_CLI_ARGS "TF_CLI_ARGS_$1"
  [ -z "$_commonArguments" ] || export TF_CLI_ARGS="$_commonArguments"
  [ -z "$_ownArguments" ] || export "TF_CLI_ARGS_$1=$_ownArguments"
}

is_variable() {
  case $1 in -var=* | -var-file=*) ;; *) return 1 ;; esac
}

# The log and the errors are read as text, and must not hold what the binary would hide.
changes_log() {
  case ${1%%=*} in -json | -concise | -show-sensitive) ;; *) return 1 ;; esac
}

# Refuses a flag that makes the command $2 leave changes out, or destroy a unit which is still there.
refuse_partial() {
  case $1 in
    -destroy=[0fF]* | -refresh-only=[0fF]*) return 0 ;;
    -destroy | -destroy=*) [ -z "$_destroy" ] || return 0 ;;
    -refresh-only | -refresh-only=* | -target | -target[=-]* | -exclude | -exclude[=-]* | -invoke=*) ;;
    *) return 0 ;;
  esac
  refuse "The $2 was given $1, so it would not be the $2 of this configuration. Remove that from TF_CLI_ARGS, TF_CLI_ARGS_$2 or extra_arguments."
}
