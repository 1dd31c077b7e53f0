#include "physics/problem_log.hpp"

#include <algorithm>

namespace tenon {

void ProblemLog::report(Severity severity, Entity entity, std::string_view message) {
    if (world_ == nullptr) {
        return;
    }
    std::vector<std::string>& made = made_[entity];
    if (std::ranges::contains(made, message)) {
        return;
    }
    made.emplace_back(message);
    log_message(*world_, severity, entity, message);
}

}  // namespace tenon
