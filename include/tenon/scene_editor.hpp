// What editor tools and panels can ask of the editor. tenon.hpp does not include this header.
#pragma once

#include <tenon/bounds.hpp>
#include <tenon/editor_menu.hpp>
#include <tenon/inspector_layout.hpp>
#include <tenon/pose.hpp>

#include <span>

namespace tenon {

/// A point on a drawn mesh, in world space.
struct PickedSurface {
    Entity entity;
    Vec3 point{0};
    Vec3 normal{0, 1, 0};
};

/// An entity for SceneEditor::place() to create.
struct AssetPlacement {
    AssetRef asset;      ///< A prefab or a model.
    Entity parent{};     ///< If it is empty, the entity becomes a root of the active scene.
    Pose pose{};         ///< Relative to the parent.
    std::string name{};  ///< If it is empty, the asset gives the name.

    /// If set, the entity's id follows from this text and its parent's id, unless that id is in use. When two
    /// people place different things under one key, a merge then finds the conflict.
    std::string key{};
};

/// The editor, as tools and panels see it.
///
/// A function that changes a scene joins the undo step of the callback that calls it. It works only in edit
/// mode, and pointers to components that you got before it are invalid afterwards. If it fails, it logs the
/// cause, and the callback's other changes are discarded.
class SceneEditor : public Editor {
public:
    /// Returns the scene that new entities should be added to.
    [[nodiscard]] virtual Scene active_scene() const = 0;

    /// Returns the files that are selected in the Assets panel.
    [[nodiscard]] virtual std::vector<AssetRef> selected_assets() const = 0;

    // These three ignore the entities that are hidden in the Scene view.

    /// Returns the nearest mesh along the ray, among the entities for which `ignored` does not return true.
    [[nodiscard]] virtual std::optional<PickedSurface>
    pick(const Ray& ray, const std::function<bool(Entity)>& ignored = {}) const = 0;

    /// Returns the entities whose own meshes have bounding boxes that touch the region.
    [[nodiscard]] virtual std::vector<Entity> meshes_in(const Bounds& region) const = 0;

    /// Returns the box in world space around the meshes of the entity and its descendants. It may be empty.
    [[nodiscard]] virtual Bounds bounds(Entity entity) const = 0;

    /// Returns the box around the meshes of a prefab or a model, in its own space. It may be empty.
    [[nodiscard]] virtual Bounds asset_bounds(const AssetRef& asset) const = 0;

    /// Places prefabs and models, as dropping them into the view does. Returns the new entities in order, or
    /// none if it failed.
    virtual std::vector<Entity> place(std::span<const AssetPlacement> placements) = 0;

    /// Turns the entity into an instance of a prefab, or into an entity that draws a model. It keeps its
    /// name, its transform, its place in the hierarchy, the children that were added to it, and the
    /// references to it. Returns its new handle.
    virtual Entity replace(Entity entity, const AssetRef& asset) = 0;

    /// Copies the entities, as Edit > Duplicate does. Returns the copies in hierarchy order.
    virtual std::vector<Entity> duplicate(const std::vector<Entity>& entities) = 0;

    /// Writes a new file at a path that is relative to the project, as an undo step of its own. If the name
    /// is taken, a number is appended. Returns an empty reference if it failed.
    virtual AssetRef create_file(std::string_view path, std::string_view bytes) = 0;

    /// Works like create_file(), for a data asset with those values.
    template <class T>
    DataRef<T> create_data(std::string_view path, T values) {
        return {create_data_file(path, type_id<T>, value_type<T>(), &values)};
    }

    /// Makes the Inspector show the values that these entities have in the world, instead of the scene's own.
    /// Call it while you preview something on them, and with none afterwards.
    virtual void set_previewed(std::vector<Entity> entities) = 0;

    /// Returns what the user has set on those entities since the last call, such as "position" or
    /// "Light.color".
    [[nodiscard]] virtual std::vector<std::pair<Entity, std::string>> take_entered_values() = 0;

    /// Returns the values of a data asset, or nothing if it is not a readable asset of that type.
    template <class T>
    [[nodiscard]] std::optional<T> read_data(const AssetRef& asset) const {
        T values{};
        return read_data_file(asset, type_id<T>, value_type<T>(), &values) ? std::optional{std::move(values)}
                                                                           : std::nullopt;
    }

    /// Gives a data asset those values, as an undo step. Only the differences are written, so the rest of the
    /// file stays as it is. It also works during play.
    template <class T>
    void edit_data(std::string_view label, const AssetRef& asset, T values) {
        T before{};
        if (read_data_file(asset, type_id<T>, value_type<T>(), &before)) {
            edit_data_file(label, asset, value_type<T>(), &before, &values);
        }
    }

protected:
    ~SceneEditor() = default;

    virtual bool read_data_file(const AssetRef& asset, const TypeId& id, const ValueType& type,
                                void* values) const = 0;
    virtual void edit_data_file(std::string_view label, const AssetRef& asset, const ValueType& type,
                                void* before, void* after) = 0;

    virtual AssetRef create_data_file(std::string_view path, const TypeId& id, const ValueType& type,
                                      void* values) = 0;
};

/// What tools and panels have in common. Do not derive from it directly.
///
/// Both can add menu items, as any EditorMenuPlugin can. The members that they list with TENON_ATTRIBUTES are
/// their settings, which are remembered for each project and kept across a hot reload.
class SceneEditorPlugin : public EditorMenuPlugin {
public:
    /// Lays out the controls, as in a custom Inspector. By default, each attribute has a row. What it changes
    /// in the world when a control is used is one undo step.
    virtual void on_inspect(InspectorLayout& layout) { layout.other_attributes(); }

    [[nodiscard]] SceneEditor& editor() const {
        return static_cast<SceneEditor&>(EditorMenuPlugin::editor());
    }

private:
    friend class EditorPanelPlugin;
    friend class EditorToolPlugin;

    SceneEditorPlugin() = default;
};

namespace detail {

template <class T>
MenuType scene_editor_type(MenuType::Role role, std::string_view file, int line) {
    MenuType type = menu_type<T>(file, line);
    type.role = role;
    type.serialize = [](EditorMenuPlugin& plugin, Archive& archive) {
        Access::serialize(static_cast<T&>(plugin), archive);
    };
    return type;
}

}  // namespace detail
}  // namespace tenon

#ifdef TENON_EDITOR
#define TENON_DETAIL_SCENE_EDITOR(Type, role)                                                                \
    TENON_DETAIL_REGISTER(add_menu(                                                                          \
        ::tenon::detail::scene_editor_type<Type>(::tenon::MenuType::Role::role, __FILE__, __LINE__)))
#else
#define TENON_DETAIL_SCENE_EDITOR(Type, role) static_assert(::tenon::detail::check_menu_type<Type>() || true)
#endif
