#include "authoring/hierarchy/entity_faults.hpp"

#include "authoring/workspace.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

void add_document_faults(const ResolvedEntity& entity, std::vector<Diagnostic>& faults) {
    switch (entity.fault) {
    case Fault::none:
        break;
    case Fault::orphan:
        faults.push_back(
            {.severity = Severity::warning,
             .message = "its parent no longer exists, so it is inactive; drag it to a new place"});
        break;
    case Fault::parent_loop:
        faults.push_back({.message = "its parents form a loop, so it is inactive; drag it to a new place"});
        break;
    case Fault::malformed:
        faults.push_back({.message = "its entry in the scene file is malformed; see the Console"});
        break;
    }
    if (entity.placeholder) {
        faults.push_back({.message = concat("its prefab ", quote(entity.fields["prefab"]["$asset"].text()),
                                            " is missing or broken; its overrides are kept")});
    }
}

}  // namespace

std::vector<Diagnostic> entity_problems(const Workspace& workspace, const Entity& entity) {
    std::vector<Diagnostic> faults;
    if (!entity) {
        return faults;
    }
    if (const ResolvedEntity* stored = workspace.resolved(entity)) {
        add_document_faults(*stored, faults);
    }
    for (const ComponentView component : HierarchyNode{entity}.components()) {
        const std::string_view type = component.type;
        if (component.plugin != nullptr ? component.has_failed() : workspace.schema().find(type) != nullptr) {
            faults.push_back(
                {.message = concat("its ", quote(type), " has failed and is disabled; see the Console")});
        } else if (component.plugin == nullptr &&
                   workspace.code().reloader().state() != Reloader::State::building) {
            faults.push_back(
                {.severity = Severity::warning,
                 .message = concat("no code defines the type ", quote(type), "; its values are kept")});
        }
    }
    return faults;
}

std::optional<Severity> worst_problem_below(const Workspace& workspace, const Entity& entity) {
    const auto is_sound = [](const ComponentView& component) {
        return component.plugin != nullptr && !component.has_failed();
    };
    std::optional<Severity> worst;
    const HierarchyNode top{entity};
    for (HierarchyNode node = top ? top.first_child() : top; node && worst != Severity::error;
         node = node.next_below(top)) {
        // A placeholder is the only document problem that an entity with a parent can have, and a placeholder
        // has no components.
        if (node.components().empty() || !std::ranges::all_of(node.components(), is_sound)) {
            for (const Diagnostic& fault : entity_problems(workspace, node.entity())) {
                worst = std::max(worst.value_or(fault.severity), fault.severity);
            }
        }
    }
    return worst;
}

}  // namespace tenon
