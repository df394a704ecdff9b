# shellcheck shell=sh
# Node. Debian keeps some of its built-in modules in files.
node=$("$1" -p process.execPath)
tool "$node"
"$node" --version | version
reads /usr/share/nodejs
