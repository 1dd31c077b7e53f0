// A read-only view of the hierarchy for the higher layers, which do not use entity records directly.
#pragma once

#include "world/entities/plugin_state.hpp"
#include "world/entities/scene_graph.hpp"

#include <ranges>

namespace tenon {

/// A component or the kind of an entity, whether or not its code is loaded.
struct ComponentView {
    std::string_view type;
    Plugin* plugin = nullptr;  ///< Null if no code defines the type, or its constructor failed.

    /// Returns whether the plugin threw or crashed, and so gets no more callbacks.
    [[nodiscard]] bool has_failed() const {
        return plugin != nullptr && PluginState::has(*plugin, PluginState::faulted);
    }
};

/// An entity, or a scene acting as the parent of its roots. Unlike Entity, it does no validity checks, which
/// makes traversing large scenes fast. So a node is valid only until the world's structure changes.
class HierarchyNode {
public:
    HierarchyNode() = default;

    // These make an empty node if the entity or the scene no longer exists.
    explicit HierarchyNode(const Entity& entity) : record_(EntityRecord::of(entity)) {}
    explicit HierarchyNode(const Scene& scene) {
        SceneRecord* found = SceneGraph::record(scene);
        record_ = found != nullptr ? &found->root : nullptr;
    }

    // For a UI toolkit that keeps a pointer for each row. from_pointer() returns an empty node if the entity
    // no longer exists.
    [[nodiscard]] void* to_pointer() const { return record_; }
    [[nodiscard]] static HierarchyNode from_pointer(void* pointer) {
        auto* record = static_cast<EntityRecord*>(pointer);
        return HierarchyNode{record != nullptr && !record->dead && record->scene != nullptr ? record
                                                                                            : nullptr};
    }

    explicit operator bool() const { return record_ != nullptr; }
    bool operator==(const HierarchyNode&) const = default;

    /// Returns an empty handle for a scene or an empty node. The other functions require a non-empty node.
    [[nodiscard]] Entity entity() const { return *this && !is_scene() ? record_->handle() : Entity{}; }

    [[nodiscard]] bool is_scene() const { return record_->is_scene_root(); }
    [[nodiscard]] Scene scene() const { return SceneGraph::handle(*record_->scene); }
    [[nodiscard]] LiveWorld& world() const { return *record_->scene->world; }

    /// Returns the full path of the scene's file, or an empty path.
    [[nodiscard]] const std::filesystem::path& scene_file() const { return record_->scene->file; }

    /// Returns the document that the scene was loaded from, or null.
    [[nodiscard]] const std::shared_ptr<const Document>& scene_origin() const {
        return record_->scene->origin;
    }

    [[nodiscard]] Id id() const { return record_->id; }
    [[nodiscard]] std::string_view name() const { return record_->name.text(); }
    [[nodiscard]] Pose pose() const { return record_->pose(); }
    [[nodiscard]] Mat4 world_matrix() const { return record_->world_matrix(); }

    /// Returns the local pose that would keep the node's world pose under that parent.
    [[nodiscard]] Pose pose_under(const HierarchyNode& new_parent) const {
        return new_parent == parent() ? pose()
                                      : rebase(pose(), parent().world_matrix(), new_parent.world_matrix());
    }

    [[nodiscard]] HierarchyNode parent() const { return HierarchyNode{record_->parent}; }
    [[nodiscard]] HierarchyNode first_child() const { return HierarchyNode{record_->first_child}; }
    [[nodiscard]] HierarchyNode last_child() const { return HierarchyNode{record_->last_child}; }
    [[nodiscard]] HierarchyNode next_sibling() const { return HierarchyNode{record_->next_sibling}; }
    [[nodiscard]] HierarchyNode previous_sibling() const { return HierarchyNode{record_->previous_sibling}; }

    /// See Entity::next_below().
    [[nodiscard]] HierarchyNode next_below(const HierarchyNode& top, bool enter_children = true) const {
        return HierarchyNode{record_->next_below(*top.record_, enter_children)};
    }

    /// Prefetches the node's links into the CPU cache. It reads nothing, so it is safe for a destroyed
    /// entity.
    void prefetch() const {
        __builtin_prefetch(static_cast<const void*>(&record_->first_child));
        __builtin_prefetch(static_cast<const void*>(&record_->next_sibling));
    }

    /// Returns the kind first, then the components in order.
    [[nodiscard]] auto components() const { return std::views::transform(record_->slots, view_of); }

    /// Returns the component that is saved under exactly that type name. An empty node has no components.
    [[nodiscard]] std::optional<ComponentView> component(std::string_view type) const {
        const Slot* slot = *this ? record_->slot(type) : nullptr;
        return slot != nullptr ? std::optional{view_of(*slot)} : std::nullopt;
    }

    /// Returns the component's instance. Returns null if there is no such component, or no code for it.
    [[nodiscard]] Plugin* plugin(std::string_view type) const {
        return component(type).value_or(ComponentView{}).plugin;
    }

private:
    explicit HierarchyNode(EntityRecord* record) : record_(record) {}

    static ComponentView view_of(const Slot& slot) {
        return {.type = slot.type.text(), .plugin = slot.plugin};
    }

    EntityRecord* record_ = nullptr;
};

}  // namespace tenon
