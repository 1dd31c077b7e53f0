#include "authoring/inspector/override_commands.hpp"

#include "document/codec.hpp"
#include "document/json/json.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

using enum Override::Kind;

/// The most items of a list or struct that value_in_words() shows.
constexpr std::size_t most_items = 12;

std::vector<ApplyTarget> levels_of_any(const ResolvedScene& scene, std::span<const Override> items) {
    std::vector<ApplyTarget> targets;
    for (const Override& item : items) {
        for (const PrefabLevel& level : levels_of(scene, item.instance, item.part)) {
            if (std::ranges::none_of(targets,
                                     [&](const ApplyTarget& known) { return known.level.same_as(level); })) {
                targets.push_back({.level = level, .title = prefab_title(level.path)});
            }
        }
    }
    return targets;
}

void disambiguate_titles(std::vector<ApplyTarget>& targets, const ResolvedScene& scene) {
    const std::vector titles{std::from_range, targets | std::views::transform(&ApplyTarget::title)};
    for (ApplyTarget& target : targets) {
        const ResolvedEntity* root = scene.find(target.level.scope);
        if (root != nullptr && std::ranges::count(titles, target.title) > 1) {
            target.title += concat(" (", root->name(), ')');
        }
    }
}

std::string reference_in_words(const Value& reference, const ResolvedScene& scene) {
    if (const std::string_view path = reference["$asset"].text(); !path.empty()) {
        return std::string{path.substr(path.rfind('/') + 1)};
    }
    const std::optional<Id> id = decode_entity_ref(reference);
    if (const ResolvedEntity* entity = id ? scene.find(*id) : nullptr) {
        return std::string{entity->name()};
    }
    return id ? concat("Missing: ", reference["$entity"].text()) : std::string{reference["$name"].text()};
}

}  // namespace

ChosenOverrides all_overrides(const Workspace& workspace, const EntityKey& instance) {
    const OpenScene* scene = workspace.open_scene_of(instance.scene);
    if (scene == nullptr || scene->resolved().find(instance.id) == nullptr) {
        return {.instance = instance};
    }
    return {.instance = instance, .items = list_overrides(scene->resolved(), instance.id)};
}

ChosenOverrides without_placement_and_orphans(ChosenOverrides chosen) {
    std::erase_if(chosen.items, is_placement_or_orphan);
    return chosen;
}

std::vector<ApplyTarget> apply_targets(const Workspace& workspace, const ChosenOverrides& chosen) {
    const OpenScene* open = workspace.open_scene_of(chosen.instance.scene);
    if (open == nullptr) {
        return {};
    }
    const ResolvedScene& scene = open->resolved();
    std::vector<ApplyTarget> targets = levels_of_any(scene, chosen.items);
    disambiguate_titles(targets, scene);

    // A reference may point to a child that is applied along with it. That is known only when they are
    // applied together.
    const bool applies_child_too =
        chosen.items.size() > 1 && std::ranges::contains(chosen.items, added_child, &Override::kind);
    for (ApplyTarget& target : targets) {
        for (const Override& item : chosen.items) {
            const Result<> allowed = can_apply(scene, item, target.level);
            target.takes_some = target.takes_some || allowed;
            const bool may_pass =
                applies_child_too && (item.kind == added_child || item.after.has_references());
            if (!allowed && !may_pass && target.refusal.empty()) {
                target.refusal = allowed.error().message;
            }
        }
    }
    return targets;
}

void revert_overrides(Workspace& workspace, std::span<const ChosenOverrides> chosen) {
    std::vector<std::pair<Scene, std::vector<Override>>> by_scene;
    for (const auto& [instance, items] : chosen) {
        if (by_scene.empty() || by_scene.back().first != instance.scene) {
            by_scene.emplace_back(instance.scene, std::vector<Override>{});
        }
        by_scene.back().second.append_range(items);
    }
    const bool is_one = by_scene.size() == 1 && by_scene.front().second.size() == 1;
    const std::string label = is_one ? "Revert Override" : "Revert Overrides";
    workspace.begin_gesture(label);
    for (const auto& entry : by_scene) {
        if (!workspace.edit_prefabs(label, entry.first,
                                    [&](PrefabEdit& edit) { return edit.revert(entry.second); })) {
            workspace.cancel_gesture();
            return;
        }
    }
    workspace.end_gesture();
}

