#include "cli/flags.hpp"

#include "platform/system.hpp"

namespace assay::runner {

FlagGroup limit_flags() {
    return {"Limits (one kind at a time)",
            {{"sd", "N", "Depth of each search; the limit when none is given", "8"},
             {"st", "SEC", "Seconds a move; fractions too"},
             {"sn", "NODES", "Nodes a move"},
             {"tc", "[MOVES/]BASE[+INC]", "A clock, in seconds; commas part its stages"},
             {"ponder", "", "With --st or --tc, UCI engines think on their opponent's time"},
             {"max-nodes", "N", "With --st or --tc, a search also ends at N nodes"},
             {"max-depth", "N", "With --st, --tc or --sn, a search also ends at depth N"}}};
}

FlagGroup engine_flags() {
    return {"Engines",
            {{"option", "K=V", "An option for every engine; may be repeated", "", Flag::Arity::repeated},
             {"hash", "MB", "Hash size, where the engine has the setting", "64"},
             {"threads", "N", "Search threads, where the engine has the setting", "1"},
             {"protocol", "auto|uci|xboard", "auto takes UCI where an engine speaks both", "auto"},
             {"restart", "", "A fresh process for every game"},
             {"scratch", "DIR", "Each engine process works in a folder of its own below DIR"},
             {"startup-timeout", "SEC", "Time allowed for the handshake", "10"},
             {"move-timeout", "SEC", "Time beyond its limit after which an engine has hung", "60"}}};
}

FlagGroup opening_flags() {
    return {
        "Openings",
        {{"pgn", "FILE", "Pools, PGN or EPD, plain, gzip or zstd (default: the bundled pool)", "", Flag::Arity::list},
         {"pool", "default|unbalanced|dfrc", "A pool that comes with the runner, in place of --pgn; dfrc is Chess960"},
         {"opening-plies", "MIN-MAX", "How far into a pool's game the opening ends", "8-20"},
         {"opening-seed", "N", "Repeats an earlier run's openings (default: a fresh seed)"},
         {"opening-order", "sampled|sequential|shuffled", "The last two take each entry once, up to MAX plies",
          "sampled"},
         {"opening-start", "N", "In those orders, the entry to begin with", "1"},
         {"chess960", "", "Play Chess960; without --pgn, from its 960 starts"}}};
}

FlagGroup game_flags() {
    return {"Games",
            {{"max-plies", "N", "Plies after the opening at which a game ends; 0 for no cap", "200"},
             {"time-margin", "MS", "Grace on a clock, or on a time a move", "100"},
             {"reference-nps", "N", "Scale clocks to a machine on which the first engine's bench has this speed"},
             {"resign", "MOVES:CP", "A win once both engines have seen a lead of CP for MOVES moves"},
             {"resign-one-sided", "", "The loser's scores alone decide that"},
             {"draw", "FROM:MOVES:CP", "A draw, from move FROM, once both have scored within CP for MOVES moves"},
             {"syzygy", "PATH", "Adjudicate by the Syzygy tables in these folders"},
             {"syzygy-pieces", "N", "Only positions of at most N pieces"}}};
}

FlagGroup run_flags() {
    return {"The run",
            {{"games", "N", "Games for each pairing, rounded down to whole pairs", "500"},
             {"workers", "N", "Games at once (default: the usable cores, divided by --threads)"},
             {"affinity", "", "Pin each worker and its engines to CPUs of their own"},
             {"cpus", "LIST", "The same, with only these CPUs: 3,5,7-11"},
             {"budget", "TIME", "Stop after this long, such as 30m or 1h30m; the run can be resumed"},
             {"mpi", "", "Share the games among the ranks that mpirun or srun started"}}};
}

FlagGroup output_flags() {
    return {"Output",
            {{"out", "DIR", "The run's folder (default: matches/<time>)"},
             {"pgn-out", "FILE", "Append the games here; .gz and .zst are compressed (default: games.pgn in DIR)"},
             {"log", "FILE", "Append the log here (default: match.log in DIR)"},
             {"post", "", "Add the PV to each move's comment"},
             {"pgn-scores", "white|mover", "Whose view the scores in the PGN take", "white"},
             {"pgn-fields", "LIST", "More in each comment: time,timeleft,latency,nodes,seldepth,nps,hashfull,tbhits"},
             {"pgn-lines", "REGEX", "Copy an engine's lines that match into the comment", "", Flag::Arity::repeated},
             {"event", "TEXT", "The PGN's Event (default: the run's kind and id)"},
             {"site", "TEXT", "The PGN's Site"},
             {"epd-out", "FILE", "Append each game's last position here"},
             {"json", "", "One JSON event a line on stdout, in place of the text"}}};
}

FlagGroup pair_flags() {
    return {
        "Scoring",
        {{"no-color-swap", "", "Play each opening once, with colours alternating"},
         {"model", "pentanomial|logistic|normalized|classic",
          "The statistics; logistic is another name for pentanomial", "pentanomial"},
         {"on-fault", "abort|forfeit", "Leave a faulted game's pair unscored, or score the game as lost", "abort"}}};
}

FlagGroup verdict_flags() {
    return {"The verdict",
            {{"sprt", "", "Stop when the sequential test concludes; --games becomes a cap, of 100000 by default"},
             {"elo0", "ELO", "The gain under H0", "0"},
             {"elo1", "ELO", "The gain under H1", "5"},
             {"alpha", "P", "The chance of accepting H1 when H0 holds", "0.05"},
             {"beta", "P", "The chance of accepting H0 when H1 holds", "0.05"},
             {"max-faults", "N", "More aborted games than this make the verdict INVALID", "0"},
             {"then", "PRESET", "After a PASS, play another run with this preset; may be repeated", "",
              Flag::Arity::repeated},
             {"gate", "", "Exit with the verdict: 0 PASS, 1 FAIL, 3 INCONCLUSIVE, 4 INVALID"}}};
}

FlagGroup rating_flags() {
    return {"Ratings",
            {{"anchor", "NAME[=ELO]",
              "Fix this engine's rating, at 0 unless given; may be repeated (default: the mean is 0)", "",
              Flag::Arity::repeated}}};
}

FlagGroup build_flags() {
    return {"Building",
            {{"build", "CMD", "Builds a revision, at the top of its files",
              platform::is_windows ? "cmake --preset release -DASSAY_ENGINE_ONLY=ON && cmake --build build"
                                   : "scripts/build -DASSAY_ENGINE_ONLY=ON"},
             {"binary", "PATH", "What that leaves, relative to the top", "build/bin/assay"},
             {"include", "PATH", "A file or folder that git ignores and the build needs, relative to the top", "",
              Flag::Arity::repeated},
             {"cache", "DIR",
              platform::is_windows ? R"(Where builds are kept (default: %LOCALAPPDATA%\assay\builds))"
                                   : "Where builds are kept (default: ~/.cache/assay/builds)"}}};
}

std::vector<FlagGroup> match_flags() {
    return {limit_flags().with({{"odds", "MULT", "The candidate gets MULT times the head's time or nodes"},
                                {"st-head", "SEC", "--st for the head alone"},
                                {"st-candidate", "SEC", "--st for the candidate alone"},
                                {"sn-head", "NODES", "--sn for the head alone"},
                                {"sn-candidate", "NODES", "--sn for the candidate alone"},
                                {"tc-head", "CLOCK", "--tc for the head alone"},
                                {"tc-candidate", "CLOCK", "--tc for the candidate alone"}}),
            run_flags(),
            verdict_flags(),
            pair_flags(),
            engine_flags().with(
                {{"head-option", "K=V", "An option for the head alone", "", Flag::Arity::repeated},
                 {"candidate-option", "K=V", "An option for the candidate alone", "", Flag::Arity::repeated},
                 {"baseline-name", "NAME", "The head's name, unless its .json file gives one", "baseline"},
                 {"candidate-name", "NAME", "The candidate's name, likewise", "candidate"}}),
            opening_flags(),
            game_flags(),
            output_flags()};
}

}  // namespace assay::runner
