#include "authoring/hierarchy/entity_commands.hpp"

#include "authoring/edits/hierarchy_edit.hpp"
#include "authoring/hierarchy/ancestry.hpp"
#include "authoring/hierarchy/entity_marks.hpp"
#include "authoring/workspace.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

/// Returns a label such as "Delete Crate" or "Delete 3 Entities".
std::string label(std::string_view verb, std::span<const Entity> entities) {
    const std::string name = entities.size() == 1 ? entities.front().name() : "";
    return concat(verb, ' ', name.empty() ? counted(entities.size(), "Entity", "Entities") : name);
}

std::vector<Entity> children_at(const Location& location) {
    return location.parent ? location.parent.children() : location.scene.roots();
}

Value with_unused_name(const Value& fields, std::unordered_set<std::string>& taken) {
    const std::string_view stem = fields["name"].text();
    std::string name{stem};
    for (int number = 1; !stem.empty() && !taken.insert(name).second; ++number) {
        name = concat(stem, " (", number, ')');
    }
    return name == stem ? fields : with_member(fields, "name", Value::string(name), Shape::entity);
}

}  // namespace

void create_entities(Workspace& workspace, std::span<const Value> fields, const Location& location) {
    std::unordered_set<std::string> taken;
    for (const Entity& sibling : children_at(location)) {
        const std::string_view name = HierarchyNode{sibling}.name();
        if (std::ranges::any_of(fields, [&](const Value& each) {
                return each["name"] && name.starts_with(each["name"].text());
            })) {
            taken.emplace(name);
        }
    }
    const std::string what = fields.size() == 1 && fields.front()["name"]
                                 ? std::string{fields.front()["name"].text()}
                                 : counted(fields.size(), "Entity", "Entities");
    std::ignore = workspace.edit("Create " + what, [&](Edit& edit) {
        return for_all(
            fields, [&](const Value& each) { return edit.create(with_unused_name(each, taken), location); });
    });
}

void rename_entity(Workspace& workspace, const Entity& entity, std::string_view name) {
    if (entity && entity.name() != name) {
        std::ignore = workspace.edit(label("Rename", {&entity, 1}), [&](Edit& edit) {
            return edit.set(entity, {"name"}, Value::string(name));
        });
    }
}

Result<> can_move(Workspace& workspace, std::span<const Entity> entities, const Location& location) {
    if (workspace.play_mode().state() != PlayState::editing) {
        if (is_at_or_below(location.parent, {entities.begin(), entities.end()})) {
            return fail("an entity cannot be moved under itself");
        }
        return {};
    }
    return for_all(workspace.stage().scenes(), [&](const std::unique_ptr<OpenScene>& scene) {
        const std::vector<Id> ids = ids_within(scene->live(), entities);
        const bool holds_parent = location.parent && location.parent.scene() == scene->live();
        return HierarchyEdit::can_move(scene->resolved(), ids,
                                       holds_parent ? std::optional{location.parent.id()} : std::nullopt);
    });
}

Entity first_distorted(std::span<const Entity> entities, const Location& location) {
    const Mat4 target = location.parent ? location.parent.read_transform().world_matrix() : Mat4{1};
    for (const Entity& top : topmost_of(entities)) {
        const HierarchyNode node{top};
        const glm::mat3 before{node.world_matrix()};
        const glm::mat3 after{target * to_matrix(rebase(node.pose(), node.parent().world_matrix(), target))};
        const auto differs = [&](int axis) {
            return glm::distance(before[axis], after[axis]) > 1e-3F * glm::length(before[axis]);
        };
        if (top.parent() != location.parent && std::ranges::any_of(std::array{0, 1, 2}, differs)) {
            return top;
        }
    }
    return {};
}

bool move_entities(Workspace& workspace, std::span<const Entity> entities, const Location& location) {
    const bool moved =
        workspace.edit(label("Move", entities), [&](Edit& edit) { return edit.move(entities, location); })
            .has_value();
    // Entities moved to another document are new entities, and the edit has already selected them.
    if (moved && std::ranges::all_of(entities, [](const Entity& entity) { return bool{entity}; })) {
        workspace.selection().set(entities);
    }
    return moved;
}

Location location_after(const Entity& entity) {
    return {.scene = entity.scene(),
            .parent = entity.parent(),
            .before = entity ? HierarchyNode{entity}.next_sibling().entity() : Entity{}};
}

void duplicate_selection(Workspace& workspace) {
    const std::vector<Entity> tops = workspace.selection().topmost();
    std::ignore = workspace.edit(label("Duplicate", tops), [&](Edit& edit) { return edit.duplicate(tops); });
}

void delete_selection(Workspace& workspace) {
    const std::vector<Entity> tops = workspace.selection().topmost();
    std::ignore = workspace.edit(label("Delete", tops), [&](Edit& edit) { return edit.destroy(tops); });
}

void toggle_selection_active(Workspace& workspace) {
    const std::vector<Entity> entities = workspace.selection().entities();
    const bool active = !workspace.selection().primary().active();
    std::ignore = workspace.edit(label(active ? "Activate" : "Deactivate", entities), [&](Edit& edit) {
        return for_all(entities, [&](const Entity& entity) {
            return entity.active() == active ? Result<>{}
                                             : edit.set(entity, {"active"}, Value::boolean(active));
        });
    });
}

void move_selection_to(Workspace& workspace, SiblingEnd end) {
    const std::vector<Entity> entities = workspace.selection().entities();
    std::unordered_map<const void*, std::vector<Entity>> by_parent;
    std::vector<HierarchyNode> parents;
    for (const Entity& entity : entities) {
        const HierarchyNode parent = HierarchyNode{entity}.parent();
        if (!by_parent.contains(parent.to_pointer())) {
            parents.push_back(parent);
        }
        by_parent[parent.to_pointer()].push_back(entity);
    }
    std::ignore = workspace.edit(label("Reorder", entities), [&](Edit& edit) {
        return for_all(parents, [&](const HierarchyNode& parent) -> Result<> {
            // Do nothing if all are already at that end, so that no empty undo step is added.
            const bool first = end == SiblingEnd::first;
            std::size_t in_place = 0;
            HierarchyNode other = first ? parent.first_child() : parent.last_child();
            for (; other && workspace.selection().contains(other.entity()); ++in_place) {
                other = first ? other.next_sibling() : other.previous_sibling();
            }
            const std::vector<Entity>& family = by_parent.at(parent.to_pointer());
            if (!other || in_place == family.size()) {
                return {};
            }
            return edit.move(family, {.scene = family.front().scene(),
                                      .parent = family.front().parent(),
                                      .before = first ? other.entity() : Entity{}});
        });
    });
}

void set_covered(EntityMarks& marks, std::span<const Entity> entities, bool covered) {
    if (covered) {
        marks.set(entities, true);
        return;
    }
    const std::unordered_set<Entity> chosen{entities.begin(), entities.end()};
    const std::unordered_set<Entity> above = ancestors_of(entities);
    std::vector<Entity> pending = marks.entities();
    marks.set(pending, false);
    std::vector<Entity> kept;
    while (!pending.empty()) {
        const Entity entity = pending.back();
        pending.pop_back();
        if (is_at_or_below(entity, chosen)) {
            continue;
        }
        if (above.contains(entity)) {
            pending.append_range(entity.children());
        } else {
            kept.push_back(entity);
        }
    }
    marks.set(kept, true);
}

}  // namespace tenon
