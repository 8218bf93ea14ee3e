#!/usr/bin/env bash
# Plays matches under Wine, and compares them with Linux's. `scripts/platforms windows` runs it.
#
#   tests/packaging/windows.sh WINDOWS_BIN LINUX_BIN
set -euo pipefail
windows=$1 linux=$2
work=$(mktemp -d --suffix=' ход')
trap 'rm -rf "$work"' EXIT
cd "$work"
# Engines are told from any others by this name.
engine=engine$$
cp "$windows/assay.exe" "$engine.exe"
cp "$linux/assay" "linux-engine"

fail() { echo "error: $1" >&2 && exit 1; }
runner() { timeout 120 wine "$windows/matchrunner.exe" "$@" 2>>stderr; }
# The starts, moves, scores, depths, nodes and results.
games() {
    python3 -c 'import json, sys
for game in sorted(map(json.loads, open(sys.argv[1]).readlines()[1:]), key=lambda game: game["number"]):
    print([game[key] for key in "number white opening moves score depth nodes result".split()])' "$1/journal.jsonl"
}
engines() { pgrep -c -f "$engine\\.exe" || true; }
within_a_minute() {
    for _ in {1..600}; do
        if "$@"; then return; fi
        sleep 0.1
    done
    return 1
}
has_games() { [[ -e $1/journal.jsonl && $(wc -l <"$1/journal.jsonl") -gt $2 ]]; }
has_no_engine() { [[ $(engines) -eq 0 ]]; }

fixed=(--sn 1000 --odds 2 --games 20 --workers 2 --hash 1 --opening-seed 1 --no-config)
"$linux/matchrunner" linux-engine linux-engine "${fixed[@]}" --out linux >linux.txt 2>>stderr
games linux >expected
[[ $(wc -l <expected) -eq 20 ]] || fail "Linux played no 20 games"

runner "$engine" "$engine" "${fixed[@]}" --out 'целый run' >windows.txt
games 'целый run' | cmp - expected
echo "fixed nodes: the same 20 games as on Linux"

"$linux/matchrunner" report 'целый run' 2>>stderr | tail -n 3 | cmp - <(tail -n 3 windows.txt)
runner report linux | tail -n 3 | cmp - <(tail -n 3 linux.txt)
echo "each system reports the other's run alike"

for signal in KILL INT; do
    # Under job control, a background job does not ignore SIGINT, which Wine makes Ctrl-C.
    set -m
    wine "$windows/matchrunner.exe" "$engine" "$engine" "${fixed[@]}" --out "$signal" >/dev/null 2>>stderr &
    set +m
    within_a_minute has_games "$signal" 4 || fail "the match does not get going"
    [[ $(engines) -gt 0 ]] || fail "no engine is seen while the match runs"
    kill -s "$signal" $!
    wait $! 2>/dev/null && status=0 || status=$?
    [[ $signal == KILL || $status -eq 130 ]] || fail "Ctrl-C gave exit status $status"
    within_a_minute has_no_engine || fail "an engine outlived the runner"
    played=$(($(wc -l <"$signal/journal.jsonl") - 1))
    [[ $played -lt 20 ]] || fail "the match had ended before SIG$signal"
    runner resume "$signal" >/dev/null
    games "$signal" | cmp - expected
    echo "SIG$signal after $played games: no engine is left, and it resumes to the same games"
done

runner "$engine" "$engine" --sd 1 --games 2 --hash 1 --no-config --pgn-out NUL --out device >/dev/null
! runner "$engine" "$engine" --sd 1 --games 2 --no-config --pgn-out '\\localhost\share\games.pgn' ||
    fail "a share was taken"
grep -q 'a network share needs a drive letter' stderr
echo "NUL takes the games, and a network share is refused"

# Workers that miss the call to stop show only now and then.
for run in {1..10}; do
    runner "$engine" "$engine" --sd 1 --games 8 --max-plies 2 --workers 4 --hash 1 --no-config \
        --out "short$run" >/dev/null
done
echo "10 short matches on four workers all end"

runner "$engine" "$engine" --tc 1+0.01 --games "${TIMED_GAMES:-10}" --workers 1 --hash 1 --no-config --out timed |
    grep "GAMES=${TIMED_GAMES:-10} " >/dev/null
! grep -E 'time_forfeit|"fault"' timed/journal.jsonl || fail "a timed game was lost on time, or by a fault"
echo "1+0.01: none of ${TIMED_GAMES:-10} games is lost on time"
