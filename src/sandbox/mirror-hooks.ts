/**
 * Shell scripts that build an image, with its root as `$1`. mmdebstrap runs them on the host, and a layer runs them in
 * its sandbox. They make an apt repository in `/mirror`, which is kept outside the image.
 */

const PIN = '"$1/etc/apt/preferences.d/outdated"';

/** Runs first. The source packages in `OUTDATED` are installed as released, so that their updates are pending. */
export const HOLD_BACK = String.raw`
mkdir -p "$(dirname ${PIN})"
for name in $OUTDATED; do
  printf 'Package: src:%s\nPin: release a=*-%s\nPin-Priority: 100\n\n' "$name" security "$name" updates
done > ${PIN}
`;

/**
 * Runs while the real sources are in place. It writes the index of what installing `OFFERS` and upgrading would fetch,
 * and downloads what `STOCK` needs. Two offers may conflict, so a list that apt refuses is tried in halves. The
 * index recommends nothing, or one offer would bring along parts of the others.
 */
export const FILL_MIRROR = String.raw`
export APT_CONFIG="${'$'}{MMDEBSTRAP_APT_CONFIG:-$APT_CONFIG}" LC_ALL=C
umask 022
rm -f ${PIN}
. "$1/usr/lib/os-release"
arch=$(chroot "$1" dpkg --print-architecture)
files="$1/mirror/by-hash"
index="main/binary-$arch/Packages"
dist="$1/mirror/$ID/dists/$VERSION_CODENAME"
mkdir -p "$files/partial" "$(dirname "$dist/$index")"

get() { apt-get -qq --no-install-recommends -o Dir::Cache::Archives="$files" -o APT::Sandbox::User=root "$@"; }
known() { [ $# = 0 ] || apt-cache show "$@" 2>/dev/null | sed -n 's/^Package: //p' | sort -u; }
halves() {
  local how=$1; shift
  [ $# -gt 0 ] || return 0
  get install --print-uris "$@" >/dev/null 2>&1 && { get install "$how" "$@"; return; }
  [ $# -gt 1 ] || return 0
  local half=$(($# / 2))
  halves "$how" $(echo "$@" | cut -d ' ' -f "-$half")
  shift "$half"
  halves "$how" "$@"
}

wanted=$({ halves --print-uris $(known $OFFERS); get dist-upgrade --print-uris; } |
  sed -En "s/^'[^ ]*' ([^_]+)_([^_]+)_.*/\1=\2/p" | sed 's/%3a/:/' | sort -u)
{ [ -z "$wanted" ] || apt-cache show $wanted; } | sed '/^Description-md5:/d; /^Recommends:/d; s/^Description-en:/Description:/' > "$dist/$index"

halves --download-only $(known $STOCK)
rm -rf "$files/partial" "$files/lock"
find "$files" -name '*.deb' | while read -r file; do mv "$file" "$files/$(sha256sum < "$file" | cut -c-64)"; done

cd "$dist"
cat > Release <<END
Suite: $VERSION_CODENAME
Codename: $VERSION_CODENAME
Date: $(date -Rur "$1/usr/lib/os-release")
Architectures: $arch
Components: main
SHA256:
 $(sha256sum < "$index" | cut -c-64) $(stat -c %s "$index") $index
END
`;

/** Runs last. Replaces the real lists with what an update from the repository would leave. */
export const FILL_LISTS = `
find "$1/var/lib/apt/lists" -type f ! -name lock -delete
cd "$1/mirror"
find */dists -type f | while read -r file; do
  install -m 644 "$file" "$1/var/lib/apt/lists/packages.lan_$(echo "$file" | tr / _)"
done
`;
