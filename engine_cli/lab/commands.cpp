#include "lab/command.hpp"

namespace assay::lab {

std::vector<Command> commands() {
    std::vector<Command> table;
    return table;
}

}  // namespace assay::lab
