#include "lab/command.hpp"
#include "lab/tune/tune_command.hpp"

namespace assay::lab {

std::vector<Command> commands() {
    std::vector<Command> table;
    table.push_back(tune_command());
    return table;
}

}  // namespace assay::lab
