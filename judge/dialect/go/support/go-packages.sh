# shellcheck shell=sh
# Compiles the module's other packages into local/. Arguments: the compiler, the standard library,
# and the main file.
compiler=$1 library=$2 main=$3
root=${main%/*}
until [ -e "$root/go.mod" ]; do
  case $root in */*) root=${root%/*} ;; *) exit 0 ;; esac
done
module=$(sed -n 's/^module[[:space:]]*\([^[:space:]]*\).*/\1/p' "$root/go.mod")
find "$root" -name '*.go' | sed 's|/[^/]*$||' | sort -u | grep -vxF "${main%/*}" >waiting
# A package compiles once those that it imports have.
while [ -s waiting ]; do
  : >failed
  : >errors
  while IFS= read -r folder; do
    package=$module${folder#"$root"}
    mkdir -p "$(dirname "local/$package")"
    "$compiler" -p "$package" -complete -pack -I "$library" -I local -o "local/$package.a" \
      "$folder"/*.go >>errors 2>&1 || printf '%s\n' "$folder" >>failed
  done <waiting
  if [ "$(wc -l <failed)" = "$(wc -l <waiting)" ]; then
    cat errors
    exit 1
  fi
  cat failed >waiting
done
