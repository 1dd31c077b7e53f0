#include "editor/hierarchy/collapsed_problems.hpp"

#include "authoring/hierarchy/entity_faults.hpp"
#include "editor/context/editor_context.hpp"

namespace tenon::editor {

CollapsedProblems::CollapsedProblems(EditorContext& context, std::function<void()> outdated)
    : context_(&context) {
    constexpr int delay_ms = 250;
    renewal_.setSingleShot(true);
    renewal_.setInterval(delay_ms);
    renewal_.callOnTimeout([this, outdated = std::move(outdated)] {
        known_.clear();
        outdated();
    });
    connections_ = {
        context.workspace().world_replaced.connect([this] { known_.clear(); }),
        context.refresh.connect([this] {
            if (!known_.empty() && !renewal_.isActive()) {
                renewal_.start();
            }
        }),
    };
}

std::optional<Severity> CollapsedProblems::below(const Entity& entity) {
    const auto [answer, is_new] = known_.try_emplace(entity);
    if (is_new) {
        answer->second = worst_problem_below(context_->workspace(), entity);
    }
    return answer->second;
}

}  // namespace tenon::editor
