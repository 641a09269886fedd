# Shared by the scripts in this folder, which run from the project's root.

# What the slow checks download is kept here between runs. It is safe to delete.
CACHE=${INGENIO_CI_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/ingenio-ci}

# Install Debian packages. Qt's libraries and everything from PyPI are left to run.py.
need() {
  local package missing=()
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o Acquire::Retries=3 -o DPkg::Lock::Timeout=300)
  for package; do
    [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || apt=(sudo "${apt[@]}")
  "${apt[@]}" update
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null
}

# Make a folder with packages from conda-forge, which has Pythons that Debian lacks.
from_conda_forge() {
  if ! command -v micromamba >/dev/null; then
    echo "This check gets its Python with micromamba. Install micromamba, put it on the PATH and run it again." >&2
    exit 2
  fi
  micromamba create --quiet --yes --override-channels --channel conda-forge --prefix "$@" >/dev/null
}

# Unlike pip, uv can choose libraries for another system, and the lowest versions allowed.
uv() {
  if [[ ! -x $CACHE/uv/bin/uv ]]; then
    python3 -m venv --clear "$CACHE/uv"
    "$CACHE/uv/bin/pip" install --quiet --disable-pip-version-check uv
  fi
  "$CACHE/uv/bin/uv" --quiet --cache-dir "$CACHE/uv/cache" "$@"
}
