#include "end_to_end/runner_fixture.hpp"
#include "support/chromium.hpp"

namespace assay::testing {
namespace {

using RunList = Runner;

TEST_F(RunList, HasALineForEveryStoredRunEvenADamagedOne) {
    std::filesystem::copy(STORED_JOURNALS, folder / "matches", std::filesystem::copy_options::recursive);
    for (const std::string name : {"head", "figures", "cut", "gone"})
        play("weak.json strong.json --games 4 --out matches/" + name);
    play("weak.json strong.json --budget 0.001s --out matches/paused");
    folder.write("matches/head/journal.jsonl", "rubbish\n");
    folder.write("matches/figures/result.json", "{");
    const std::string journal = read("matches/cut/journal.jsonl");
    folder.write("matches/cut/journal.jsonl", journal.substr(0, journal.find('\n') + 1));
    std::filesystem::remove(folder / "matches/gone/journal.jsonl");

    const Outcome list = run("runs");
    EXPECT_EQ(list.status, 0);
    EXPECT_EQ(occurrences(list.out, "\n"), 13) << list.out;
    for (const char* line : {"head +damaged  journal.jsonl:1: ", "figures +sd8 +4 [^\n]*result.json is damaged",
                             "cut [^\n]*damaged[^\n]*has lost game 1", "gone +damaged ", "paused [^\n]*interrupted, 0%",
                             "tournament [^\n]*finished  tournament of "}) {
        EXPECT_THAT(list.out, ContainsRegex(line));
    }
    const std::string events = run("runs matches --json").out;
    EXPECT_EQ(occurrences(events, R"("event":"run")"), 12);
    EXPECT_EQ(occurrences(events, R"("state":"damaged")"), 3);

    folder.write("matches/index.html", "mine");
    EXPECT_THAT(run("runs").err, HasSubstr("left as it is"));
    EXPECT_EQ(read("matches/index.html"), "mine");
}

TEST_F(RunList, ShowsNamesAsTextInChromiumAndLinksToTheReports) {
    if (!has_chromium()) GTEST_SKIP() << "chromium is not installed";
    play("weak.json strong.json --games 2 --candidate-name '<b id=x>\"&amp;' --out 'matches/a:<i> #1'");
    EXPECT_EQ(run("runs").status, 0);
    std::string page = read("matches/index.html");
    // The page allows no script, not even this test's.
    page.replace(page.find("default-src 'none'"), 0, "script-src 'unsafe-inline'; ");
    page += R"(<script>const link = document.querySelector("td a");
        console.log([link.textContent, document.querySelectorAll("b, i").length, link.protocol,
                     decodeURIComponent(link.pathname).split("/").slice(-2)].join("|"))</script>)";
    EXPECT_THAT(console_of(page),
                ::testing::ElementsAre(HasSubstr("<b id=x>\"&amp; against weak.json|0|file:|a:<i> #1,report.html")));
}

}  // namespace
}  // namespace assay::testing
