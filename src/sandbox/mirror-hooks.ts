/**
 * Shell scripts that mmdebstrap runs on the host, with the new root as `$1`. They build an apt repository in `/mirror`,
 * which is moved out of the image when it is unpacked.
 */

/**
 * Runs before the recipe's `configure`, while the host's sources are in place. `OFFERS` holds the names. Each is fetched
 * by itself, because two offers may conflict. The index is made from the packages' own control files, so that it says
 * nothing of where they came from.
 */
export const FILL_MIRROR = String.raw`
export APT_CONFIG="$MMDEBSTRAP_APT_CONFIG" LC_ALL=C
umask 022
. "$1/usr/lib/os-release"
arch=$(chroot "$1" dpkg --print-architecture)
downloads="$1/mirror/downloads"
index="main/binary-$arch/Packages"
dist="$1/mirror/$ID/dists/$VERSION_CODENAME"
mkdir -p "$downloads/partial" "$(dirname "$dist/$index")"

for name in $(apt-cache show $OFFERS 2>/dev/null | sed -n 's/^Package: //p' | sort -u); do
  apt-get install -qq --download-only --no-install-recommends \
    -o Dir::Cache::Archives="$downloads" -o APT::Sandbox::User=root "$name"
done

cd "$1/mirror/$ID"
find "$downloads" -name '*.deb' | sort | while read -r download; do
  name=$(basename "$download" | sed 's/_[0-9]*%3a/_/')
  file="pool/main/$(echo "$name" | sed -E 's,^((lib)?.)([^_]*).*,\1/\1\3,')/$name"
  install -D -m 644 "$download" "$file"
  dpkg-deb --field "$file"
  printf 'Filename: %s\nSize: %s\nSHA256: %s\n\n' "$file" "$(stat -c %s "$file")" "$(sha256sum < "$file" | cut -c-64)"
done > "$dist/$index"
rm -r "$downloads"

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

/** Runs last. Replaces the host's lists with what an update from the repository would leave. */
export const FILL_LISTS = `
find "$1/var/lib/apt/lists" -type f ! -name lock -delete
cd "$1/mirror"
find */dists -type f | while read -r file; do
  install -m 644 "$file" "$1/var/lib/apt/lists/packages.lan_$(echo "$file" | tr / _)"
done
`;
