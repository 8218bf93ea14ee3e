#include "players/probe.hpp"

#include <gmock/gmock.h>

#include "support/fake_engine.hpp"
#include "support/scratch_folder.hpp"

namespace assay::runner {
namespace {

using namespace std::chrono_literals;
using ::testing::AllOf;
using testing::fake_engine;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

EngineProfile probe(std::vector<std::string> flags, Protocol protocol = Protocol::automatic) {
    return probe_engine(fake_engine(protocol, std::move(flags)), FixedDepth{2}, {});
}

std::string objection(const EngineSpec& spec, const Limits& limits = FixedDepth{2}, const GameRules& rules = {}) {
    try {
        return "none to " + probe_engine(spec, limits, rules).name;
    } catch (const std::exception& error) {
        return error.what();
    }
}

TEST(Probe, FindsTheProtocolAndPrefersUci) {
    const EngineProfile both = probe({"--name=Two Tongues"});
    EXPECT_EQ(both.protocol, Protocol::uci);
    EXPECT_EQ(both.name, "Two Tongues");
    EXPECT_EQ(both.find("hash")->max, 1024);
    EXPECT_EQ(probe({}, Protocol::xboard).protocol, Protocol::xboard);
    EXPECT_EQ(probe({"--protocol=xboard"}).find("Knob")->default_value, "50");
}

TEST(Probe, FindsAnXboardEngineThatPassesOverUci) {
    EXPECT_EQ(probe({"--protocol=xboard", "--quiet"}).protocol, Protocol::xboard);
}

TEST(Probe, FindsAnXboardEngineWithoutFeatures) {
    EXPECT_EQ(probe({"--protocol=xboard", "--features=none"}).protocol, Protocol::xboard1);
}

TEST(Probe, ASlowEngineThatSpeaksBothIsStillUci) {
    const EngineSpec spec = testing::wrapped_fake_engine(Protocol::automatic, "sleep 1.2; exec \"$0\"");
    EXPECT_EQ(probe_engine(spec, FixedDepth{2}, {}).protocol, Protocol::uci);
}

TEST(Probe, ProdsAnEngineThatStartsOnlyAfterMoreInput) {
    const std::string script = "read a; read b; read c; read d; (echo $a; echo $b; exec cat) | \"$0\"";
    const EngineSpec spec = testing::wrapped_fake_engine(Protocol::xboard, script);
    EXPECT_EQ(probe_engine(spec, FixedDepth{2}, {}).name, "Fake");
}

TEST(Probe, AsksAgainOfAnEngineThatDropsWhatFollowedUci) {
    const std::string script =
        "read a; [ $a = uci ] && read b && read c && echo Invalid move: uci && read a;"
        "(echo $a; exec cat) | \"$0\"";
    const EngineSpec spec = testing::wrapped_fake_engine(Protocol::automatic, script);
    EXPECT_EQ(probe_engine(spec, FixedDepth{2}, {}).protocol, Protocol::xboard);
}

TEST(Probe, NamesWhyAnEngineDoesNotStart) {
    EngineSpec missing = fake_engine(Protocol::automatic);
    missing.command = "/no/such/engine";
    EXPECT_EQ(objection(missing), "./fake cannot be started: No such file or directory");

    GameRules impatient;
    impatient.startup_timeout = 100ms;
    for (const Protocol protocol : {Protocol::automatic, Protocol::uci, Protocol::xboard}) {
        EXPECT_THAT(objection(fake_engine(protocol, {"--start=exit"})),
                    HasSubstr("./fake exited with status 3 before the handshake"));
        EXPECT_THAT(objection(fake_engine(protocol, {"--start=hang"}), FixedDepth{2}, impatient),
                    AllOf(HasSubstr("handshake"), HasSubstr("within 0.1 s")));
    }
}

TEST(Probe, ChecksOptionsAgainstWhatIsDeclared) {
    const auto with = [](Protocol protocol, const std::string& name, const std::string& value) {
        EngineSpec spec = fake_engine(protocol, {"--declare=option name Style type combo default A var A var B"});
        spec.options = {{name, value, "--candidate-option"}};
        return objection(spec);
    };
    EXPECT_EQ(with(Protocol::uci, "Hahs", "16"),
              R"(--candidate-option Hahs=16: ./fake has no option "Hahs" (did you mean "Hash"?))");
    EXPECT_EQ(with(Protocol::xboard, "Contempt", "1"),
              R"(--candidate-option Contempt=1: ./fake has no option "Contempt")");
    EXPECT_THAT(with(Protocol::xboard, "Knob", "101"), HasSubstr("takes a whole number from 0 to 100"));
    EXPECT_THAT(with(Protocol::uci, "Knob", "1.5"), HasSubstr("takes a whole number"));
    EXPECT_THAT(with(Protocol::uci, "Ponder", "maybe"), HasSubstr("takes true or false"));
    EXPECT_THAT(with(Protocol::uci, "Style", "C"), HasSubstr("takes one of: A, B"));
    EXPECT_THAT(with(Protocol::uci, "Style", "A\nquit"), HasSubstr("takes one line"));
    EXPECT_EQ(with(Protocol::uci, "style", "b"), "none to Fake");
}

TEST(Probe, SeesAnErrorAboutAnOptionThatItSet) {
    const auto answering = [](Protocol protocol, const std::string& line) {
        EngineSpec spec = fake_engine(protocol, {"--object=" + line, "--declare=option name Net type string"});
        spec.options = {{"Knob", "7", "--option"}};
        if (protocol == Protocol::uci) spec.options.push_back({"Net", "nets/a.bin", "--option"});
        return objection(spec);
    };
    EXPECT_EQ(answering(Protocol::uci, "info string error: the knob is stuck"),
              "./fake refuses Knob=7: info string error: the knob is stuck");
    EXPECT_THAT(answering(Protocol::uci, "No such option: Knob"), HasSubstr("refuses Knob=7"));
    EXPECT_THAT(answering(Protocol::uci, "ERROR: cannot allocate the hash"), HasSubstr("refuses Hash="));
    EXPECT_THAT(answering(Protocol::uci, "info string Error reading nets/a.bin"), HasSubstr("refuses Net=nets/a.bin"));
    EXPECT_THAT(answering(Protocol::uci, "info string error: OwnBook is fixed"), HasSubstr("refuses OwnBook=false"));
    EXPECT_THAT(answering(Protocol::xboard, "Error (stuck): option Knob=7"), HasSubstr("refuses Knob=7"));

    EXPECT_EQ(answering(Protocol::uci, "info string Knob is now 7"), "none to Fake");
    EXPECT_EQ(answering(Protocol::uci, "info string error 7: no book found"), "none to Fake");
}

TEST(Probe, SeesARefusedLimit) {
    const auto refusing = [](std::vector<std::string> flags) {
        return fake_engine(Protocol::xboard, std::move(flags));
    };
    EXPECT_THAT(objection(refusing({"--refuse=sd"})), HasSubstr("./fake refuses the limit sd2: Illegal move: sd 2"));
    EXPECT_THAT(objection(refusing({"--refuse=st"}), MoveTime{1s}), HasSubstr("refuses the limit st1.0"));
    EXPECT_THAT(objection(refusing({"--refuse=level"}), TimeControl{0, 1s, {}}), HasSubstr("refuses the limit"));
    EXPECT_THAT(objection(refusing({"--refuse=sn", "--refuse=nps"}), FixedNodes{9}),
                HasSubstr("refuses the limit sn9"));
    EXPECT_THAT(objection(fake_engine(Protocol::uci, {"--ignore-nodes"}), FixedNodes{9}),
                HasSubstr("searches on past a node limit"));

    EXPECT_EQ(objection(refusing({"--refuse=sn"}), FixedNodes{9}), "none to Fake");
    EXPECT_EQ(objection(refusing({"--refuse=sd", "--refuse=easy"}), MoveTime{1s}), "none to Fake");
    EXPECT_EQ(objection(refusing({"--refuse=level"})), "none to Fake");
}

TEST(Probe, WarnsOfAnEngineThatHardlySearchesUnderANodeLimit) {
    const auto warnings = [](const std::string& progress) {
        return probe_engine(fake_engine(Protocol::uci, {"--say=" + progress}), FixedNodes{9}, {}).warnings;
    };
    EXPECT_THAT(warnings("info depth 1 score cp 0 nodes 20"), ::testing::ElementsAre(HasSubstr("ignore a node limit")));
    EXPECT_THAT(warnings("info depth 4 score cp 0 nodes 5000"), ::testing::IsEmpty());
}

std::vector<std::string> warnings_of(const EngineSpec& spec, const Limits& limits = FixedDepth{2},
                                     const GameRules& rules = {}) {
    return probe_engine(spec, limits, rules).warnings;
}

auto one_warning(const std::string& part) {
    return ::testing::ElementsAre(HasSubstr(part));
}

TEST(Probe, WarnsOfAnEngineThatRemembersEarlierGames) {
    GameRules restarted;
    restarted.restart = true;
    for (const Protocol protocol : {Protocol::uci, Protocol::xboard}) {
        const EngineSpec spec = fake_engine(protocol, {"--remembers"});
        for (const Limits& limits : {Limits(FixedDepth{2}), Limits(FixedNodes{9})}) {
            EXPECT_THAT(warnings_of(spec, limits), one_warning("use --restart"));
            EXPECT_THAT(warnings_of(spec, limits, restarted), IsEmpty());
            EXPECT_THAT(warnings_of(fake_engine(protocol), limits), IsEmpty());
        }
        EXPECT_THAT(warnings_of(spec, MoveTime{1s}), IsEmpty());
        EXPECT_THAT(warnings_of(fake_engine(protocol, {"--remembers", "--unrepeatable"})), IsEmpty())
            << "--restart would not help";
    }
    EXPECT_THAT(warnings_of(fake_engine(Protocol::xboard, {"--remembers", "--features=reuse=0 ping=1"})), IsEmpty());
}

TEST(Probe, WarnsOfAnErrorInASearch) {
    for (const Limits& limits : {Limits(FixedDepth{2}), Limits(FixedNodes{9}), Limits(TimeControl{0, 60s, {}})}) {
        EXPECT_THAT(warnings_of(fake_engine(Protocol::uci, {"--say=info string ERROR: no net"}), limits),
                    one_warning("./fake prints an error when it searches: info string ERROR: no net"));
    }
    const std::string dies = R"(while read a b; do case $a in
        uci) echo uciok;; isready) echo readyok;; go) echo info string ERROR: no net; exit 1;; esac; done)";
    EXPECT_THAT(warnings_of(testing::wrapped_fake_engine(Protocol::uci, dies)), one_warning("no net"));
    EXPECT_THAT(warnings_of(fake_engine(Protocol::uci, {"--complain=Error: no net"})), one_warning("no net"));
    EXPECT_THAT(warnings_of(fake_engine(Protocol::xboard, {"--say=tellusererror no net"})), one_warning("no net"));
    EXPECT_THAT(warnings_of(fake_engine(Protocol::xboard, {"--say=Error (unknown command): otim"})), IsEmpty());
}