void revert_all_overrides(Workspace& workspace, const EntityKey& instance) {
    std::ignore = workspace.edit_prefabs("Revert All Overrides", instance.scene,
                                         [&](PrefabEdit& edit) { return edit.revert_all(instance.id); });
}

Result<> apply_overrides(Workspace& workspace, const ChosenOverrides& chosen, const PrefabLevel& target) {
    return workspace.edit_prefabs("Apply to " + prefab_title(target.path), chosen.instance.scene,
                                  [&](PrefabEdit& edit) { return edit.apply(chosen.items, target); });
}

Result<std::vector<Diagnostic>> apply_all_overrides(Workspace& workspace, const EntityKey& instance,
                                                    const PrefabLevel& target) {
    Result<std::vector<Diagnostic>> left;
    const auto apply = [&](PrefabEdit& edit) {
        left = edit.apply_all(instance.id, target);
        return left.transform([](const auto&) {});
    };
    return workspace.edit_prefabs("Apply All to " + prefab_title(target.path), instance.scene, apply)
        .transform([&] {
            for (const Diagnostic& reason : *left) {
                workspace.log().report(reason);
            }
            return *std::move(left);
        });
}

std::vector<AssetRef> switch_choices(Workspace& workspace, const Scene& scene, const AssetRef& prefab) {
    std::vector<AssetRef> family = family_of(prefab, workspace.assets());
    if (const OpenScene* open = workspace.open_scene_of(scene);
        open != nullptr && category_of(open->file()) == AssetCategory::prefab) {
        std::erase_if(family, [&](const AssetRef& other) {
            return !check_no_cycle(open->file(), encode(other), open->resolved().catalog());
        });
    }
    return family;
}

void switch_instances(Workspace& workspace, std::span<const EntityKey> instances, std::string_view path) {
    const Result<AssetRef> prefab = workspace.assets().reference_to(path);
    if (!workspace.log().succeeded(prefab)) {
        return;
    }
    const std::string label = "Switch to " + prefab_title(path);
    workspace.begin_gesture(label);
    const Result<> done = for_all(instances, [&](const EntityKey& instance) {
        return workspace.edit_prefabs(label, instance.scene, [&](PrefabEdit& edit) {
            return edit.switch_prefab(instance.id, *prefab);
        });
    });
    done ? workspace.end_gesture() : workspace.cancel_gesture();
}

std::string prefab_title(std::string_view path) {
    return std::filesystem::path{path}.stem().string();
}

std::string value_in_words(const Value& value, const ResolvedScene& scene) {
    if (value["$entity"] || value["$name"] || value["$asset"]) {
        return reference_in_words(value, scene);
    }
    if (is_removal_mark(value)) {
        return "Removed";
    }
    if (!value || value.is_null()) {
        return value ? "None" : "";
    }
    if (!value.is_array() && !value.is_object()) {
        return to_json_line(value);
    }
    std::vector<std::string> pieces;
    for (const Value& item : value.items() | std::views::take(most_items)) {
        pieces.push_back(value_in_words(item, scene));
    }
    for (const Member& member : value.members() | std::views::take(most_items)) {
        pieces.push_back(concat(member.name(), ": ", value_in_words(member.value, scene)));
    }
    if (value.items().size() + value.members().size() > most_items) {
        pieces.emplace_back("…");
    }
    const std::string inner = join_text(pieces, ", ");
    return value.is_array() ? concat('[', inner, ']') : concat('{', inner, '}');
}

}  // namespace tenon
