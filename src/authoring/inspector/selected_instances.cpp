#include "authoring/inspector/selected_instances.hpp"

#include "authoring/inspector/bulk_edit.hpp"
#include "authoring/prefabs/roles.hpp"
#include "document/codec.hpp"
#include "document/stored_fields.hpp"

#include <algorithm>

namespace tenon {
namespace {

using enum Override::Kind;

/// Returns the stored entity whose overrides apply to `entity`, if there is one.
std::optional<EntityKey> instance_of(const Workspace& workspace, const Entity& entity) {
    const ResolvedEntity* resolved = workspace.resolved(entity);
    const StoredEntity* owner =
        resolved != nullptr ? workspace.open_scene_of(entity.scene())->document()->find(resolved->owner)
                            : nullptr;
    if (owner == nullptr || (!owner->fields["prefab"] && owner->fields["overrides"].members().empty())) {
        return std::nullopt;
    }
    return EntityKey{.scene = entity.scene(), .id = resolved->owner};
}

InstanceSummary summarise(Workspace& workspace, const ChosenOverrides& all) {
    InstanceSummary summary{.root = all.instance,
                            .is_root_selected = workspace.inspected().contains(all.instance.entity()),
                            .overrides = all.items.size() - static_cast<std::size_t>(std::ranges::count(
                                                                all.items, placement, &Override::kind))};
    const ResolvedScene& scene = workspace.open_scene_of(all.instance.scene)->resolved();
    const StoredEntity* stored = scene.document().find(all.instance.id);
    if (const Value reference = stored != nullptr
                                    ? stored->fields["prefab"]
                                    : nearest_prefab(workspace, all.instance.entity()).value().reference) {
        const Prefab& prefab = scene.catalog().find(reference);
        summary.prefab = decode_asset(reference).value_or(AssetRef{});
        if (const Result<const AssetEntry*> entry = workspace.assets().index().find(summary.prefab)) {
            summary.path = (*entry)->path;
        }
        summary.title = prefab_title(summary.path.empty() ? prefab.path : summary.path);
        summary.is_variant = prefab.document && is_variant(*prefab.document);
        summary.problem = prefab.problem ? prefab.problem->message : "";
    }
    return summary;
}

InstanceSummary summarise_all(Workspace& workspace, std::span<const ChosenOverrides> instances) {
    InstanceSummary all = summarise(workspace, instances.front());
    for (const ChosenOverrides& instance : instances.subspan(1)) {
        const InstanceSummary one = summarise(workspace, instance);
        all.roots.push_back(one.root);
        all.overrides += one.overrides;
        if (one.path != all.path || one.title != all.title) {
            all = {.root = all.root, .overrides = all.overrides, .roots = std::move(all.roots)};
        }
    }
    return all;
}

}  // namespace

SelectedInstances::SelectedInstances(Workspace& workspace) : workspace_(&workspace) {
    for (Signal<>* signal : {&workspace.changed, &workspace.world_replaced, &workspace.assets_changed,
                             &workspace.code().types_changed, &workspace.selection().changed}) {
        connections_.push_back(signal->connect([this] { state_.reset(); }));
    }
}

bool SelectedInstances::overrides(const FieldPath& path) {
    const std::set<FieldPath>& values = state().values;
    if (path.empty()) {
        return std::ranges::any_of(
            transform_fields, [&](std::string_view field) { return values.contains({std::string{field}}); });
    }
    const auto next = values.lower_bound(path);
    return next != values.end() && leads_through(*next, path);
}

std::vector<ChosenOverrides> SelectedInstances::at(const FieldPath& path) {
    return matching([&](const Override& item) {
        if (item.kind != value && item.kind != placement) {
            return item.kind == added_component && item.path == path;
        }
        return path.empty() ? std::ranges::contains(transform_fields, item.path.front())
                            : leads_through(item.path, path) || leads_through(path, item.path);
    });
}

std::vector<ChosenOverrides> SelectedInstances::removals_of(const std::string& component) {
    return matching([&](const Override& item) {
        return item.kind == removed_component && item.path.back() == component;
    });
}

std::vector<ChosenOverrides> SelectedInstances::matching(const std::function<bool(const Override&)>& wanted) {
    std::vector<ChosenOverrides> found;
    for (ChosenOverrides chosen : state().instances) {
        std::erase_if(chosen.items, std::not_fn(wanted));
        if (!chosen.items.empty()) {
            found.push_back(std::move(chosen));
        }
    }
    return found;
}

void SelectedInstances::State::index(const Override& item) {
    if (item.kind == value || item.kind == placement) {
        values.insert(item.path);
    } else if (item.kind == added_component) {
        added.insert(item.path.back());
    } else if (item.kind == removed_component) {
        removed.insert(item.path.back());
    }
}

const SelectedInstances::State& SelectedInstances::state() {
    return state_ ? *state_ : state_.emplace(survey());
}

SelectedInstances::State SelectedInstances::survey() const {
    State state;
    const Selection& selection = workspace_->inspected();
    std::set<std::pair<const OpenScene*, Id>> seen;
    bool all_belong = true;
    for (const Entity& entity : selection.entities()) {
        const std::optional<EntityKey> instance = instance_of(*workspace_, entity);
        all_belong = all_belong && instance;
        if (instance && seen.emplace(workspace_->open_scene_of(instance->scene), instance->id).second) {
            state.instances.push_back(all_overrides(*workspace_, *instance));
        }
    }
    if (all_belong && state.instances.size() == 1) {
        const Entity nearest = nearest_instance(*workspace_, selection.primary());
        const bool share_it = nearest && std::ranges::all_of(selection.entities(), [&](const Entity& entity) {
                                  return nearest_instance(*workspace_, entity) == nearest;
                              });
        state.summary = summarise(*workspace_, share_it && nearest.id() != state.instances.front().instance.id
                                                   ? all_overrides(*workspace_, EntityKey::of(nearest))
                                                   : state.instances.front());
    } else if (all_belong && !state.instances.empty()) {
        state.summary = summarise_all(*workspace_, state.instances);
    }
    for (ChosenOverrides& chosen : state.instances) {
        std::erase_if(chosen.items, [&](const Override& item) {
            const Entity entity = chosen.instance.scene.find(item.entity);
            return !entity || !selection.contains(entity);
        });
        for (const Override& item : chosen.items) {
            state.index(item);
        }
    }
    return state;
}

}  // namespace tenon
