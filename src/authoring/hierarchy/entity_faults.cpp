#include "authoring/hierarchy/entity_faults.hpp"

#include "authoring/workspace.hpp"
#include "base/text.hpp"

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
        faults.push_back({.message = "the scene's file does not describe it properly; see the Console"});
        break;
    }
    if (entity.placeholder) {
        faults.push_back({.message = concat("its prefab ", quote(entity.fields["prefab"]["$asset"].text()),
                                            " is missing or broken; its overrides are kept")});
    }
}

}  // namespace

std::vector<Diagnostic> faults_of(const Workspace& workspace, const Entity& entity) {
    std::vector<Diagnostic> faults;
    const EntityRecord* record = EntityRecord::of(entity);
    if (record == nullptr) {
        return faults;
    }
    if (const ResolvedEntity* stored = workspace.resolved(entity)) {
        add_document_faults(*stored, faults);
    }
    for (const Slot& slot : record->slots) {
        const std::string_view type = slot.type.text();
        if (slot.plugin != nullptr ? PluginState::has(*slot.plugin, PluginState::faulted)
                                   : workspace.schema().find(type) != nullptr) {
            faults.push_back(
                {.message = concat("its ", quote(type), " has failed and is disabled; see the Console")});
        } else if (slot.plugin == nullptr &&
                   workspace.code().reloader().state() != Reloader::State::building) {
            faults.push_back(
                {.severity = Severity::warning,
                 .message = concat("no code defines the type ", quote(type), "; its values are kept")});
        }
    }
    return faults;
}

std::optional<Severity> worst_fault_below(const Workspace& workspace, const Entity& entity) {
    const auto is_sound = [](const Slot& slot) {
        return slot.plugin != nullptr && !PluginState::has(*slot.plugin, PluginState::faulted);
    };
    std::optional<Severity> worst;
    const EntityRecord* top = EntityRecord::of(entity);
    for (EntityRecord* record = top != nullptr ? top->first_child : nullptr;
         record != nullptr && worst != Severity::error; record = record->next_below(*top)) {
        // Of the document's faults only a placeholder can have a parent, and that has no components.
        if (record->slots.empty() || !std::ranges::all_of(record->slots, is_sound)) {
            for (const Diagnostic& fault : faults_of(workspace, record->handle())) {
                worst = std::max(worst.value_or(fault.severity), fault.severity);
            }
        }
    }
    return worst;
}

}  // namespace tenon
