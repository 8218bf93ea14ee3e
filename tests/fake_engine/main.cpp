#include <iostream>

#include "actor.hpp"

int main(int count, char** arguments) try {
    using namespace assay::fake;
    std::ios::sync_with_stdio(false);
    Actor actor(Script(count, arguments));
    if (actor.script.text("start") == "exit") return 3;
    if (actor.script.text("start") == "hang") sleep_for_ever();
    while (true) {
        const std::string greeting = actor.hear();
        const bool is_spoken = actor.script.text("protocol", greeting) == greeting;
        if (is_spoken && greeting == "uci") speak_uci(actor);
        if (is_spoken && greeting == "xboard") speak_xboard(actor);
        if (!actor.script.has("quiet")) actor.say("Error (unknown command): " + greeting);
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
