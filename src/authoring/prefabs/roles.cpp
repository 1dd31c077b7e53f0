#include "authoring/prefabs/roles.hpp"

#include "authoring/prefabs/family.hpp"
#include "authoring/workspace.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

bool comes_from_prefab(const ResolvedEntity* entity) {
    return entity != nullptr && (entity->part || entity->fields["prefab"]);
}

std::vector<PrefabLevel> levels_of(const Workspace& workspace, const Entity& entity) {
    const ResolvedEntity* stored = workspace.resolved(entity);
    if (!comes_from_prefab(stored)) {
        return {};
    }
    return levels_of(workspace.open_scene_of(entity.scene())->resolved(), stored->owner, stored->id);
}

PrefabRole::Root root_of(const PrefabLevel& level) {
    using enum PrefabRole::Root;
    if (level.is_embedded) {
        return embedded;
    }
    return is_variant(*level.document) ? variant : instance;
}

}  // namespace

PrefabRole prefab_role(const Workspace& workspace, const Entity& entity) {
    const ResolvedEntity* stored = workspace.resolved(entity);
    if (stored == nullptr) {
        return {};
    }
    PrefabRole role{.is_part = bool{stored->part},
                    .is_added_child =
                        !stored->part && comes_from_prefab(workspace.resolved(entity.parent()))};
    if (stored->placeholder) {
        role.root = PrefabRole::Root::missing;
        role.prefab = stored->fields["prefab"]["$asset"].text();
    } else if (const std::optional<PrefabLevel> level = nearest_prefab(workspace, entity)) {
        role.root = level->scope == stored->id ? root_of(*level) : PrefabRole::Root::none;
        role.prefab = level->path;
    }
    return role;
}

std::vector<std::string> describe(const PrefabRole& role) {
    std::vector<std::string> lines;
    const std::string_view subject = role.is_part ? "A nested instance of " : "An instance of ";
    switch (role.root) {
    case PrefabRole::Root::none:
        if (role.is_part) {
            lines.push_back(concat("A part of ", role.prefab, '.'));
        }
        break;
    case PrefabRole::Root::instance:
    case PrefabRole::Root::missing:
        lines.push_back(concat(subject, role.prefab, '.'));
        break;
    case PrefabRole::Root::variant:
        lines.push_back(concat(subject, "the variant ", role.prefab, '.'));
        break;
    case PrefabRole::Root::embedded:
        lines.push_back(concat(subject, role.prefab, ", which is missing or broken."));
        lines.emplace_back("The scene's embedded copy is used. Restore Lost Prefab writes the file again.");
        break;
    }
    if (role.is_added_child) {
        lines.emplace_back("Added to this instance; its prefab does not have it.");
    }
    return lines;
}

std::optional<PrefabLevel> nearest_prefab(const Workspace& workspace, const Entity& entity) {
    const std::vector<PrefabLevel> levels = levels_of(workspace, entity);
    if (levels.empty()) {
        return std::nullopt;
    }
    // A variant and its bases share a root.
    return *std::ranges::find(levels, levels.back().scope, &PrefabLevel::scope);
}

std::optional<PrefabLevel> prefab_placing(const Workspace& workspace, const Entity& part) {
    std::vector<PrefabLevel> levels = levels_of(workspace, part);
    std::erase_if(levels, [&](const PrefabLevel& level) { return level.scope == part.id(); });
    return levels.empty() ? std::nullopt : std::optional{levels.back()};
}

Entity nearest_instance(const Workspace& workspace, const Entity& entity) {
    const std::optional<PrefabLevel> level = nearest_prefab(workspace, entity);
    return level ? entity.scene().find(level->scope) : outermost_instance(workspace, entity);
}

Entity outermost_instance(const Workspace& workspace, const Entity& entity) {
    const ResolvedEntity* stored = workspace.resolved(entity);
    return comes_from_prefab(stored) ? entity.scene().find(stored->owner) : Entity{};
}

Entity first_loose_part(const Workspace& workspace, std::span<const Entity> entities) {
    for (const Entity& top : topmost_of(entities)) {
        if (const ResolvedEntity* stored = workspace.resolved(top); stored != nullptr && stored->part) {
            return top;
        }
    }
    return {};
}

}  // namespace tenon
