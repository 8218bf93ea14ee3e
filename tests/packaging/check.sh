#!/usr/bin/env bash
# Uses Assay the way that others do:  check.sh install|fetch_content|python BUILD_FOLDER
set -euo pipefail
source=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
build=$(realpath "$2")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

expect() {
    local wanted=$1 output
    output=$("${@:2}")
    grep -qE -- "$wanted" <<<"$output" || { echo "error: ${*:2} gave no \"$wanted\", but: $output" && exit 1; }
}

# TARGET SOURCE [CMAKE OPTION...]
build_project() {
    cmake -B project -G Ninja --log-level=WARNING -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 -S "${@:2}"
    cmake --build project --target "$1"
}

run_example() {
    build_project best_move "$source/docs/embedding" "$@"
    expect '^Ra8#$' project/best_move "7k/8/6K1/8/8/8/8/R7 w"
}

completions_of() {
    # shellcheck source=/dev/null
    . "moved/share/bash-completion/completions/$1"
    COMP_WORDS=("$@")
    COMP_CWORD=$(($# - 1))
    "_${1//-/_}" "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    echo "${COMPREPLY[*]}"
}

check_install() {
    cmake --install "$build" --prefix installed >/dev/null
    mv installed moved
    for program in assay assay-lab matchrunner; do
        expect '[0-9]+\.[0-9]+' "moved/bin/$program" --version
        for flag in $("moved/bin/$program" --help | grep -oE '^  --[a-z0-9-]+'); do
            grep -qF -- "${flag//-/\\-}" "moved/share/man/man1/$program.1" || { echo "error: no $flag in the manual" && exit 1; }
        done
    done
    expect '^--hash$' completions_of assay --ha
    expect '^resume$' completions_of matchrunner res
    expect '^abort forfeit$' completions_of matchrunner a b --on-fault ""

    expect ' w .* 9$' moved/bin/matchrunner openings --pool unbalanced --count 1
    # With another pool in its place, the answer shows which one was read.
    pools=(moved/share/assay/openings/default.pgn*)
    test -s "${pools[0]}"
    echo '1. a3 a6 2. b3 b6 3. c3 c6 4. d3 d6 *' >"${pools[0]}"
    expect '^rnbqkbnr/4pppp/pppp4/' moved/bin/matchrunner openings --count 1

    run_example -DCMAKE_PREFIX_PATH="$scratch/moved"
}

check_python() {
    local python=/usr/bin/python3
    if [[ ! -d /usr/include/pybind11 || ! -x $python-config ]]; then
        echo "skipped: needs pybind11-dev and python3-dev"
        exit 77
    fi
    build_project assay_python "$source/engine_cli/python" -DPython_EXECUTABLE=$python
    cmake --install project --prefix site >/dev/null
    PYTHONPATH=site $python "$source/tests/packaging/python_test.py"
}

case $1 in
install) check_install ;;
fetch_content) run_example -DASSAY_SOURCE="$source" ;;
python) check_python ;;
*) echo "error: no check \"$1\"" && exit 2 ;;
esac
