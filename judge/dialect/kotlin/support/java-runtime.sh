# shellcheck shell=sh
# Compiles the runtime that a function shares with Java. Arguments: the main file, and javac's command.
folder=${1%/*}
shift
[ -e "$folder/JudgeFunction.java" ] || exit 0
exec "$@" -proc:none -XDstringConcat=inline -d out "$folder/JudgeFunction.java" "$folder/JudgeValues.java"
