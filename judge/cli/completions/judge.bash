# shellcheck shell=bash
# Completion of judge for bash. The program itself knows what fits.

_judge() {
  local current=${COMP_WORDS[COMP_CWORD]} suggestion
  [[ $current == = ]] && current=
  COMPREPLY=()
  while IFS= read -r suggestion; do
    if [[ $suggestion == :files ]]; then
      compopt -o filenames 2>/dev/null
      mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$current")
    else
      COMPREPLY+=("$suggestion")
    fi
  done < <("${COMP_WORDS[0]/#\~/$HOME}" completion --suggest -- \
    "${COMP_WORDS[@]:1:COMP_CWORD-1}" "$current" 2>/dev/null)
}

complete -F _judge judge
