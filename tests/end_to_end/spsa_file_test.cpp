#include "end_to_end/runner_fixture.hpp"

namespace assay::testing {
namespace {

class SpsaFile : public Runner {
protected:
    SpsaFile() { engine("knob", {"--optimum=70", "--log=log"}); }

    Outcome tune(const std::string& parameters, int games = 2) {
        folder.write("params", parameters);
        std::filesystem::remove_all(folder / "run");
        return play("spsa knob.json --params params --max-plies 4 --out run --games " + std::to_string(games));
    }
};

TEST_F(SpsaFile, AParameterWithNoPerturbationIsHeld) {
    const Outcome outcome = tune("Hash, int, 9, 1, 64, 2, 0.01\nKnob, int, 45, 0, 100, 0, 0.002\n", 20);
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(outcome["Knob"], "45");
    EXPECT_GT(occurrences(read("log"), "name Knob value 45\n"), 0);
    EXPECT_EQ(occurrences(read("log"), "name Knob value 45\n"), occurrences(read("log"), "name Knob value"));
    EXPECT_THAT(read("run/spsa.svg"), Not(HasSubstr("nan")));
    EXPECT_EQ(run("resume run --games 22")["Knob"], "45");
    EXPECT_THAT(tune("Knob, int, 45, 0, 100, 0, 0.002").err, HasSubstr("nothing to tune"));
}

TEST_F(SpsaFile, IsReadAsSpreadsheetsSaveIt) {
    for (const char* text : {"Knob\tint\t45\t0\t100\t2.5\t0.002\n", "Knob;int;45;0;100;2,5;0,002;;\n;;;\n",
                             R"("Knob","int","45","0","100","2,5","0.002")", "Knob  int  45  0  100  2.5  2e-3",
                             "```\nKnob,int,,45,0,100,2.5,0.002,a note\n```\n",
                             "Tuning of May 3\n\nname,type,value,min,max,C_end,R_end\nKnob,int,45,0,100,2.5,0.002"}) {
        const Outcome outcome = tune(text);
        EXPECT_EQ(read("run/tuned.txt"), "Knob, int, 45, 0, 100, 2.5, 0.002\n") << text << outcome.err;
    }
}

TEST_F(SpsaFile, NothingIsGuessed) {
    const std::string line = "Knob, int, 45, 0, 100, 2, 0.002\n";
    EXPECT_THAT(tune("Knob;int;45;0;1,000;2;0,002").err, HasSubstr("params:1: \"1,000\" is ambiguous"));
    EXPECT_THAT(tune("name,type,value,min,max,r_end,c_end\n" + line).err, HasSubstr("params:1: the columns must"));
    EXPECT_THAT(tune("Hash, integer, 9, 1, 64, 2, 0.01\n" + line).err, HasSubstr("has the type \"integer\""));
    EXPECT_THAT(tune("Knob,int,45,0,100,2,5,0,002").err, HasSubstr("has 9 fields"));
    EXPECT_THAT(tune("Hash, int, 9\n" + line).err, HasSubstr("params:1: a line must be"));
}

}  // namespace
}  // namespace assay::testing
