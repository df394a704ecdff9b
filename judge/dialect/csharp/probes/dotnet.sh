# shellcheck shell=sh
# The newest .NET SDK. Its compiler is run directly, since MSBuild takes seconds.
sdk=$("$1" --list-sdks | tail -n 1 | sed 's|^\([^ ]*\) \[\(.*\)\]$|\2/\1|')
[ -e "$sdk/Roslyn/bincore/csc.dll" ] || fail "it has no SDK"
home=$(readlink -f "$sdk/../..")
references=$(printf '%s\n' "$home"/packs/Microsoft.NETCore.App.Ref/*/ref/net* | sort -V | tail -n 1)
[ -d "$references" ] || fail "it has no targeting pack"
tool "$home/dotnet"
say compiler "$home/sdk/${sdk##*/}/Roslyn/bincore/csc.dll"
say stamp "$home/sdk"
say version "${references##*/net}"
for library in "$references"/*.dll; do say reference "$library"; done
reads "$home/host" "$home/shared" "$home/sdk" "$references"
# The compiler hashes its sources with OpenSSL, which it loads late.
libraries_of "$home"/shared/Microsoft.NETCore.App/*/*.so