TEST(Probe, WarnsWhenTheHashOrTheThreadsAreNotAsAsked) {
    EngineSpec spec = fake_engine(Protocol::uci);
    spec.hash_mb = 4096;
    spec.threads = 9;
    EXPECT_THAT(warnings_of(spec),
                ::testing::ElementsAre("--threads 9 is outside the range of ./fake, which gets 8",
                                       "--hash 4096 is outside the range of ./fake, which gets 1024"));
    spec.options = {{"hash", "16", ""}};
    EXPECT_THAT(warnings_of(spec), one_warning("--threads"));

    spec = fake_engine(Protocol::xboard, {"--features=ping=1"});
    EXPECT_THAT(warnings_of(spec), IsEmpty());
    spec.threads = 2;
    EXPECT_THAT(warnings_of(spec), one_warning("--threads 2 has no effect on ./fake"));
}

TEST(Probe, SuggestsTheOtherProtocolAfterAFailedHandshake) {
    GameRules impatient;
    impatient.startup_timeout = 100ms;
    const auto asked = [&](Protocol protocol, const std::string& flag) {
        return objection(fake_engine(protocol, {flag}), FixedDepth{2}, impatient);
    };
    EXPECT_THAT(asked(Protocol::uci, "--protocol=xboard"), HasSubstr("use --protocol xboard"));
    EXPECT_THAT(asked(Protocol::xboard, "--protocol=uci"), HasSubstr("use --protocol uci"));
    EXPECT_THAT(asked(Protocol::automatic, "--start=hang"), ::testing::Not(HasSubstr("--protocol")));
}

