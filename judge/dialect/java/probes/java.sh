# shellcheck shell=sh
# A JDK, found by its javac.
settings=$("$1" -J-XshowSettings:properties -version 2>&1) || fail "$settings"
home=$(echo "$settings" | sed -n 's/^ *java\.home = //p')
home=${home%/jre}
tool "$home/bin/javac"
say home "$home"
say stamp "$home/lib/modules"
echo "$settings" | grep '^javac ' | sed 's/^javac \([0-9]*\)$/\1.0/' | version
reads "$home/bin" "$home/lib" "$home/conf" "$home/jre" "$home/release"
libraries_of "$home/bin/java"
# Distributions keep its settings under /etc.
for file in lib/jvm.cfg conf/security/java.security; do
  readlink -f "$home/$file" | grep -o '^/etc/[^/]*' || true
done | reads_each
