// The stages of a workspace. The bottom one holds the open scenes. Each stage above it is a prefab view,
// which shows one prefab in a world of its own, with its own history.
#pragma once

#include "authoring/stage.hpp"
#include "authoring/workspace/project_code.hpp"

namespace tenon {

class StageStack {
public:
    StageStack(OpenProject& project, ProjectCode& code, Selection& selection, LongWork& long_work);

    /// Returns the stage that is being edited: the innermost prefab view, or else the scenes' stage.
    [[nodiscard]] Stage& top() const { return *levels_.back().stage; }
    [[nodiscard]] Stage& scene_stage() const { return *levels_.front().stage; }

    /// Returns the scenes' stage, then each prefab view, outermost first.
    [[nodiscard]] std::vector<Stage*> all() const;

    /// Returns every document that may need saving: the scenes, then the prefab of each view, outermost
    /// first.
    [[nodiscard]] std::vector<OpenScene*> open_documents() const;

    // These return null if no such document is open.
    [[nodiscard]] OpenScene* find_document(const Scene& edited) const;
    [[nodiscard]] OpenScene* find_document(const std::filesystem::path& file) const;

    [[nodiscard]] bool shows_prefab() const { return levels_.size() > 1; }

    /// Returns the prefab of each view, outermost first.
    [[nodiscard]] std::vector<OpenScene*> prefab_views() const;

    /// Returns an empty stage for push().
    [[nodiscard]] std::unique_ptr<Stage> make_stage() const;

    /// Applies the project's current settings to the systems of each stage.
    void follow_system_settings() const;

    /// Shows `prefab`, which was read for the world of `stage`, and selects its root. `instance` is the
    /// instance in top() that it was opened from, if any.
    void push(std::unique_ptr<Stage> stage, std::unique_ptr<OpenScene> prefab, const Entity& instance = {});

    /// Returns the instance that the stage at that index of all() was opened from, or an empty handle.
    [[nodiscard]] Entity instance_of(std::size_t index) const { return levels_.at(index).instance.entity(); }

    /// Closes the innermost prefab view, and restores the selection from before it was opened.
    void pop();

    /// Emitted when top() becomes a different stage. The old stage stays valid until the listeners return.
    Signal<> top_replaced;

    // These forward the signals of the same names from all stages.
    Signal<> changed;
    Signal<> files_written;

private:
    struct Level {
        std::unique_ptr<Stage> stage;
        std::array<Connection, 3> connections;
        std::vector<EntityKey> selected_below;
        EntityKey instance;
    };

    [[nodiscard]] Value system_settings() const;
    [[nodiscard]] Level make_level(std::unique_ptr<Stage> stage);

    OpenProject* project_;
    ProjectCode* code_;
    Selection* selection_;
    LongWork* long_work_;
    std::vector<Level> levels_;
};

}  // namespace tenon
