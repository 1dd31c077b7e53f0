#include "authoring/entity_faults.hpp"

#include "authoring/workspace.hpp"
#include "base/text.hpp"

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
            faults.push_back({.message = concat("its ", quote(type),
                                                " threw an exception and is disabled; see the Console")});
        } else if (slot.plugin == nullptr && workspace.reloader().state() != Reloader::State::building) {
            faults.push_back(
                {.severity = Severity::warning,
                 .message = concat("no code defines the type ", quote(type), "; its values are kept")});
        }
    }
    return faults;
}

}  // namespace tenon
