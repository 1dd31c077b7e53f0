// Adds, removes and finds the components and kinds of a world's entities, and loads and saves their values.
#pragma once

#include "world/plugins/lifecycle.hpp"

namespace tenon {

struct Model;

class Components {
public:
    Components(SceneGraph& graph, PluginStore& store, ChangeTracker& changes, PluginCalls& calls,
               Lifecycle& lifecycle)
        : graph_(&graph), store_(&store), changes_(&changes), calls_(&calls), lifecycle_(&lifecycle) {}

    /// Adds a slot, with a new instance if the type is registered. The instance's values are not loaded yet.
    Slot& add_slot(EntityRecord& record, Value type, Value values, bool is_kind);
    Slot& add_slot(EntityRecord& record, Slot slot, const RegisteredType* type);

    /// Adds a slot with the type's defaults, and attaches it. For a kind, it also calls on_create.
    void add_from_code(EntityRecord& record, const RegisteredType& type);
    void remove_slot(EntityRecord& record, std::string_view type);

    /// bind() gives a slot a new instance of the type, unless `type` is null. Neither function runs a
    /// callback.
    void bind(EntityRecord& record, Slot& slot, const RegisteredType* type);
    void unbind(EntityRecord& record, Slot& slot);

    /// Loads those values into the plugin, and leaves its other attributes unchanged.
    void load_values(Plugin& plugin, const Value& values);
    [[nodiscard]] Value live_values(Plugin& plugin);

    /// Call it before code gets write access to the plugin.
    void will_change(Plugin& plugin) {
        PluginState::set(plugin, PluginState::lent);
        changes_->will_change(PluginState::record(plugin), store_->type_of(plugin).code.key);
    }

    /// See World::entities_with() and World::each().
    [[nodiscard]] std::vector<Entity> entities_with(const TypeId& type) const;
    void visit_each(std::span<const detail::QueryTerm> terms, void* context, detail::QueryVisitor visitor);

    /// Makes `model` the mesh of the plugin's entity, instead of the mesh that its MeshRenderer names. If the
    /// entity has no MeshRenderer, it gets an implicit one, which is not in any document.
    void set_geometry(const Plugin& supplier, std::shared_ptr<const Model> model);

    /// Returns null unless one of the entity's plugins has set a mesh.
    [[nodiscard]] std::shared_ptr<const Model> geometry_of(const EntityRecord& record) const;

    /// Adds or removes the implicit MeshRenderer, depending on whether the entity still needs it.
    void match_renderer_to_geometry(EntityRecord& record);

private:
    struct SuppliedGeometry {
        const Plugin* supplier = nullptr;
        std::shared_ptr<const Model> model;
    };

    template <class Visit>
    void each_instance(const TypeId& type, Visit visit) const;

    SceneGraph* graph_;
    PluginStore* store_;
    ChangeTracker* changes_;
    PluginCalls* calls_;
    Lifecycle* lifecycle_;
    entt::dense_map<const EntityRecord*, SuppliedGeometry> geometry_;
};

}  // namespace tenon
