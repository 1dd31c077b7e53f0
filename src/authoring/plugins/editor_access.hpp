// The implementation of the Editor and SceneEditor interfaces, for one editor plugin.
#pragma once

#include "authoring/workspace.hpp"

#include <tenon/scene_editor.hpp>

namespace tenon {

class ActiveScene;
class Visibility;

/// What the window adds to a workspace. Either pointer may be null.
struct ViewServices {
    const ActiveScene* active_scene = nullptr;
    const Visibility* visibility = nullptr;
};

class EditorAccess final : public SceneEditor {
public:
    /// Runs the plugin's code, and returns false if it has failed.
    using Guard = std::function<bool(std::string_view callback, const std::function<void()>& code)>;

    EditorAccess(Workspace& workspace, ViewServices view, std::string plugin_name, Guard guard)
        : workspace_(&workspace), view_(view), name_(std::move(plugin_name)), guard_(std::move(guard)) {}

    /// Like edit(). `callback` names the code in an error message. Returns whether its changes were kept.
    bool edit_as(std::string_view label, std::string_view callback, const std::function<void()>& changes);

    /// Adds the undo steps of the files that were created. That ends the current gesture.
    void record_new_files();

    World& world() override { return workspace_->world(); }
    [[nodiscard]] std::vector<Entity> selection() const override;
    void select(const std::vector<Entity>& entities) override;
    void edit(std::string_view label, const std::function<void()>& changes) override;
    [[nodiscard]] std::string project_folder() const override { return workspace_->project().root(); }
    void log_info(std::string_view message) override { log(Severity::info, message); }
    void log_warning(std::string_view message) override { log(Severity::warning, message); }
    void log_error(std::string_view message) override { log(Severity::error, message); }

    [[nodiscard]] Scene active_scene() const override;
    [[nodiscard]] std::vector<AssetRef> selected_assets() const override;
    [[nodiscard]] std::optional<PickedSurface>
    pick(const Ray& ray, const std::function<bool(Entity)>& ignored) const override;
    [[nodiscard]] std::vector<Entity> meshes_in(const Bounds& region) const override;
    [[nodiscard]] Bounds bounds(Entity entity) const override;
    [[nodiscard]] Bounds asset_bounds(const AssetRef& asset) const override;
    std::vector<Entity> place(std::span<const AssetPlacement> placements) override;
    Entity replace(Entity entity, const AssetRef& asset) override;
    std::vector<Entity> duplicate(const std::vector<Entity>& entities) override;
    void set_previewed(std::vector<Entity> entities) override;
    [[nodiscard]] std::vector<std::pair<Entity, std::string>> take_entered_values() override;
    AssetRef create_file(std::string_view path, std::string_view bytes) override;

private:
    /// Adds the keys of the entities that it creates.
    using SceneCommands = std::function<Result<>(StageEdit&, std::vector<EntityKey>&)>;

    AssetRef create_data_file(std::string_view path, const TypeId& id, const ValueType& type,
                              void* values) override;
    bool read_data_file(const AssetRef& asset, const TypeId& id, const ValueType& type,
                        void* values) const override;
    void edit_data_file(std::string_view label, const AssetRef& asset, const ValueType& type, void* before,
                        void* after) override;
    [[nodiscard]] Value saved_with_ids(const ValueType& type, void* values) const;
    void write_data_changes();
    std::vector<Entity> change_scenes(std::string_view label, const SceneCommands& commands);
    [[nodiscard]] bool is_hidden(Entity entity) const;
    void log(Severity severity, std::string_view message);

    Workspace* workspace_;
    ViewServices view_;
    std::string name_;
    Guard guard_;
    Edit* edit_ = nullptr;                          // The edit that is under way.
    std::optional<std::vector<Entity>> to_select_;  // The selection to apply when it ends.
    std::vector<std::filesystem::path> new_files_;  // Those that have no undo step yet.
    std::vector<Transaction> data_changes_;         // They are written when the edit ends.
};

}  // namespace tenon
