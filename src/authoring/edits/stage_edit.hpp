// The implementation of Edit for edit mode. It finds each entity's document, and changes it with a SceneEdit.
#pragma once

#include "authoring/edits/edit.hpp"
#include "authoring/edits/scene_edit.hpp"
#include "authoring/open_scene.hpp"
#include "world/capture.hpp"

namespace tenon {

class PrefabEdit;
class Stage;

class StageEdit final : public Edit {
public:
    StageEdit(Stage& stage, Transaction& transaction, IdSource& ids)
        : stage_(&stage), transaction_(&transaction), ids_(&ids) {}

    Result<> set(Entity entity, FieldPath path, Value value) override;
    Result<> add_component(Entity entity, std::string_view type, const Value& values) override;
    Result<> remove_component(Entity entity, std::string_view type) override;
    Result<> move_component(Entity entity, std::string_view type, std::size_t index) override;
    Result<> create(const Value& fields, const Location& location) override;
    Result<> destroy(std::span<const Entity> entities) override;
    Result<> move(std::span<const Entity> entities, const Location& location) override;
    Result<> duplicate(std::span<const Entity> entities) override;
    Result<> paste(std::string text, const Location& location) override;
    Result<> run_code(const std::function<Result<>()>& code, const CodeRerun& rerun) override;
    void select(std::span<const Entity> entities) override;
    Result<std::string> copy(std::span<const Entity> entities) override;

    /// Like run_code(), for code that may name assets by their paths alone. See add_asset_ids().
    [[nodiscard]] Result<> run_script(const std::function<Result<>()>& code);

    /// Runs document commands from inside run_code(). They see what the code has changed so far, and the code
    /// sees their results afterwards. An error also makes run_code() fail.
    [[nodiscard]] Result<> interrupt_code(const std::function<Result<>()>& commands);

    /// Writes a change that plugin code made in the world into the document.
    [[nodiscard]] Result<> adopt(const CapturedChange& change);

    /// Returns the SceneEdit for a scene, for commands that Edit does not have.
    [[nodiscard]] Result<SceneEdit> in(const Scene& scene);

    /// Runs prefab commands in that scene.
    [[nodiscard]] Result<> prefabs(const Scene& scene, const std::function<Result<>(PrefabEdit&)>& commands);

    /// Adds entities to the selection that will replace the current one after the step.
    void select(const Scene& scene, std::span<const Id> ids);

    /// Returns the new selection, or nothing if the selection should stay as it is.
    [[nodiscard]] const std::optional<std::vector<EntityKey>>& to_select() const { return to_select_; }

    /// The new entities that have a kind, and that still have to get their creation callback.
    void created_kind(const EntityKey& entity) { created_kinds_.push_back(entity); }
    [[nodiscard]] const std::vector<EntityKey>& created_kinds() const { return created_kinds_; }

private:
    /// The state of run_code() while its code runs.
    struct RunningCode {
        std::function<Result<>(const CapturedChange&)> adopt;
        std::optional<Capture> capture;
        Result<> outcome;

        void note(const Result<>& done) { outcome = outcome ? done : outcome; }
        void adopt_changes();
    };

    Result<> run_and_adopt(const std::function<Result<>()>& code,
                           const std::function<Result<>(const CapturedChange&)>& adopt_change);

    template <class Command>
    Result<> scene_by_scene(std::span<const Entity> entities, Command command);

    Stage* stage_;
    Transaction* transaction_;
    IdSource* ids_;
    std::optional<std::vector<EntityKey>> to_select_;
    std::vector<EntityKey> created_kinds_;
    RunningCode* running_ = nullptr;
};

}  // namespace tenon