TEST(Probe, ActsOnCopyProtectionAndRegistration) {
    const auto saying = [](const std::string& line) { return fake_engine(Protocol::uci, {"--then=" + line}); };
    EXPECT_THAT(objection(saying("copyprotection error")), HasSubstr("./fake reports a copy protection error"));
    EXPECT_THAT(warnings_of(saying("copyprotection ok")), IsEmpty());

    const testing::ScratchFolder folder;
    EngineSpec spec = saying("registration error");
    spec.args.insert(spec.args.end(), {"--registered=registration error", "--log=" + (folder / "log").string()});
    EXPECT_THAT(warnings_of(spec), one_warning("./fake is not registered"));
    const std::string log = testing::read_file(folder / "log");
    EXPECT_THAT(log, HasSubstr("\nregister later\n"));
    EXPECT_EQ(log.find("register"), log.rfind("register"));

    spec.init = {"register name A code 1"};
    spec.args.emplace_back("--registered=registration ok");
    EXPECT_THAT(warnings_of(spec), IsEmpty());
}

TEST(Probe, SeesThatAnEngineLacksChess960) {
    GameRules rules;
    rules.chess960 = true;
    EXPECT_THAT(objection(fake_engine(Protocol::xboard, {"--features=setboard=1"}), FixedDepth{2}, rules),
                HasSubstr("does not play Chess960"));
}

}  // namespace
}  // namespace assay::runner
